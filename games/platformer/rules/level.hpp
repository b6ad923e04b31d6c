#pragma once

#include <skiff/core/result.hpp>
#include <skiff/formats/tile_map.hpp>
#include <skiff/physics/world.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace platformer {

/// The collision layers of a level's world.
namespace layer {
inline constexpr skiff::Layers ground = 1;
inline constexpr skiff::Layers spikes = 2;
inline constexpr skiff::Layers hero = 4;
inline constexpr skiff::Layers crate = 8;
inline constexpr skiff::Layers beetle = 16;
} // namespace layer

enum class Biome : std::uint8_t { Meadow, Cavern, Peaks };

/// The name of a biome, in maps and in the names of its pictures.
std::string_view nameOf(Biome biome);

/// Switches and gates come in this many colours.
inline constexpr int channelCount = 3;

/// One object of a level, as the map describes it.
struct Thing {
    enum Kind : std::uint8_t {
        // clang-format off
        Start, Goal, Checkpoint, Coin, Spring, Crate, Switch, Gate, Platform, Crumble, Beetle, Bee, Saw, Sign,
        // clang-format on
    };

    /// There and back; round the ellipse that `travel` spans; or out like a catapult and slowly back.
    enum class Path : std::uint8_t { Line, Circle, Dash };

    Kind kind = Coin;
    /// Where it starts.
    skiff::Rect box;
    /// How far a platform, bee, saw or gate goes.
    skiff::Vec2 travel;
    /// The time of a round trip, or for which a switch stays on after it is let go.
    int ticks = 0;
    /// How far into its round trip it starts, from 0 to 1.
    float phase = 0;
    Path path = Path::Line;
    int channel = 0;
    /// What a sign says.
    std::string text;

    /// How far a platform, bee or saw is from `box` after `tick` ticks.
    skiff::Vec2 offsetAt(int tick) const;
};

/// All of a level that never changes.
struct Level {
    Biome biome = Biome::Meadow;
    skiff::Rect bounds;
    /// The middle of the hero's feet.
    skiff::Vec2 start;
    /// The time to beat; 0 if there is none.
    int parTicks = 0;
    int coinCount = 0;
    std::vector<Thing> things;
    /// The tiles, with nothing in them yet.
    skiff::World terrain;
};

/// The tiles of a layer that the hero can stand on; none for a layer that is only for show.
skiff::TileGrid groundOf(const skiff::TileMap& map, const skiff::MapLayer& layer);

/// The level that a map describes. Fails, naming `fileName`, the object and the cause, if the map has no
/// start or goal, has over 1,000 things or 16 solid layers, or is over 100,000 pixels across.
skiff::Result<Level> readLevel(const skiff::TileMap& map, std::string_view fileName);

} // namespace platformer
