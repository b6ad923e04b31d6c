#pragma once

#include "core/transform.hpp"

#include <skiff/formats/tile_map.hpp>

namespace skiff::detail {

/// The grid of a staggered or hexagonal map.
struct Stagger {
    Vec2 tile;
    /// From one column and row to the next.
    Vec2 step;
};

Stagger staggerOf(const TileMap& map);

inline bool isStaggered(const TileMap& map) {
    return map.orientation == TileMap::Orientation::Staggered ||
           map.orientation == TileMap::Orientation::Hexagonal;
}

/// True for the cells of a staggered or hexagonal map that are moved right or down by half a tile.
inline bool isShifted(const TileMap& map, Vec2i cell) {
    return (((map.staggerColumns ? cell.x : cell.y) & 1) != 0) != map.staggerEven;
}

/// Where a step of one cell along the columns and one down the rows leads, on an isometric or oblique map.
Transform slantOf(const TileMap& map);

/// Where the same steps lead on an isometric grid of such cells, from the `top` corner of its first cell.
inline Transform isometricGrid(Vec2 cell, Vec2 top) {
    return {cell / 2, Vec2{-cell.x, cell.y} / 2, top};
}

} // namespace skiff::detail
