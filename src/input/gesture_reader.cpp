#include "input/gesture_reader.hpp"

#include <skiff/core/math.hpp>
#include <skiff/core/time.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

constexpr int trailTicks = 3;
constexpr int swipeTicks = 30;
constexpr float swipePoints = 24;

} // namespace

void GestureReader::send(Gesture::Kind kind, Gesture details) const {
    details.kind = kind;
    if (kind != Gesture::Zoom) details.screen = latest_[0].position;
    details.start = start_.position;
    details.button = start_.button;
    details.device = start_.pointer == 0 ? Device::Mouse : Device::Touch;
    emit_(details);
}

void GestureReader::down(const Sample& sample) {
    if (mode_ == Mode::Idle) {
        mode_ = Mode::Pressed;
        pinched_ = false;
        start_ = latest_[0] = trail_[0] = trail_[1] = sample;
    } else if (sample.pointer == latest_[0].pointer) {
        // A second mouse button makes it no click.
        if (mode_ == Mode::Pressed) mode_ = Mode::Spent;
    } else if (mode_ == Mode::Pressed || mode_ == Mode::Dragging) {
        const bool wasDragging = mode_ == Mode::Dragging;
        mode_ = Mode::Pinching;
        pinched_ = true;
        latest_[1] = sample;
        if (wasDragging) send(Gesture::DragEnd);
    }
}

void GestureReader::pinch(const Sample& sample) {
    const auto middle = [this] { return lerp(latest_[0].position, latest_[1].position, 0.5F); };
    const auto spread = [&] {
        return std::max(distance(latest_[0].position, latest_[1].position), sample.point);
    };
    const Vec2 oldMiddle = middle();
    const float oldSpread = spread();
    for (Sample& finger : latest_) {
        if (finger.pointer == sample.pointer) finger = sample;
    }
    if (middle() == oldMiddle) return;
    send(Gesture::Zoom, {.screen = middle(), .delta = middle() - oldMiddle, .factor = spread() / oldSpread});
}

void GestureReader::move(const Sample& sample) {
    if (mode_ == Mode::Pinching) pinch(sample);
    if (sample.pointer != latest_[0].pointer || (mode_ != Mode::Pressed && mode_ != Mode::Dragging)) return;
    Vec2 delta = sample.position - latest_[0].position;
    latest_[0] = sample;
    if (sample.tick - trail_[1].tick >= trailTicks) trail_ = {trail_[1], sample};

    if (mode_ == Mode::Pressed) {
        delta = sample.position - start_.position;
        if (length(delta) > tapSlop * sample.point) {
            mode_ = Mode::Dragging;
            send(Gesture::DragStart);
        } else if (readsLongPresses && sample.pointer != 0 && !pinched_ &&
                   sample.tick - start_.tick >= longPressTicks) {
            mode_ = Mode::Spent;
            send(Gesture::LongPress);
        }
    }
    if (mode_ == Mode::Dragging && delta != Vec2{}) send(Gesture::Drag, {.delta = delta});
}

Vec2 GestureReader::velocity(const Sample& now) const {
    const int elapsed = std::max(now.tick - trail_[0].tick, 1);
    return (now.position - trail_[0].position) * (ticksPerSecond / static_cast<float>(elapsed));
}

void GestureReader::up(const Sample& sample, bool cancelled) {
    if (mode_ == Mode::Pinching) {
        if (sample.pointer != latest_[0].pointer && sample.pointer != latest_[1].pointer) return;
        // The finger that stays may go on to drag.
        start_ = trail_[0] = trail_[1] = latest_[0] = latest_[sample.pointer == latest_[0].pointer ? 1 : 0];
        mode_ = Mode::Pressed;
        return;
    }
    if (mode_ == Mode::Idle || sample.pointer != latest_[0].pointer) return;
    const bool rested = sample.tick - latest_[0].tick > 2 * trailTicks;
    if (!cancelled) move(sample);
    const Mode ended = std::exchange(mode_, Mode::Idle);
    if (ended == Mode::Pressed && !cancelled && !pinched_) send(Gesture::Tap);
    if (ended != Mode::Dragging) return;

    const Vec2 speed = cancelled || rested || pinched_ ? Vec2{} : velocity(sample);
    const Vec2 path = sample.position - start_.position;
    if (!cancelled && !pinched_ && sample.tick - start_.tick <= swipeTicks &&
        length(path) >= swipePoints * sample.point) {
        const Vec2i way = std::fabs(path.x) > std::fabs(path.y) ? Vec2i{path.x > 0 ? 1 : -1, 0}
                                                                : Vec2i{0, path.y > 0 ? 1 : -1};
        send(Gesture::Swipe, {.delta = path, .velocity = speed, .direction = way});
    }
    send(Gesture::DragEnd, {.velocity = speed});
}

void GestureReader::wheel(const Sample& sample, Vec2 distance, bool zooms) {
    Gesture gesture{.kind = zooms ? Gesture::Zoom : Gesture::Scroll, .screen = sample.position};
    gesture.start = sample.position;
    if (zooms) {
        gesture.factor = power(2, std::clamp(-distance.y / sample.point / 100, -0.5F, 0.5F));
    } else {
        gesture.delta = distance;
    }
    emit_(gesture);
}

} // namespace skiff::detail
