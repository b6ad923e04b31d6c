#pragma once

#include "kit/screen.hpp"
#include "platformer/rules/simulation.hpp"
#include "platformer/scenes/hero_view.hpp"

namespace platformer {

/// Answers the game's events with particles, sound and squash.
class Effects {
public:
    Effects(kit::Screen& screen, skiff::Group parent);

    void play(const Event& event, HeroView& hero);
    /// Kicks up dust behind a running or sliding hero.
    void trail(const Footprint& print, int clock) const;

private:
    void burst(skiff::Emitter emitter, int count, skiff::Vec2 position,
               skiff::Color color = skiff::colors::white) const;

    kit::Screen& screen_;
    skiff::Emitter dust_;
    skiff::Emitter sparks_;
    skiff::Emitter bits_;
    /// Coins taken in quick succession ring higher and higher.
    int coinRun_ = 0;
    skiff::Duration lastCoin_{};
};

} // namespace platformer
