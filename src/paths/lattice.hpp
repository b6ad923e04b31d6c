#pragma once

#include <skiff/paths/path_grid.hpp>

#include <algorithm>
#include <cstdlib>

namespace skiff::detail {

/// The steps from a place of a lattice. The first four are along its axes, and a hexagon has the first six.
/// `way ^ 1` is the opposite one.
inline constexpr std::array<Vec2i, 8> latticeWays{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}};

/// Lengths are whole, so that sums are exact. 17/12 is within 0.2% of the square root of two.
inline constexpr std::uint32_t straightLength = 12;
inline constexpr std::uint32_t diagonalLength = 17;
/// A way that costs more is given up, which leaves room in 32 bits for an estimate of the rest.
inline constexpr std::uint32_t dearestWay = 1U << 31;

inline std::uint32_t lengthOfWay(const Lattice& lattice, int way) {
    return way < 4 || lattice.hexagonal ? straightLength : diagonalLength;
}

inline bool holdsCell(const Lattice& lattice, Vec2i cell) {
    return cell.x >= lattice.first.x && cell.y >= lattice.first.y &&
           cell.x < lattice.first.x + lattice.size.x && cell.y < lattice.first.y + lattice.size.y;
}
inline int indexOfCell(const Lattice& lattice, Vec2i cell) {
    return (cell.y - lattice.first.y) * lattice.size.x + (cell.x - lattice.first.x);
}
inline Vec2i cellOfIndex(const Lattice& lattice, int index) {
    return lattice.first + Vec2i{index % lattice.size.x, index / lattice.size.x};
}

Vec2i staggeredToLattice(const Lattice& lattice, Vec2i cell);
Vec2i staggeredFromLattice(const Lattice& lattice, Vec2i place);
inline Vec2i toLattice(const Lattice& lattice, Vec2i cell) {
    return lattice.staggered ? staggeredToLattice(lattice, cell) : cell;
}
inline Vec2i fromLattice(const Lattice& lattice, Vec2i place) {
    return lattice.staggered ? staggeredFromLattice(lattice, place) : place;
}
inline Vec2i neighbourOf(const Lattice& lattice, Vec2i cell, int way) {
    return fromLattice(lattice, toLattice(lattice, cell) + latticeWays[static_cast<std::size_t>(way)]);
}

/// A point in game units, measured along the lattice's axes.
Vec2 alongLattice(const Lattice& lattice, Vec2 point);
/// Cells are kept within 200 million of zero, so that sums of a few fit.
Vec2i cellOfPoint(const Lattice& lattice, Vec2 point);
Vec2 middleOfCell(const Lattice& lattice, Vec2i cell);

/// The length of the shortest way between two places that are `apart`, on open ground.
inline std::uint32_t openLength(const Lattice& lattice, Vec2i apart, bool diagonals) {
    const auto x = static_cast<std::uint32_t>(std::abs(apart.x));
    const auto y = static_cast<std::uint32_t>(std::abs(apart.y));
    if (lattice.hexagonal)
        return (x + y + static_cast<std::uint32_t>(std::abs(apart.x + apart.y))) / 2 * straightLength;
    return straightLength * (x + y) -
           (diagonals ? (2 * straightLength - diagonalLength) * std::min(x, y) : 0);
}

/// What the searches read of a grid.
struct PathAccess {
    static const Lattice& lattice(const PathGrid& grid) { return grid.lattice_; }
    static const auto* cells(const PathGrid& grid) { return grid.cells_.data(); }
    static std::uint32_t cheapest(const PathGrid& grid) { return static_cast<std::uint32_t>(grid.cheapest_); }
    static std::uint32_t dearest(const PathGrid& grid) { return static_cast<std::uint32_t>(grid.dearest_); }
};

/// The highest cost of the cells that a square touches on its way along a line; `impassable` if one is.
int dearestAlong(const PathGrid& grid, Vec2 from, Vec2 to, float radius);

} // namespace skiff::detail
