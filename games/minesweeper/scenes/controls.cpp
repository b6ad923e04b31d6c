#include "minesweeper/scenes/controls.hpp"

#include "kit/screen.hpp"

#include <skiff/core/math.hpp>

#include <algorithm>

namespace mines {
namespace {

using skiff::Device;
using skiff::Gesture;
using skiff::MouseButton;
using skiff::Pad;
using skiff::PointerEvent;

/// A finger cannot aim at smaller cells, so a tap on one zooms in to the larger size.
constexpr float smallestTouchCell = 17;
constexpr float touchCell = 40;
/// How far the mouse may slip between press and release, in screen units.
constexpr float clickSlip = 10;
constexpr float zoomStep = 1.3F;

} // namespace

Controls::Controls(kit::Screen& screen, Viewport& viewport, Marks& marks, Handler handler)
    : screen_(&screen), viewport_(&viewport), marks_(&marks), handler_(std::move(handler)) {
    screen.onPointer([this](const PointerEvent& event) {
        if (!handler_) return;
        if (event.device == Device::Touch) return onFinger(event);
        onMouse(event);
    });
    screen.onGesture([this](const Gesture& gesture) { onGesture(gesture); });
}

void Controls::update() {
    const skiff::Input& input = screen_->input();
    const bool busy = screen_->ui().busy();
    if (input.device() != Device::Mouse) marks_->hovered.reset();
    marks_->cursorShown = handler_ && !busy && input.device() >= Device::Keyboard;
    if (busy || input.command()) return;
    for (const skiff::Press& press : input.presses()) onPress(press);
    const Vec2 stick{input.axis(Pad::RightStickRight, Pad::RightStickLeft),
                     input.axis(Pad::RightStickDown, Pad::RightStickUp)};
    if (stick != Vec2{}) viewport_->pan(stick * 14);
}

void Controls::onMouse(const PointerEvent& event) {
    const std::optional<Vec2i> cell = viewport_->cellAt(event.screen);
    marks_->hovered = event.phase == PointerEvent::Leave ? std::nullopt : cell;
    if (cell && event.phase <= PointerEvent::Move) marks_->cursor = *cell;
    if (event.phase == PointerEvent::Down) {
        // Both buttons together are the classic chord, which the left one's release makes.
        if (event.button == MouseButton::Right && !marks_->pressed) ask(Intent::Flag, cell);
        if (event.button == MouseButton::Right) return;
        marks_->pressed = cell;
        pressedAt_ = event.screen;
    } else if (event.phase == PointerEvent::Up && event.button != MouseButton::Right) {
        const std::optional<Vec2i> pressed = std::exchange(marks_->pressed, std::nullopt);
        if (cell != pressed && distance(event.screen, pressedAt_) > clickSlip) return;
        ask(event.button == MouseButton::Left ? Intent::Primary : Intent::Chord, pressed);
    } else if (event.phase == PointerEvent::Cancel) {
        release();
    }
}

void Controls::onFinger(const PointerEvent& event) {
    if (event.phase == PointerEvent::Up || event.phase == PointerEvent::Cancel) release();
    if (event.phase != PointerEvent::Down) return;
    viewport_->fling({});
    marks_->pressed = viewport_->cellAt(event.screen);
    if (marks_->pressed) marks_->finger = {Marks::Finger::Holding, event.screen, screen_->time()};
}

void Controls::onGesture(const Gesture& gesture) {
    switch (gesture.kind) {
    case Gesture::Drag:
        if (gesture.device == Device::Touch || viewport_->pannable()) release();
        return viewport_->pan(gesture.delta);
    case Gesture::DragEnd: return viewport_->fling(gesture.velocity);
    case Gesture::Zoom:
        release();
        viewport_->pan(gesture.delta);
        return viewport_->zoomBy(gesture.factor, gesture.screen);
    case Gesture::Scroll:
        // A touchpad gives itself away by scrolling sideways. It can pinch to zoom, which a wheel cannot.
        touchpad_ = touchpad_ || gesture.delta.x != 0;
        if (touchpad_) return viewport_->pan(-gesture.delta);
        return viewport_->zoomBy(skiff::power(zoomStep, -gesture.delta.y / 120), gesture.screen);
    case Gesture::Tap:
    case Gesture::LongPress:
        if (gesture.device == Device::Touch) onTouchGesture(gesture);
        return;
    default: return;
    }
}

void Controls::onTouchGesture(const Gesture& gesture) {
    release();
    const std::optional<Vec2i> cell = viewport_->cellAt(gesture.start);
    if (!cell) return;
    if (viewport_->cellSize() < smallestTouchCell) return viewport_->focusOn(*cell, touchCell);
    marks_->finger = {Marks::Finger::Tapped, gesture.start, screen_->time()};
    ask(gesture.kind == Gesture::Tap ? Intent::Primary : Intent::LongPress, cell);
}

// Going through the presses in order drops none, however many fall in one tick.
void Controls::onPress(const skiff::Press& press) {
    const auto is = [&](std::string_view action) {
        return std::ranges::count(screen_->input().bindings(action), press.control) > 0;
    };
    if (is("mines.zoomIn")) viewport_->focusOn(marks_->cursor, viewport_->cellSize() * zoomStep);
    if (is("mines.zoomOut")) viewport_->focusOn(marks_->cursor, viewport_->cellSize() / zoomStep);
    if (!handler_) return;
    if (is("mines.left")) moveCursor({-1, 0});
    if (is("mines.right")) moveCursor({1, 0});
    if (is("mines.up")) moveCursor({0, -1});
    if (is("mines.down")) moveCursor({0, 1});
    if (press.repeat || !(is("mines.dig") || is("mines.flag"))) return;
    viewport_->reveal(marks_->cursor);
    ask(is("mines.dig") ? Intent::Dig : Intent::Flag, marks_->cursor);
}

void Controls::moveCursor(Vec2i step) {
    const Vec2i places = viewport_->places();
    const Vec2i place = viewport_->turned(marks_->cursor) + step * (screen_->input().shift() ? 5 : 1);
    marks_->cursor =
        viewport_->turned({std::clamp(place.x, 0, places.x - 1), std::clamp(place.y, 0, places.y - 1)});
    viewport_->reveal(marks_->cursor);
}

void Controls::ask(Intent intent, std::optional<Vec2i> cell) {
    if (!cell || !handler_) return;
    marks_->cursor = *cell;
    handler_(intent, *cell);
}

void Controls::release() {
    marks_->pressed.reset();
    if (marks_->finger.kind == Marks::Finger::Holding) marks_->finger = {};
}

} // namespace mines
