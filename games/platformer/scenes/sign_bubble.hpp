#pragma once

#include "kit/screen.hpp"
#include "platformer/rules/simulation.hpp"

namespace platformer {

/// Shows the words of the sign that the hero is at, or has just passed. They fade while the hero is
/// behind them.
class SignBubble {
public:
    /// Call it in `build`; the words are chosen afresh.
    void build(kit::Screen& screen);
    /// Call it once a tick.
    void follow(kit::Screen& screen, const Simulation& game);

private:
    void say(kit::Screen& screen, const std::string& words);

    skiff::Group bubble_;
    skiff::Rect area_;
    int sign_ = -1;
    int ticksLeft_ = 0;
};

} // namespace platformer
