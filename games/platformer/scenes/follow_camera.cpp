#include "platformer/scenes/follow_camera.hpp"

#include <algorithm>

namespace platformer {

using namespace skiff;

namespace {

constexpr float tile = 32;
constexpr float leastColumns = 11.5F;
// A little more than a jump.
constexpr float headroom = 116;

float zoomFor(Vec2 area) {
    // A phone shows less, so that the hero stays large enough to follow.
    const float rows = area.y < 500 ? 11.5F : 14;
    return std::min(area.x / (leastColumns * tile), area.y / (rows * tile));
}

} // namespace

void FollowCamera::frame(const Rect& area, Vec2 screen) {
    cut_ = cut_ || area != area_;
    area_ = area;
    screen_ = screen;
}

Vec2 FollowCamera::wanted(const Simulation& game, Vec2 view) {
    const Vec2 feet = game.feet();
    const Vec2 velocity = game.hero().velocity();
    if (game.hero().grounded() || game.pose() == Pose::Wall) level_ = feet.y;
    level_ = std::clamp(level_, feet.y, feet.y + headroom);
    // The lead turns only while the hero runs, so that taps and wall jumps don't rock the picture.
    lead_ = std::clamp(lead_ + velocity.x / feel::runSpeed * 0.035F, -1.0F, 1.0F);
    const float ahead = lead_ * std::min(view.x * 0.16F, 3 * tile) + velocity.x * 0.13F;
    const float below = level_ == feet.y && game.pose() == Pose::Fall ? velocity.y * 0.22F : 0;

    const Rect& bounds = game.level().bounds;
    const float half = std::min(view.x, bounds.width) / 2;
    // The sky goes on above a map, but not a cavern's roof.
    const float top = bounds.y + view.y / 2 - (game.level().biome == Biome::Cavern ? 0 : 8 * tile);
    return {std::clamp(feet.x + ahead, bounds.x + half, bounds.right() - half),
            std::min(std::max(level_ - view.y * 0.14F + below, top), bounds.bottom() - view.y / 2)};
}

void FollowCamera::follow(const Simulation& game, Camera& camera, bool calm) {
    if (area_.empty()) return;
    const float zoom = zoomFor(area_.size());
    const Vec2 view = area_.size() / zoom;
    const Vec2 gap = wanted(game, view) - middle_;
    const bool cut = cut_ || (calm && length(gap) > view.x * 0.4F);
    middle_ += cut ? gap : gap * Vec2{0.11F, 0.09F};
    const Vec2 position = middle_ + (screen_ / 2 - area_.center()) / zoom;
    camera.setZoom(zoom);
    camera.setPosition(position);
    if (cut) camera.teleport(position);
    cut_ = false;
}

} // namespace platformer
