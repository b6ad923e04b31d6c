#pragma once

#include <skiff/core/grid.hpp>
#include <skiff/physics/body.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace skiff {

/// One solid piece: a box, perhaps with a sloping top or bottom. `rise` and `oneWay` are as in BodyOptions.
struct Collider {
    Rect box{};
    float rise = 0;
    bool oneWay = false;
    /// Makes the bottom a slope: how much higher its right end is than its left. It must not cross the top.
    float bottomRise = 0;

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

    /// \name For grids that are not orthogonal
    /// @{
    /// From a cell to the next in its row, and to the next in its column. Left at zero, they are the sides of
    /// `tileSize`.
    Vec2 columnStep{};
    Vec2 rowStep{};
    /// Added to the places of cells in odd columns, and in odd rows.
    Vec2 oddColumnShift{};
    Vec2 oddRowShift{};
    /// @}

    /// What `solidTiles` made it from, so that it can follow `TileMapView::setTile`.
    struct Source {
        std::string layer{};
        /// The map's cell that is this grid's (0, 0).
        Vec2i firstCell{};
        /// By `Tile::id`, 1 for the kinds that are solid. Empty if the grid follows no layer.
        std::vector<std::uint8_t> solid{};
    } source{};
};

} // namespace skiff
