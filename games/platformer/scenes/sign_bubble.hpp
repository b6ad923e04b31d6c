#pragma once

#include "kit/screen.hpp"
#include "platformer/rules/simulation.hpp"

namespace platformer {

/// Shows the words of the sign that the hero is at, or has just passed.
class SignBubble {
public:
    /// Call it in `build`; the words are chosen afresh.
    void build(kit::Screen& screen);
    /// Call it once a tick.
    void follow(kit::Screen& screen, const Simulation& game);

private:
    void say(kit::Screen& screen, const std::string& words);

    skiff::Group bubble_;
    int sign_ = -1;
    int ticksLeft_ = 0;
};

} // namespace platformer
