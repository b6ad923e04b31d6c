// Pressing, sliding and scrolling with a mouse or finger.

#include "ui/state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

/// Half the width of a slider's knob, which stays inside the track.
constexpr float knobRadius = 13;

void slideToPointer(UiItem& slider, Vec2 screen) {
    const float x = slider.node.fromScreen(screen).x;
    const float share = (x - knobRadius) / std::max(1.0F, slider.size.x - 2 * knobRadius);
    slideTo(slider, lerp(slider.range.min, slider.range.max, slider.rightToLeft ? 1 - share : share));
}

/// A press on something that glides only stops it.
bool stopGliding(UiItem& item) {
    bool glided = false;
    for (UiItem* around = &item; around != nullptr; around = around->parent) {
        glided = glided || std::abs(around->velocity) > 2;
        around->velocity = 0;
    }
    return glided;
}

void tap(UiItem& item, const PointerEvent& event) {
    UiState& ui = item.ui;
    if (item.kind == UiKind::Hold || item.ignoresTap || !item.usable()) return;
    if (item.kind == UiKind::List) {
        const int index = listIndexAt(item, event.position);
        if (index < 0) return;
        setAmount(item, static_cast<float>(index));
    }
    // In a game, a click on a button must not take the arrow keys away.
    const bool needsKeys = item.kind == UiKind::Field || item.kind == UiKind::Binder;
    ui.setFocus(ui.keepsFocus() || needsKeys ? &item : nullptr);
    if (item.kind == UiKind::Slider) slideToPointer(item, event.screen);
    activate(item);
}

void press(UiItem& item, const PointerEvent& event) {
    if (event.button != MouseButton::Left) return;
    item.ignoresTap = stopGliding(item);
    item.held = !item.ignoresTap;
    if (item.kind == UiKind::Hold && item.usable()) item.ui.stage.input().hold(item.action, 1);
    if (item.kind == UiKind::List) item.pointed = listIndexAt(item, event.position);
    item.sliding = item.kind == UiKind::Slider && event.device == Device::Mouse;
    if (item.sliding) slideToPointer(item, event.screen);
}

void onPointer(UiItem& item, const PointerEvent& event) {
    switch (event.phase) {
    case PointerEvent::Enter: item.hovered = true; break;
    case PointerEvent::Leave: item.hovered = false; break;
    case PointerEvent::Down: press(item, event); break;
    case PointerEvent::Move:
        if (item.kind == UiKind::List && !item.held) item.pointed = listIndexAt(item, event.position);
        if (item.sliding && item.held) slideToPointer(item, event.screen);
        break;
    case PointerEvent::Up:
    case PointerEvent::Cancel:
        // An on-screen control is released by polling, so that a tap within one tick is held for that tick.
        if (item.kind != UiKind::Hold) item.held = false;
        break;
    default: break;
    }
}

/// A finger that sets off sideways moves a slider; one that sets off up or down scrolls the panel around it.
void onDrag(UiItem& item, const Gesture& gesture) {
    if (gesture.kind == Gesture::DragStart && item.kind != UiKind::Hold) {
        const Vec2 way = gesture.screen - gesture.start;
        item.sliding = item.kind == UiKind::Slider && (item.sliding || std::abs(way.x) > std::abs(way.y));
        item.held = item.sliding;
    }
    if (item.sliding && gesture.kind != Gesture::Scroll) item.ui.dragged = &item;
}

void onScroll(UiItem& item, const Gesture& gesture) {
    UiState& ui = item.ui;
    if (item.overflow == 0 || (ui.dragged != nullptr && ui.dragged != &item)) return;
    ui.dragged = &item;
    if (gesture.kind == Gesture::Drag) scrollTo(item, item.scroll - gesture.delta.y);
    if (gesture.kind == Gesture::Scroll) scrollTo(item, item.scroll + gesture.delta.y);
    item.velocity = gesture.kind == Gesture::DragEnd ? -gesture.velocity.y * tickSeconds : 0;
}

} // namespace

void listenForPresses(UiItem& item) {
    item.node.onPointer([&item](const PointerEvent& event) { onPointer(item, event); });
    item.node.onTap([&item](const PointerEvent& event) { tap(item, event); });
    item.node.onGesture([&item](const Gesture& gesture) { onDrag(item, gesture); });
}

void listenForScrolling(UiItem& item) {
    if (std::exchange(item.listensForScrolling, true)) return;
    item.node.onGesture([&item](const Gesture& gesture) { onScroll(item, gesture); });
}

void scrollTo(UiItem& item, float offset) {
    item.scroll = std::max(0.0F, std::min(offset, item.overflow));
    if (item.content.position().y == -item.scroll) return;
    // Only a glide is drawn between ticks: after a jump, a list has no cells for the way there.
    if (item.velocity != 0) {
        item.content.setPosition({0, -item.scroll});
    } else {
        item.content.teleport({0, -item.scroll});
    }
    item.ui.mirror.moved = true;
}

void reveal(UiItem& item, const Rect& area) {
    if (item.overflow > 0) {
        // Showing a little of the next widget tells that there is one.
        const float margin = std::max(0.0F, std::min(40.0F, (item.size.y - area.height) / 2));
        item.velocity = 0;
        scrollTo(item,
                 std::min(std::max(item.scroll, area.bottom() + margin - item.size.y), area.y - margin));
    }
    if (item.parent != nullptr) reveal(*item.parent, area.moved(item.node.position() - Vec2{0, item.scroll}));
}

} // namespace skiff::detail
