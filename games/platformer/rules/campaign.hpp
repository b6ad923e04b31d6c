#pragma once

#include "platformer/rules/level.hpp"

#include <skiff/core/strings.hpp>

#include <array>
#include <string>
#include <string_view>

namespace platformer {

/// The levels in order. A level's name is its file's, and the key of its title and of its saved record, so
/// the order can change without losing anything.
inline constexpr std::array<std::string_view, 12> campaign{
    "first-steps", "thorns",  "springtime", "beetle-hill", "chimneys", "ferries",
    "heavy-going", "cave-in", "bee-line",   "slingshot",   "sawmill",  "summit"};

/// The look that a level's map names, which is wanted before that has loaded.
constexpr Biome biomeOf(std::size_t level) {
    return static_cast<Biome>(level / 4);
}

/// Where a level's map is among the game's assets.
inline std::string mapPath(std::string_view level) {
    return skiff::concat("platformer/levels/", level, ".tmx");
}

} // namespace platformer
