#include "paths/lattice.hpp"

#include <cmath>

namespace skiff::detail {
namespace {

/// A map whose columns are shifted is one whose rows are, turned over.
Vec2i asRows(const Lattice& lattice, Vec2i cell) {
    return lattice.staggerColumns ? Vec2i{cell.y, cell.x} : cell;
}

} // namespace

// Counted in half cells, a step along either axis goes one row down, and one half to the right or to the
// left.
Vec2i staggeredToLattice(const Lattice& lattice, Vec2i cell) {
    const auto [column, row] = asRows(lattice, cell);
    const int even = lattice.staggerEven ? 1 : 0;
    const int halves = 2 * column + ((row & 1) ^ even) - even;
    return {(row + halves) / 2, (row - halves) / 2};
}

Vec2i staggeredFromLattice(const Lattice& lattice, Vec2i place) {
    return asRows(lattice, {(place.x - place.y + (lattice.staggerEven ? 1 : 0)) >> 1, place.x + place.y});
}

Vec2 alongLattice(const Lattice& lattice, Vec2 point) {
    const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
    const Vec2 away = point - lattice.origin;
    return Vec2{cross(away, lattice.down), cross(lattice.across, away)} / cross(lattice.across, lattice.down);
}

Vec2i cellOfPoint(const Lattice& lattice, Vec2 point) {
    constexpr float furthest = 1e8F;
    const auto floorOf = [](float value) {
        return std::floor(value > -furthest ? std::min(value, +furthest) : -furthest);
    };
    const Vec2 along = alongLattice(lattice, point);
    Vec2 place{floorOf(along.x), floorOf(along.y)};
    if (lattice.hexagonal) {
        // A hexagon takes two corners off its rhombus, and gives it parts of its neighbours'.
        const Vec2 off = along - place - Vec2{0.5F, 0.5F};
        const bool byX = std::fabs(off.x) > std::fabs(off.y);
        const float lean = byX ? 2 * off.x + off.y : 2 * off.y + off.x;
        if (std::fabs(lean) > 1) (byX ? place.x : place.y) += lean > 0 ? 1 : -1;
    }
    return fromLattice(lattice, {static_cast<int>(place.x), static_cast<int>(place.y)});
}

Vec2 middleOfCell(const Lattice& lattice, Vec2i cell) {
    const Vec2 place = toVec2(toLattice(lattice, cell)) + Vec2{0.5F, 0.5F};
    return lattice.origin + lattice.across * place.x + lattice.down * place.y;
}

} // namespace skiff::detail
