// The geometry of a PanZoom: bounds, fitting and gliding.

#include "stage/pan_zoom_state.hpp"

#include <skiff/platform/system.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

/// The share of the way that a glide goes in a tick, and of its speed that a fling keeps.
constexpr float glideShare = 0.2F;
constexpr float flingKept = 0.93F;

/// The nearest middle for a view that stays within an interval, or has it in its middle.
float middleWithin(float middle, float view, float low, float length) {
    const float slack = std::max(length - view, 0.0F) / 2;
    return std::clamp(middle, low + length / 2 - slack, low + length / 2 + slack);
}

} // namespace

Vec2 Framer::turnedToWorld(Vec2 screenOffset) const {
    const Vec2 across = normalized(camera.toWorld({1000, 0}) - camera.toWorld({}));
    return across * screenOffset.x + Vec2{-across.y, across.x} * screenOffset.y;
}

Vec2 Framer::extent() const {
    const Vec2 across = turnedToWorld({std::max(inner.width, 1.0F), 0});
    const Vec2 down = turnedToWorld({0, std::max(inner.height, 1.0F)});
    return {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
}

// With an even number of pixels to a tile, each starts on a whole pixel. Tiny tiles would lose too much of
// their size to that.
float Framer::snapped(float zoom) const {
    const float pairs = options.tileSize * stage.pixelsPerUnit() / 2;
    return zoom * pairs < 6 ? zoom : std::floor(zoom * pairs + 0.001F) / pairs;
}

float Framer::fitZoom() const {
    if (bounds.empty()) return options.mostFitZoom;
    const Vec2 zoom = extent() / bounds.size();
    return snapped(std::min({zoom.x, zoom.y, options.mostFitZoom}));
}

Framer::Framing Framer::limited(Framing framing) const {
    const float zoom = std::max({std::min(framing.zoom, options.mostZoom), fitZoom(), options.leastZoom});
    const Vec2 seen = extent() / zoom;
    return {{middleWithin(framing.center.x, seen.x, bounds.x, bounds.width),
             middleWithin(framing.center.y, seen.y, bounds.y, bounds.height)},
            zoom};
}

Framer::Framing Framer::zoomed(const Framing& from, float zoom, Vec2 screen) const {
    zoom = limited({{}, zoom}).zoom;
    const Vec2 offset = turnedToWorld(screen - inner.center());
    return limited({from.center + offset / from.zoom - offset / zoom, zoom});
}

Vec2 Framer::pivot() const {
    if (!revealed_ || !visible().contains(*revealed_)) return inner.center();
    return camera.toScreen(*revealed_);
}

void Framer::frame(const Rect& newBounds, const Rect& newArea, const Rect& newInner) {
    if (bounds.empty()) goal_.center = newBounds.center();
    float zoom = showsAll() ? 0 : goal_.zoom;
    // What is on the screen stays where it is, and glides from there.
    now_.center += turnedToWorld(newInner.center() - inner.center()) / now_.zoom;
    bounds = newBounds;
    area = newArea;
    inner = newInner;
    if (!zoomChosen_) zoom = fitZoom() < options.opensCloseBelow ? snapped(options.closeZoom) : 0;
    aim({goal_.center, zoom});
    show(true);
}

void Framer::reset() {
    zoomChosen_ = false;
    revealed_.reset();
    goal_.center = bounds.center();
    frame(bounds, area, inner);
}

void Framer::aim(const Framing& goal) {
    const Framing before = std::exchange(goal_, limited(goal));
    if (goal_ != before) velocity_ = {};
    if (fresh_ || (stage.system().reducedMotion() && now_ != goal_)) arrive();
}

void Framer::glideTo(Vec2 center) {
    aim({center, goal_.zoom});
}

void Framer::reveal(const Rect& box) {
    revealed_ = box.center();
    const Vec2 spare = (visible().size() - box.size()) / 2;
    const Vec2 gap = box.center() - goal_.center;
    glideTo(goal_.center +
            Vec2{approach(gap.x, 0, std::max(spare.x, 0.0F)), approach(gap.y, 0, std::max(spare.y, 0.0F))});
}

void Framer::glideZoom(float zoom, Vec2 screen) {
    zoomChosen_ = true;
    aim(zoomed(goal_, snapped(zoom), screen));
}

void Framer::pinch(float factor, Vec2 screen) {
    zoomChosen_ = true;
    now_ = goal_ = zoomed(now_, now_.zoom * factor, screen);
    velocity_ = {};
    show(false);
}

void Framer::pan(Vec2 distance) {
    now_ = goal_ = limited({now_.center - turnedToWorld(distance) / now_.zoom, now_.zoom});
    show(false);
}

void Framer::glidePan(Vec2 distance) {
    glideTo(goal_.center - turnedToWorld(distance) / goal_.zoom);
}

void Framer::fling(Vec2 speed) {
    velocity_ = showsAll() || stage.system().reducedMotion() ? Vec2{} : speed * tickSeconds;
}

bool Framer::stopFling() {
    return std::exchange(velocity_, {}) != Vec2{};
}

void Framer::arrive() {
    now_ = goal_;
    velocity_ = {};
    show(true);
}

void Framer::shift(Vec2 offset) {
    now_.center += offset;
    goal_.center += offset;
    show(true);
}

void Framer::tick() {
    if (bounds.empty()) return;
    fresh_ = false;
    if (velocity_ != Vec2{}) {
        pan(velocity_);
        velocity_ = length(velocity_) > 0.3F ? velocity_ * flingKept : Vec2{};
    }
    if (now_ == goal_) return;
    const float pixelsLeft = distance(now_.center, goal_.center) * goal_.zoom +
                             std::abs(now_.zoom / goal_.zoom - 1) * length(inner.size());
    now_ = pixelsLeft < 1 ? goal_
                          : Framing{lerp(now_.center, goal_.center, glideShare),
                                    lerp(now_.zoom, goal_.zoom, glideShare)};
    show(false);
}

void Framer::show(bool cut) {
    camera.setZoom(now_.zoom);
    camera.setPosition(now_.center);
    camera.setPosition(now_.center * 2 - camera.toWorld(inner.center()));
    if (options.tileSize > 0 && now_ == goal_) {
        const float pixels = stage.pixelsPerUnit();
        const Vec2 corner = toVec2(toCell(camera.toScreen(bounds.position()) * pixels + Vec2{0.25F, 0.25F}));
        camera.setPosition(camera.position() + bounds.position() - camera.toWorld(corner / pixels));
    }
    if (cut) camera.teleport(camera.position());
}

} // namespace skiff::detail
