// Sizes and places. What goes where inside a widget is up to its kind.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff {

Vec2 UiElement::size() const {
    return record().size;
}

Rect UiElement::toScreen(const Rect& local) const {
    return local.moved(record().node.toScreen({}));
}

float UiElement::unitsPerPoint() const {
    return detail::StageState::of(stage()).graph.viewport.toScreen.across.x;
}

bool UiElement::rightToLeft() const {
    return record().rightToLeft;
}

Rect UiElement::mirrored(Rect fromStart) const {
    if (rightToLeft()) fromStart.x = size().x - fromStart.right();
    return fromStart;
}

bool UiElement::takesRoom() const {
    return record().takesRoom;
}

Vec2 UiElement::preferredSize(float width) {
    const Vec2 fixed = style().size;
    if (fixed.x > 0 && !style().grow) width = std::min(width, fixed.x);
    Vec2 wanted = measure(width);
    if (fixed.x > 0) wanted.x = fixed.x;
    if (fixed.y > 0) wanted.y = fixed.y;
    return {std::min(std::ceil(wanted.x), width), std::ceil(wanted.y)};
}

void UiElement::place(const Rect& area) {
    detail::WidgetRecord& self = record();
    const bool inherited =
        self.parent != nullptr ? self.parent->rightToLeft : self.ui.translations.rightToLeft();
    self.rightToLeft = inherited && traits_.mirrors;
    self.size = area.size();
    const Vec2 corner{std::floor(area.x + 0.5F), std::floor(area.y + 0.5F)};
    if (self.node.position() != corner) self.node.teleport(corner);
    self.node.setSize(self.size);
    arrange();
}

void UiElement::placeWithin(const Rect& room, Vec2 anchor, float maxWidth) {
    Vec2 wanted = preferredSize(std::min(room.width, maxWidth));
    if (style().grow && style().size.x == 0) wanted.x = room.width;
    if (style().grow && style().size.y == 0) wanted.y = room.height;
    wanted.y = std::min(wanted.y, room.height);
    if (record().ui.translations.rightToLeft() && traits_.mirrors) anchor.x = 1 - anchor.x;
    place(Rect::at(room.position() + (room.size() - wanted) * anchor, wanted));
}

namespace detail {
namespace {

void placeTopLevel(UiState& ui) {
    ui.freeArea = ui.stage.safeArea();
    for (const bool docks : {true, false}) {
        ui.forEach([&](WidgetRecord& widget) {
            if (widget.parent != nullptr || !widget.takesRoom || widget.traits().docks != docks) return;
            Rect freeArea = ui.freeArea;
            widget.element->placeOnScreen(freeArea);
            if (docks) ui.freeArea = freeArea;
        });
    }
}

} // namespace

void layOut(UiState& ui) {
    ui.sweep();
    if (std::exchange(ui.themeVersion, ui.shared.themeVersion) != ui.shared.themeVersion) {
        for (const auto& widget : ui.widgets) ++widget->textVersion;
        ui.layoutStale = true;
    }
    if (!ui.rebuilding) checkFocus(ui);
    if (std::exchange(ui.layoutStale, false)) {
        placeTopLevel(ui);
        ui.mirror.invalidate();
        for (const auto& widget : ui.widgets) {
            if (std::exchange(widget->scrolling.revealing, false))
                reveal(*widget, widget->element->focusArea());
        }
    }
    if (std::exchange(ui.focusMoved, false) && ui.focus != nullptr)
        reveal(*ui.focus, ui.focus->element->focusArea());
    ui.forEach([](WidgetRecord& widget) { widget.element->afterLayout(); });
}

} // namespace detail
} // namespace skiff
