#pragma once

#include <chrono>

namespace skiff {

using namespace std::chrono_literals;

/// A span of game time. Write `150ms` or `2s`; `count()` gives seconds.
using Duration = std::chrono::duration<double>;

/// The simulation steps this many times a second, whatever the display does.
inline constexpr int ticksPerSecond = 60;

/// The length of one tick, for turning speeds in units a second into steps.
inline constexpr float tickSeconds = 1.0F / ticksPerSecond;

/// The time that `count` ticks take.
constexpr Duration ticks(double count) {
    return Duration(count / ticksPerSecond);
}

/// The nearest whole number of ticks: none for a negative time, and at most a billion.
constexpr int toTicks(Duration time) {
    const double halves = time.count() * ticksPerSecond * 2;
    return halves > 2e9 ? 1'000'000'000 : (halves > 0 ? (static_cast<int>(halves) + 1) / 2 : 0);
}

} // namespace skiff
