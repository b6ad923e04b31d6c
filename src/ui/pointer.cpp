// Pressing a widget. Every pointer event passes through here before its element sees it.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

namespace skiff {
namespace detail {
namespace {

void trackPointer(WidgetRecord& widget, const PointerEvent& event) {
    PointerState& pointer = widget.pointer;
    const bool presses = event.phase == PointerEvent::Down && event.button == MouseButton::Left;
    const bool releases = event.phase == PointerEvent::Up || event.phase == PointerEvent::Cancel;
    if (event.phase == PointerEvent::Enter) pointer.hovered = true;
    if (event.phase == PointerEvent::Leave) pointer.hovered = false;
    if (presses) {
        pointer.ignoresTap = stopGliding(widget);
        pointer.dragging = false;
    }
    if ((presses || releases) && !widget.traits().gameControl) pointer.held = presses && !pointer.ignoresTap;
    if (releases || widget.usable()) widget.element->onPointer(event);
}

void trackDrag(WidgetRecord& widget, const Gesture& gesture) {
    PointerState& pointer = widget.pointer;
    if (gesture.kind == Gesture::DragStart) {
        pointer.dragging = widget.usable() && widget.element->takesDrag(gesture);
        if (!widget.traits().gameControl) pointer.held = pointer.dragging;
    }
    if (pointer.dragging && gesture.kind != Gesture::Scroll) widget.ui.dragged = &widget;
}

} // namespace

void listenForPresses(WidgetRecord& widget) {
    widget.node.onPointer([&widget](const PointerEvent& event) { trackPointer(widget, event); });
    widget.node.onTap([&widget](const PointerEvent& event) {
        if (!widget.pointer.ignoresTap && widget.usable()) widget.element->onTap(event);
    });
    widget.node.onGesture([&widget](const Gesture& gesture) { trackDrag(widget, gesture); });
}

void easePress(WidgetRecord& widget, float speed) {
    PointerState& pointer = widget.pointer;
    pointer.press = approach(pointer.press, pointer.held && widget.usable() ? 1 : 0,
                             (pointer.held ? 0.5F : 0.17F) * speed);
    pointer.hover = approach(pointer.hover, pointer.hovered && widget.usable() ? 1 : 0, 0.2F * speed);
}

void activate(WidgetRecord& widget) {
    // Two fingers can press two buttons in one tick. The second would act on a screen that is already over.
    if (widget.usable() && !StageState::of(widget.ui.stage).changing) widget.element->onActivate();
}

} // namespace detail

bool UiElement::held() const {
    return record().pointer.held;
}

void UiElement::setHeld(bool held) {
    record().pointer.held = held;
}

float UiElement::press() const {
    return record().pointer.press;
}

float UiElement::hover() const {
    return record().pointer.hover;
}

void UiElement::onTap(const PointerEvent& /*event*/) {
    if (!traits_.focusable) return;
    focusByTap();
    activate();
}

void UiElement::focusByTap() {
    detail::UiState& state = record().ui;
    // In a game, a click on a button must not take the arrow keys away.
    setFocus(state, state.keepsFocus() || traits_.takesKeys ? record_ : nullptr);
}

void UiElement::activate() {
    detail::activate(record());
}

void UiElement::showPress(UiCue cue) {
    record().pointer.press = 1;
    record().ui.tooltips.hide();
    ui().cued.emit(cue);
}

} // namespace skiff
