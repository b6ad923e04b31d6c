#pragma once

#include <skiff/core/vec2.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace skiff {

/// What one player does in one tick, in six bytes, for rules that are plain values. `Player::sample` makes
/// one.
struct PlayerInput {
    /// A bit for each action, from the lowest.
    std::uint16_t buttons = 0;
    /// The x and y of two sticks, from -127 to 127.
    std::array<std::int8_t, 4> axes{};

    /// By its place in the list of actions, from 0 to 15.
    constexpr bool down(int action) const { return (buttons >> (action & 15) & 1) != 0; }
    /// The first or the second stick.
    constexpr Vec2 stick(int index = 0) const {
        const std::size_t x = index == 0 ? 0 : 2;
        return Vec2{static_cast<float>(axes[x]), static_cast<float>(axes[x + 1])} / 127;
    }

    friend constexpr bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

} // namespace skiff
