#pragma once

#include <skiff/core/grid.hpp>
#include <skiff/physics/body.hpp>

#include <cstdint>
#include <vector>

namespace skiff {

/// One solid piece: a box, perhaps with a sloping top. `rise` and `oneWay` are as in BodyOptions.
struct Collider {
    Rect box{};
    float rise = 0;
    bool oneWay = false;

    friend constexpr bool operator==(const Collider&, const Collider&) = default;
};

/// A layer of solid tiles. A World holds it as one static body, and its copies share the tiles.
struct TileGrid {
    /// The top-left corner of cell (0, 0), in game units.
    Vec2 position{};
    Vec2 tileSize{32, 32};
    /// The kind of tile in each cell; 0 is empty.
    Grid<std::uint16_t> cells{};
    /// The pieces of each kind of tile, in game units from the cell's top-left corner. A kind past the end of
    /// this list fills its cell.
    std::vector<std::vector<Collider>> kinds{};
    /// As in BodyOptions.
    Layers layers = 1;
    int value = 0;
};

} // namespace skiff
