#pragma once

#include <skiff/formats/tile_map.hpp>
#include <skiff/physics/tile_grid.hpp>

#include <span>

namespace skiff::detail::physics {

/// An object's outline from its position, before its rotation, with at most 128 corners.
std::vector<Vec2> cornersOfShape(const MapObject& shape);

/// Brings a grid that `solidTiles` made up to date with one cell of its layer, which must hold that cell.
/// True if the grid had to grow.
bool followEdit(TileGrid& grid, const TileMap& map, const MapLayer& layer, Vec2i cell);

/// The pieces in a cell; none outside the grid. One that fills its cell is put in `whole`.
std::span<const Collider> piecesIn(const TileGrid& grid, Vec2i cell, Collider& whole);

} // namespace skiff::detail::physics
