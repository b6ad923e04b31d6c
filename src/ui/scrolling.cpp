// Content that is taller than its widget.

#include "ui/state.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff {
namespace detail {
namespace {

void scrollByGesture(WidgetRecord& widget, const Gesture& gesture) {
    UiState& ui = widget.ui;
    Scrolling& scrolling = widget.scrolling;
    if (scrolling.overflow == 0 || (ui.dragged != nullptr && ui.dragged != &widget)) return;
    ui.dragged = &widget;
    if (gesture.kind == Gesture::Drag) scrollTo(widget, scrolling.offset - gesture.delta.y);
    if (gesture.kind == Gesture::Scroll) scrollTo(widget, scrolling.offset + gesture.delta.y);
    scrolling.velocity = gesture.kind == Gesture::DragEnd ? -gesture.velocity.y * tickSeconds : 0;
}

} // namespace

void scrollTo(WidgetRecord& widget, float offset) {
    Scrolling& scrolling = widget.scrolling;
    scrolling.offset = std::max(0.0F, std::min(offset, scrolling.overflow));
    if (widget.content.position().y == -scrolling.offset) return;
    // Only a glide is drawn between ticks: after a jump, a list has no cells for the way there.
    if (scrolling.velocity != 0) {
        widget.content.setPosition({0, -scrolling.offset});
    } else {
        widget.content.teleport({0, -scrolling.offset});
    }
    widget.ui.mirror.invalidateAreas();
}

void reveal(WidgetRecord& widget, const Rect& area) {
    Scrolling& scrolling = widget.scrolling;
    if (scrolling.overflow > 0) {
        // Showing a little of the next widget tells that there is one.
        const float margin = std::max(0.0F, std::min(40.0F, (widget.size.y - area.height) / 2));
        const float least = area.bottom() + margin - widget.size.y;
        scrolling.velocity = 0;
        scrollTo(widget, std::min(std::max(scrolling.offset, least), area.y - margin));
    }
    if (widget.parent != nullptr)
        reveal(*widget.parent, area.moved(widget.node.position() - Vec2{0, scrolling.offset}));
}

void glide(WidgetRecord& widget) {
    Scrolling& scrolling = widget.scrolling;
    if (scrolling.velocity == 0) return;
    const float before = scrolling.offset;
    scrollTo(widget, before + scrolling.velocity);
    scrolling.velocity *= 0.95F;
    if (scrolling.offset == before || std::abs(scrolling.velocity) < 0.2F) scrolling.velocity = 0;
}

bool stopGliding(WidgetRecord& widget) {
    bool glided = false;
    for (WidgetRecord* around = &widget; around != nullptr; around = around->parent) {
        glided = glided || std::abs(around->scrolling.velocity) > 2;
        around->scrolling.velocity = 0;
    }
    return glided;
}

} // namespace detail

float UiElement::scroll() const {
    return record().scrolling.offset;
}

float UiElement::overflow() const {
    return record().scrolling.overflow;
}

void UiElement::setContentHeight(float height, float margin) {
    detail::WidgetRecord& self = record();
    detail::Scrolling& scrolling = self.scrolling;
    const bool scrolled = scrolling.overflow > 0;
    scrolling.overflow = height - self.size.y > 1 ? height - self.size.y : 0;
    if (scrolling.overflow > 0) {
        if (!std::exchange(scrolling.listening, true))
            self.node.onGesture([&self](const Gesture& gesture) { detail::scrollByGesture(self, gesture); });
        self.content.parent().setClip(area().grown(margin));
    } else if (scrolled) {
        self.content.parent().setClip({});
    }
    scrollTo(self, scrolling.offset);
}

void UiElement::revealFocusArea() {
    record().scrolling.revealing = true;
    invalidateLayout();
}

} // namespace skiff
