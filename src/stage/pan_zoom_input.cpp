// How a PanZoom tells a move of the view from a move in the game.

#include "stage/pan_zoom_state.hpp"
#include "stage/stage_state.hpp"

#include <skiff/platform/system.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

/// The second tap of a double tap lands within this time and these points of the first.
constexpr int doubleTapTicks = 15;
constexpr float doubleTapReach = 24;
/// The fingers of a pinch seldom land further apart in time.
constexpr int secondFingerTicks = 6;
/// What one notch of a wheel, or one key, zooms by.
constexpr float zoomNotch = 1.3F;

} // namespace

PanZoomState::PanZoomState(Stage& stage, const Camera& camera, const PanZoomOptions& options)
    : view(stage, camera, options), reader_([this](const Gesture& gesture) { onGesture(gesture); }) {
    reader_.readsLongPresses = false;
    stage.onPointer([this](const PointerEvent& event) { onPointer(event); });
    stage.onGesture([this](const Gesture& gesture) { onWheel(gesture); });
    stage.system().focusLost.on(stage, [this] { sendWaitingTap(); });
}

float PanZoomState::point() const {
    return StageState::of(view.stage).graph.viewport.toScreen.across.x;
}

void PanZoomState::send(ViewGesture::Kind kind) {
    press_.kind = kind;
    gestured.emit(ViewGesture(press_));
}

void PanZoomState::tick() {
    ++now_;
    view.tick();
    const Input& input = view.stage.input();
    if (mode_ == Mode::Undecided && press_.device == Device::Touch && now_ - pressedAt_ == longPressTicks) {
        held_ = true;
        // A tap and then a long press in its place is one long press.
        tapWaits_ = false;
        send(ViewGesture::Hold);
    }
    if (mode_ == Mode::Stroking && now_ - pressedAt_ >= secondFingerTicks) sendStroke();
    // Whatever else the player has turned to, such as a button, must come after the tap.
    if (now_ - tappedAt_ > doubleTapTicks || input.device() != Device::Touch ||
        !repeatsWaitingTap(input.pointer()))
        sendWaitingTap();
}

bool PanZoomState::repeatsWaitingTap(Vec2 screen) const {
    return tapWaits_ && distance(screen, press_.start) <= doubleTapReach * point();
}

void PanZoomState::sendWaitingTap() {
    if (mode_ == Mode::Idle && std::exchange(tapWaits_, false)) send(ViewGesture::Tap);
}

void PanZoomState::onPointer(const PointerEvent& event) {
    const unsigned bit = 1U << event.pointer;
    const bool known = (pointers_ & bit) != 0;
    const GestureReader::Sample sample{event.pointer, event.screen, event.button, now_, point()};
    if (event.phase == PointerEvent::Down) {
        if (known) {
            press_.button = MouseButton::Middle;
            return;
        }
        if (pointers_ == 0 && (view.bounds.empty() || !view.area.contains(event.screen))) return;
        if (std::exchange(pointers_, pointers_ | bit) == 0) {
            begin(event);
        } else {
            giveToView();
        }
        reader_.down(sample);
    } else if (known && event.phase == PointerEvent::Move) {
        reader_.move(sample);
    } else if (known && (event.phase == PointerEvent::Up || event.phase == PointerEvent::Cancel)) {
        if (event.phase == PointerEvent::Cancel) giveToView();
        pointers_ &= ~bit;
        reader_.up(sample, event.phase == PointerEvent::Cancel);
        if (pointers_ == 0) mode_ = Mode::Idle;
    }
}

void PanZoomState::begin(const PointerEvent& event) {
    if (event.device != Device::Touch || !repeatsWaitingTap(event.screen)) sendWaitingTap();
    pressedAt_ = now_;
    held_ = false;
    // A press on a world that is rushing by means "stop", and nothing in it.
    mode_ = view.stopFling() || now_ < ignoresTapsUntil_ ? Mode::Panning : Mode::Undecided;
    if (mode_ == Mode::Panning || tapWaits_) return;
    const Input& input = view.stage.input();
    const bool both = input.down(MouseButton::Left) && input.down(MouseButton::Right);
    const Vec2 world = view.camera.toWorld(event.screen);
    press_ = {.start = event.screen,
              .screen = event.screen,
              .worldStart = world,
              .world = world,
              .button = both ? MouseButton::Middle : event.button,
              .device = event.device};
    send(ViewGesture::Press);
}

void PanZoomState::giveToView() {
    const Mode before = std::exchange(mode_, Mode::Panning);
    tapWaits_ = strokeUnsent_ = false;
    if (before == Mode::Undecided || before == Mode::Stroking) send(ViewGesture::Cancel);
}

void PanZoomState::onGesture(const Gesture& gesture) {
    if (gesture.kind == Gesture::DragStart && mode_ == Mode::Undecided) startDrag();
    if (gesture.kind == Gesture::Tap && mode_ == Mode::Undecided) release();
    if (gesture.kind == Gesture::Zoom) {
        view.pan(gesture.delta);
        view.pinch(gesture.factor, gesture.screen);
    } else if (mode_ == Mode::Panning) {
        if (gesture.kind == Gesture::Drag) view.pan(gesture.delta);
        if (gesture.kind == Gesture::DragEnd) view.fling(gesture.velocity);
    } else if (mode_ == Mode::Stroking && gesture.kind == Gesture::Drag) {
        press_.screen = gesture.screen;
        press_.world = view.camera.toWorld(gesture.screen);
        strokeUnsent_ = true;
        if (press_.device != Device::Touch || now_ - pressedAt_ >= secondFingerTicks) sendStroke();
    } else if (mode_ == Mode::Stroking && gesture.kind == Gesture::DragEnd) {
        sendStroke();
        mode_ = Mode::Idle;
        send(ViewGesture::StrokeEnd);
    }
}

void PanZoomState::startDrag() {
    using Strokes = PanZoomOptions::Strokes;
    const Strokes needed = press_.device == Device::Touch ? Strokes::Finger : Strokes::FingerAndLeftButton;
    const bool strokes = view.options.strokes >= needed || view.showsAll();
    if (!strokes || tapWaits_ || press_.button != MouseButton::Left) return giveToView();
    mode_ = Mode::Stroking;
}

void PanZoomState::sendStroke() {
    if (std::exchange(strokeUnsent_, false)) send(ViewGesture::Stroke);
}

void PanZoomState::release() {
    const bool finger = press_.device == Device::Touch;
    if (tapWaits_ || (finger && view.camera.zoom() < view.options.leastTapZoom)) return zoomByTap();
    mode_ = Mode::Idle;
    tapWaits_ = finger && !held_ && view.fitZoom() < view.options.doubleTapsBelow;
    tappedAt_ = now_;
    if (!tapWaits_) send(held_ ? ViewGesture::LongPress : ViewGesture::Tap);
}

void PanZoomState::zoomByTap() {
    giveToView();
    const float close = view.options.closeZoom;
    const bool closer = view.zoom() < close * 1.1F;
    view.glideZoom(closer ? std::max(close * 1.25F, view.zoom() * 1.6F) : 0, press_.start);
    ignoresTapsUntil_ = now_ + doubleTapTicks * 3 / 2;
}

void PanZoomState::onWheel(const Gesture& gesture) {
    const bool wheel = gesture.kind == Gesture::Scroll || gesture.kind == Gesture::Zoom;
    if (!wheel || pointers_ != 0 || view.bounds.empty() || !view.area.contains(gesture.screen)) return;
    if (gesture.kind == Gesture::Zoom) return view.pinch(gesture.factor, gesture.screen);
    // Sideways scrolling pans. So does the rest of that stroke on a touchpad, whose steps are small.
    const float points = gesture.delta.y / point();
    if (gesture.delta.x == 0 && (now_ >= touchpadUntil_ || std::abs(points) >= 90))
        return view.pinch(power(zoomNotch, std::clamp(-points / 120, -4.0F, 4.0F)), gesture.screen);
    touchpadUntil_ = now_ + 10;
    view.stopFling();
    view.pan(-gesture.delta);
}

void PanZoomState::readKeys() {
    const Input& input = view.stage.input();
    if (view.bounds.empty() || input.command()) return;
    const auto stepped = [&input](const std::vector<Control>& controls) {
        return std::ranges::any_of(controls, [&input](Control control) { return input.repeated(control); });
    };
    if (stepped(keys.zoomIn)) view.glideZoom(view.zoom() * zoomNotch, view.pivot());
    if (stepped(keys.zoomOut)) view.glideZoom(view.zoom() / zoomNotch, view.pivot());
    if (stepped(keys.fit)) view.glideZoom(0, view.pivot());

    // A stick pushes all the time. A key steps as it repeats, so that a widget can take it.
    const auto push = [&input](const std::vector<Control>& controls) {
        float points = 0;
        for (const Control control : controls) {
            const bool stick = control.device() == Device::Gamepad;
            points += stick ? 14 * input.value(control) : (input.repeated(control) ? 70 : 0);
        }
        return points;
    };
    const Vec2 way{push(keys.left) - push(keys.right), push(keys.up) - push(keys.down)};
    if (way != Vec2{}) view.glidePan(way * point());
}

} // namespace skiff::detail
