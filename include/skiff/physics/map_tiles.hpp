#pragma once

#include <skiff/core/function.hpp>
#include <skiff/formats/tile_map.hpp>
#include <skiff/physics/tile_grid.hpp>

namespace skiff {

/// A tile layer as solid tiles, in any orientation. Flips and turns are followed.
///
/// A tile is solid where its collision shapes are, and along its polylines. One with no shapes fills its
/// cell, be that a box, a diamond or a hexagon. The property `oneWay` on a shape, tile or layer makes one-way
/// platforms.
///
/// Tiles whose kind fails `isSolid` are left out; by default, those whose property `solid` is false.
///
/// The grid is a copy. Given to a view or one of its layers, it goes on to follow the view's `setTile`.
TileGrid solidTiles(const TileMap& map, const MapLayer& layer,
                    const Function<bool(const TileKind&)>& isSolid = {});

} // namespace skiff
