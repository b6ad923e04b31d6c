#include "minesweeper/scenes/controls.hpp"

#include "kit/screen.hpp"

#include <algorithm>

namespace mines {

using skiff::Device;
using skiff::MouseButton;
using skiff::PointerEvent;
using skiff::ViewGesture;

Controls::Controls(kit::Screen& screen, Viewport& viewport, Marks& marks, Handler handler)
    : screen_(&screen), viewport_(&viewport), marks_(&marks), handler_(std::move(handler)) {
    if (!handler_) return;
    screen.onPointer([this](const PointerEvent& event) { hover(event); });
    viewport.view().onGesture([this](const ViewGesture& gesture) { onGesture(gesture); });
}

void Controls::update() {
    const skiff::Input& input = screen_->input();
    const bool busy = screen_->ui().busy();
    if (input.device() != Device::Mouse) marks_->hovered.reset();
    marks_->cursorShown = handler_ && !busy && input.device() >= Device::Keyboard;
    if (!handler_ || busy || input.command()) return;
    for (const skiff::Press& press : input.presses()) onPress(press);
}

void Controls::hover(const PointerEvent& event) {
    if (event.device != Device::Mouse) return;
    const bool over = event.phase != PointerEvent::Leave && viewport_->area().contains(event.screen);
    marks_->hovered = over ? viewport_->cellAt(event.position) : std::nullopt;
    if (marks_->hovered && event.phase <= PointerEvent::Move) marks_->cursor = *marks_->hovered;
}

void Controls::onGesture(const ViewGesture& gesture) {
    using Finger = Marks::Finger;
    const std::optional<Vec2i> cell = viewport_->cellAt(gesture.worldStart);
    const bool finger = gesture.device == Device::Touch;
    const auto show = [&](Finger::Kind kind) {
        if (finger && cell) marks_->finger = {kind, gesture.start, screen_->time()};
    };
    switch (gesture.kind) {
    case ViewGesture::Press:
        if (gesture.button != MouseButton::Right) marks_->pressed = cell;
        return show(Finger::Holding);
    case ViewGesture::Hold:
        if (!cell) return;
        screen_->system().vibrate(std::chrono::milliseconds(25));
        if (longPressFlags && longPressFlags(*cell)) show(Finger::Flagging);
        return;
    case ViewGesture::Stroke:
        if (finger) release();
        return;
    case ViewGesture::StrokeEnd:
        release();
        // A quick hand slips between press and release.
        if (!finger && viewport_->cellAt(gesture.world) == cell) ask(Intent::Primary, cell);
        return;
    case ViewGesture::Cancel: return release();
    case ViewGesture::LongPress:
    case ViewGesture::Tap:
        release();
        show(Finger::Tapped);
        if (gesture.kind == ViewGesture::LongPress) return ask(Intent::LongPress, cell);
        if (gesture.button == MouseButton::Left) return ask(Intent::Primary, cell);
        return ask(gesture.button == MouseButton::Right ? Intent::Flag : Intent::Chord, cell);
    }
}

// Going through the presses in order drops none, however many fall in one tick.
void Controls::onPress(const skiff::Press& press) {
    const auto is = [&](std::string_view action) {
        return std::ranges::count(screen_->input().bindings(action), press.control) > 0;
    };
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
    if (marks_->finger.kind <= Marks::Finger::Flagging) marks_->finger = {};
}

} // namespace mines
