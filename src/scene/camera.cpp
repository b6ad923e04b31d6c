#include "scene/camera_state.hpp"
#include "scene/interpolation.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff {

using detail::CameraState;

namespace {

float keptInside(float center, float view, float low, float length) {
    return view >= length ? low + length / 2
                          : std::clamp(center, low + view / 2, low + std::max(length - view / 2, view / 2));
}

Vec2 worldPointOf(Node node) {
    Vec2 position = node.position();
    for (Group above = node.parent(); above.parent().alive(); above = above.parent()) {
        position = detail::toParent(detail::NodeStore::find(above))(position);
    }
    return position;
}

} // namespace

void CameraState::setScreen(Vec2 size) {
    screen = size;
    place(placed ? now.position : size / 2);
    jumped = true;
}

void CameraState::place(Vec2 position) {
    if (bounds) {
        const Vec2 view = screen / now.zoom;
        position = {keptInside(position.x, view.x, bounds->x, bounds->width),
                    keptInside(position.y, view.y, bounds->y, bounds->height)};
    }
    now.position = position;
}

void CameraState::update() {
    if (target.alive()) {
        const Vec2 gap = worldPointOf(target) + follow.offset - now.position;
        const Vec2 outside{approach(gap.x, 0, follow.deadZone.x / 2),
                           approach(gap.y, 0, follow.deadZone.y / 2)};
        const bool lags = follow.lag > 0s && !jumped && length(outside) > 0.01F;
        place(now.position +
              outside * (lags ? 1 - power(0.5F, static_cast<float>(ticks(1) / follow.lag)) : 1));
    }
    now.shakeOffset = {};
    if (shakeTicksLeft == 0) return;
    const auto left = static_cast<float>(--shakeTicksLeft);
    // Two waves that never fall in step look random, and use up no random numbers.
    now.shakeOffset = Vec2{cos(radians(left * 2.4F)), sin(radians(left * 1.7F + 1))} *
                      (shakeStrength * left / static_cast<float>(shakeTicks));
}

void CameraState::endTick() {
    if (std::exchange(startsOnTarget, false) && target.alive()) place(worldPointOf(target) + follow.offset);
    if (std::exchange(jumped, false)) previous = now;
}

void CameraState::noteTeleport(Node node) {
    if (follow.lag > 0s) return;
    for (Node moved = target; moved.alive(); moved = moved.parent()) jumped = jumped || moved == node;
}

CameraState::View CameraState::between(float progress) const {
    const float zoom = detail::poseBetween({{previous.zoom, 1}}, {{now.zoom, 1}}, progress)[0];
    return {detail::positionBetween(previous.position, now.position, progress, detail::leapOf(screen, zoom)),
            zoom, lerp(previous.shakeOffset, now.shakeOffset, progress)};
}

detail::Transform CameraState::toScreen(const View& view) const {
    return {{view.zoom, 0}, {0, view.zoom}, screen / 2 - view.position * view.zoom + view.shakeOffset};
}

Vec2 Camera::position() const {
    return state_->now.position;
}

void Camera::setPosition(Vec2 position) {
    state_->placed = true;
    state_->startsOnTarget = false;
    state_->place(position);
}

void Camera::teleport(Vec2 position) {
    setPosition(position);
    state_->jumped = true;
}

float Camera::zoom() const {
    return state_->now.zoom;
}

void Camera::setZoom(float zoom) {
    state_->now.zoom = zoom > 1e-4F ? zoom : 1e-4F;
    state_->place(state_->now.position);
}

void Camera::follow(Node target, const Follow& options) {
    state_->target = target;
    state_->follow = options;
    if (!target.alive()) return;
    state_->placed = true;
    // In a scene's first tick, the camera starts on its target.
    state_->startsOnTarget = state_->jumped;
    if (state_->jumped) state_->place(worldPointOf(target) + options.offset);
}

void Camera::setBounds(std::optional<Rect> area) {
    state_->bounds = area;
    state_->place(state_->now.position);
}

void Camera::shake(float strength, Duration time) {
    if (state_->system->reducedMotion()) return;
    state_->shakeStrength = strength;
    state_->shakeTicks = state_->shakeTicksLeft = toTicks(time);
}

Rect Camera::view() const {
    return Rect::around(position(), state_->screen / zoom());
}

Vec2 Camera::toWorld(Vec2 screen) const {
    return position() + (screen - state_->screen / 2) / zoom();
}

Vec2 Camera::toScreen(Vec2 world) const {
    return state_->toScreen()(world);
}

} // namespace skiff
