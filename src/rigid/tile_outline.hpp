#pragma once

#include <skiff/physics/tile_grid.hpp>

namespace skiff::detail::rigid {

/// A stretch of the outline of solid tiles, in the grid's coordinates. The solid lies to its right on the
/// screen.
struct OutlineEdge {
    /// Where the outline comes from and where it goes on to, which is what keeps bodies from catching on
    /// seams.
    Vec2 before;
    Vec2 from;
    Vec2 to;
    Vec2 after;
};

/// The parts of a grid's outline that belong to a block of `size` cells. Edges between two solids are left
/// out, and those in one line are joined. A one-way piece has only its top.
std::vector<OutlineEdge> outlineOf(const TileGrid& grid, Vec2i first, Vec2i size);

/// The top-left corner of a cell.
Vec2 cornerOfTile(const TileGrid& grid, Vec2i cell);

} // namespace skiff::detail::rigid
