#pragma once

#include <skiff/physics/tile_grid.hpp>

#include <vector>

namespace skiff::detail::physics {

/// Adds colliders that together are the polygon, which may be concave. It is cut upright at each corner, so a
/// piece's top and bottom are parts of its edges.
void addPolygonPieces(std::vector<Vec2> corners, bool oneWay, std::vector<Collider>& pieces);

} // namespace skiff::detail::physics
