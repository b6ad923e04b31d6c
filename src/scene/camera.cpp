#include "scene/interpolation.hpp"
#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {

using detail::CameraState;

namespace {

float keptInside(float center, float view, float low, float length) {
    return view >= length ? low + length / 2
                          : std::clamp(center, low + view / 2, low + std::max(length - view / 2, view / 2));
}

/// A camera that took any other value would never find its way back.
bool finiteForCamera(float value) {
    if (!std::isfinite(value))
        detail::warn("A camera ignored a place, zoom or angle that is no finite number");
    return std::isfinite(value);
}

} // namespace

Vec2 detail::worldPointOf(Node node) {
    Vec2 position = node.position();
    for (Group above = node.parent(); above.parent().alive(); above = above.parent()) {
        position = detail::toParent(detail::NodeStore::find(above))(position);
    }
    return position;
}

void CameraState::setScreen(Vec2 size) {
    if (!hasArea) area = Rect::at({}, size);
    place(placed ? now.position : area.center());
    jumped = true;
}

Vec2 CameraState::extent() const {
    if (now.rotation == 0) return area.size() / now.zoom;
    return toScreen().inverse()(area).size();
}

float CameraState::pace(Duration lag) const {
    return lag > 0s && !jumped ? 1 - power(0.5F, static_cast<float>(ticks(1) / lag)) : 1;
}

void CameraState::place(Vec2 position) {
    if (bounds) {
        const Vec2 view = extent();
        position = {keptInside(position.x, view.x, bounds->x, bounds->width),
                    keptInside(position.y, view.y, bounds->y, bounds->height)};
    }
    if (finiteForCamera(position.x + position.y)) now.position = position;
}

void CameraState::shake() {
    now.shakeOffset = {};
    if (shakeTicksLeft == 0) return;
    const auto left = static_cast<float>(--shakeTicksLeft);
    // Two waves that never fall in step look random, and use up no random numbers.
    now.shakeOffset = Vec2{cos(radians(left * 2.4F)), sin(radians(left * 1.7F + 1))} *
                      (shakeStrength * left / static_cast<float>(shakeTicks));
}

void CameraState::endTick() {
    if (steering) steering->endTick(*this);
    startsOnTarget = false;
    if (std::exchange(jumped, false)) previous = now;
}

CameraState::View CameraState::between(float progress) const {
    const detail::Float4 pose =
        detail::poseBetween({{previous.zoom, 1}, previous.rotation}, {{now.zoom, 1}, now.rotation}, progress);
    return {detail::positionBetween(previous.position, now.position, progress,
                                    detail::leapOf(area.size(), pose[0])),
            pose[0], pose[2], lerp(previous.shakeOffset, now.shakeOffset, progress)};
}

detail::Transform CameraState::toScreen(const View& view) const {
    detail::Transform lens = detail::transformOf({}, {{view.zoom, view.zoom}, -view.rotation});
    lens.offset = area.center() - lens(view.position) + view.shakeOffset;
    return lens;
}

CameraState& Camera::state() const {
    if (alive()) return *state_;
    static CameraState none;
    return none = {};
}

bool Camera::alive() const {
    return state_ != nullptr && state_->id == id_;
}

Vec2 Camera::position() const {
    return state().now.position;
}

void Camera::setPosition(Vec2 position) const {
    CameraState& camera = state();
    camera.placed = true;
    camera.startsOnTarget = false;
    camera.place(position);
}

void Camera::teleport(Vec2 position) const {
    setPosition(position);
    state().jumped = true;
}

float Camera::zoom() const {
    return state().now.zoom;
}

void Camera::setZoom(float zoom) const {
    CameraState& camera = state();
    if (finiteForCamera(zoom)) camera.now.zoom = zoom > 1e-4F ? zoom : 1e-4F;
    camera.place(camera.now.position);
}

Angle Camera::rotation() const {
    return radians(state().now.rotation);
}

void Camera::setRotation(Angle rotation) const {
    CameraState& camera = state();
    if (finiteForCamera(rotation.radians())) camera.now.rotation = rotation.radians();
    camera.place(camera.now.position);
}

void Camera::setBounds(std::optional<Rect> area) const {
    CameraState& camera = state();
    camera.bounds = area;
    camera.place(camera.now.position);
}

void Camera::shake(float strength, Duration time) const {
    if (!alive() || state_->graph->system->reducedMotion()) return;
    state_->shakeStrength = strength;
    state_->shakeTicks = state_->shakeTicksLeft = toTicks(time);
}

Rect Camera::area() const {
    return state().area;
}

Rect Camera::view() const {
    return Rect::around(position(), state().extent());
}

Vec2 Camera::toWorld(Vec2 screen) const {
    const Vec2 offset = (screen - area().center()) / zoom();
    return position() + (state().now.rotation == 0 ? offset : rotated(offset, rotation()));
}

Vec2 Camera::toScreen(Vec2 world) const {
    return state().toScreen()(world);
}

} // namespace skiff
