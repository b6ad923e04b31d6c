#pragma once

#include "platform/host.hpp"

#include <skiff/core/random.hpp>

#include <array>

namespace skiff::detail {

/// A player who does things at random, but only things that a real host could report.
class Monkey {
public:
    Monkey(std::uint64_t seed, Vec2 window) : random_(seed ^ 0x6d6f6e6b6579U), window_(window) {}

    /// Posts the events of one tick.
    void act(platform::Client& client);
    /// The size that it last gave the window.
    Vec2 window() const { return window_; }

private:
    struct Finger {
        bool down = false;
        int button = 0;
        Vec2 position;
    };

    Vec2 anywhere();
    void usePointer(platform::Client& client);
    void useKey(platform::Client& client);
    void fumble(platform::Client& client);
    void disturb(platform::Client& client);

    Random random_;
    Vec2 window_;
    /// The mouse, then two fingers.
    std::array<Finger, 3> pointers_;
    /// Where a finger last lifted, and in how many ticks it taps there again.
    Vec2 echo_;
    int echoIn_ = 0;
    int heldKey_ = 0;
    int heldPad_ = -1;
};

} // namespace skiff::detail
