#pragma once

#include "platformer/rules/simulation.hpp"

#include <skiff/skiff.hpp>

namespace platformer {

/// Steers the camera: it looks ahead of the hero, and holds its height through an ordinary jump.
class FollowCamera {
public:
    explicit FollowCamera(const Simulation& game) : level_(game.feet().y) {}

    /// Shows the level in `area` of a screen of this size, from the next `follow` on.
    void frame(const skiff::Rect& area, skiff::Vec2 screen);
    /// Call it once a tick.
    void follow(const Simulation& game, skiff::Camera& camera, bool calm);

private:
    skiff::Vec2 wanted(const Simulation& game, skiff::Vec2 view);

    skiff::Rect area_;
    skiff::Vec2 screen_;
    /// The point of the level at the middle of the area.
    skiff::Vec2 middle_;
    /// The height that the hero last stood at.
    float level_;
    /// From -1 (left) to 1 (right).
    float lead_ = 1;
    bool cut_ = true;
};

} // namespace platformer
