#pragma once

#include <skiff/core/function.hpp>
#include <skiff/formats/tile_map.hpp>
#include <skiff/physics/tile_grid.hpp>

namespace skiff {

/// A tile layer of an orthogonal map as solid tiles; for any other, an empty grid. Flips are followed.
///
/// A tile with no collision shapes fills its cell. A polygon with a level bottom and one sloping top edge is
/// a slope, points and polylines are left out, and any other shape counts as the box around it. The property
/// `oneWay` on a shape, tile or layer makes one-way platforms.
///
/// Tiles whose kind fails `isSolid` are left out; by default, those whose property `solid` is false.
TileGrid solidTiles(const TileMap& map, const MapLayer& layer,
                    const Function<bool(const TileKind&)>& isSolid = {});

} // namespace skiff
