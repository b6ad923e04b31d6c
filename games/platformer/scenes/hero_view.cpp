#include "platformer/scenes/hero_view.hpp"

#include <algorithm>
#include <cmath>

namespace platformer {

using namespace skiff;

namespace {

// Further than the hero can go in a tick, so it is a respawn and must not glide.
constexpr float leap = 60;

} // namespace

HeroView::HeroView(const Stage& stage, Group parent, float scale)
    : sprite_(stage.add.to(parent).sprite({}, atlas, "hero/idle-0")), idle_(stage.assets(), "hero/idle-"),
      run_(stage.assets(), "hero/run-"), push_(stage.assets(), "hero/push-"), assets_(stage.assets()),
      scale_(scale) {}

Frame HeroView::frameFor(Pose pose, int clock) const {
    switch (pose) {
    case Pose::Run: return stretch_ < -0.15F ? assets_.frame(atlas, "hero/land") : run_[clock / 3];
    case Pose::Push: return push_[clock / 7];
    case Pose::Jump: return assets_.frame(atlas, "hero/jump");
    case Pose::Fall: return assets_.frame(atlas, "hero/fall");
    case Pose::Wall: return assets_.frame(atlas, "hero/wall");
    case Pose::Dead: return assets_.frame(atlas, "hero/hurt");
    default:
        if (stretch_ < -0.06F) return assets_.frame(atlas, "hero/land");
        return clock % 200 > 192 ? assets_.frame(atlas, "hero/blink") : idle_[clock / 10];
    }
}

void HeroView::show(const Footprint& print, int clock) {
    stretch_ = std::abs(stretch_) < 0.01F ? 0 : stretch_ * 0.82F;
    const bool dead = print.pose == Pose::Dead;
    sprite_.setFrame(frameFor(print.pose, clock));
    // On a wall the hero looks away from it, to where the jump will go.
    sprite_.setFlip((print.facing < 0) != (print.pose == Pose::Wall));
    sprite_.setScale(dead ? sprite_.scale() * 0.86F : Vec2{1 - stretch_ * 0.8F, 1 + stretch_} * scale_);
    if (distance(print.feet, sprite_.position()) > leap * scale_) return sprite_.teleport(print.feet);
    sprite_.setPosition(print.feet);
}

void HeroView::cheer(Vec2 feet, int ticks) {
    const float hop = std::abs(sin(degrees(static_cast<float>(std::min(ticks, 60)) * 9)));
    sprite_.setFrame(assets_.frame(atlas, "hero/cheer"));
    sprite_.setScale(scale_);
    sprite_.setPosition(lerp(sprite_.position(), feet - Vec2{0, hop * 16}, 0.3F));
}

} // namespace platformer
