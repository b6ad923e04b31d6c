#pragma once

#include <skiff/paths/path_grid.hpp>

namespace skiff {

/// Whether the line between two points, in game units, touches no impassable cell, not even at a corner. With
/// a `radius`, whether a square that reaches so far from its middle could go along it.
bool lineOfSight(const PathGrid& grid, Vec2 from, Vec2 to, float radius = 0);

/// The cells within `range` cells that can be seen from one, row by row, with itself and the walls that bound
/// the view. Of two passable cells, each sees the other or neither does.
std::vector<Vec2i> fieldOfView(const PathGrid& grid, Vec2i from, int range);

} // namespace skiff
