#pragma once

#include "input/event.hpp"

#include <utility>

namespace skiff::detail {

/// Keeps the second tap of a double tap from landing on whatever the first one uncovered or brought up.
class TapGuard {
public:
    /// What was under the latest tap has gone, or is covered.
    void arm() { armed_ = true; }

    /// Takes an event of any type, and makes a press that repeats that tap into a cancelled one.
    void filter(Event& event, int tick) {
        constexpr int echoTicks = 24;
        constexpr float echoPoints = 32;
        if (event.type == Event::PointerDown && armed_ && tick - tappedAt_ <= echoTicks &&
            distance(event.a, tap_) <= echoPoints) {
            event.type = Event::PointerCancel;
            swallowing_ = true;
        } else if (event.type == Event::PointerUp && !std::exchange(swallowing_, false)) {
            tap_ = event.a;
            tappedAt_ = tick;
            armed_ = false;
        }
    }

private:
    Vec2 tap_;
    int tappedAt_ = -1000;
    bool armed_ = false;
    bool swallowing_ = false;
};

} // namespace skiff::detail
