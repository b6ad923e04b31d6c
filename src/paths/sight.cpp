#include <skiff/paths/sight.hpp>

#include "core/sort.hpp"
#include "paths/lattice.hpp"

#include <cmath>
#include <span>

namespace skiff {

using detail::Lattice;
using detail::PathAccess;

namespace {

/// In cells. A line is this thick, so that it cannot slip between two corners, and a square this much
/// smaller, so that it fits a passage of its own width.
constexpr float sightHair = 1.0F / 512;

/// Calls `visit` with the cells that a square touches along a line, row by row, for as long as it returns
/// true.
template <class Visit>
bool allSquaresAlong(const Lattice& lattice, Vec2 from, Vec2 to, float radius, Visit visit) {
    const Vec2 right = detail::alongLattice(lattice, lattice.origin + Vec2{radius, 0});
    const Vec2 below = detail::alongLattice(lattice, lattice.origin + Vec2{0, radius});
    const Vec2 half{std::max(std::fabs(right.x) + std::fabs(below.x) - sightHair, sightHair),
                    std::max(std::fabs(right.y) + std::fabs(below.y) - sightHair, sightHair)};
    Vec2 top = detail::alongLattice(lattice, from);
    Vec2 bottom = detail::alongLattice(lattice, to);
    if (bottom.y < top.y) std::swap(top, bottom);
    const auto xAt = [&](float y, float level) {
        return bottom.y > top.y
                   ? top.x + (bottom.x - top.x) * std::clamp((y - top.y) / (bottom.y - top.y), 0.0F, 1.0F)
                   : level;
    };
    for (int row = toCell(top - half).y, last = toCell(bottom + half).y; row <= last; ++row) {
        const float a = xAt(static_cast<float>(row) - half.y, top.x);
        const float b = xAt(static_cast<float>(row + 1) + half.y, bottom.x);
        const Vec2i ends = toCell({std::min(a, b) - half.x, std::max(a, b) + half.x});
        for (int column = ends.x; column <= ends.y; ++column) {
            if (!visit(detail::fromLattice(lattice, {column, row}))) return false;
        }
    }
    return true;
}

/// The same for hexagons, which are found by sampling the square's way.
template <class Visit>
bool allHexagonsAlong(const Lattice& lattice, Vec2 from, Vec2 to, float radius, Visit visit) {
    const float stride = length(lattice.across) / 16;
    const int steps = toCell({distance(from, to) / stride, 0}).x + 1;
    const int rings = radius > 0 ? toCell({radius / stride / 4, 0}).x + 1 : 0;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 at = (from * static_cast<float>(steps - step) + to * static_cast<float>(step)) /
                        static_cast<float>(steps);
        for (int y = -rings; y <= rings; ++y) {
            for (int x = -rings; x <= rings; ++x) {
                const Vec2 aside = toVec2({x, y}) * (radius / static_cast<float>(std::max(rings, 1)));
                if (!visit(detail::cellOfPoint(lattice, at + aside))) return false;
            }
        }
    }
    return true;
}

/// Shadowcasting, a quarter of the view at a time. A cell is seen when its middle is in the light, which is
/// what makes sight mutual.
class Shadowcaster {
public:
    Shadowcaster(const PathGrid& grid, Vec2i from, int range, std::vector<Vec2i>& seen)
        : grid_(grid), eye_(detail::toLattice(PathAccess::lattice(grid), from)), range_(range), seen_(seen) {}

    void scan(Vec2i ahead) {
        beams_.push_back({1, {-1, 1}, {1, 1}});
        while (!beams_.empty()) {
            const Beam beam = beams_.back();
            beams_.pop_back();
            if (beam.depth <= range_) scanRow(beam, ahead);
        }
    }

private:
    /// Cells aside for cells ahead, as a fraction.
    struct Slope {
        std::int64_t aside;
        std::int64_t ahead;
    };

    struct Beam {
        int depth;
        Slope left;
        Slope right;
    };

    static int floorOf(std::int64_t over, std::int64_t under) {
        return static_cast<int>(over / under - (over % under < 0 ? 1 : 0));
    }

    void scanRow(Beam beam, Vec2i ahead) {
        const Lattice& lattice = PathAccess::lattice(grid_);
        const std::int64_t depth = beam.depth;
        const int first = floorOf(2 * depth * beam.left.aside + beam.left.ahead, 2 * beam.left.ahead);
        const int last = -floorOf(beam.right.ahead - 2 * depth * beam.right.aside, 2 * beam.right.ahead);
        bool lit = false;
        for (int aside = first; aside <= last; ++aside) {
            const Vec2i cell =
                detail::fromLattice(lattice, eye_ + ahead * beam.depth + Vec2i{ahead.y, ahead.x} * aside);
            const bool open = grid_.passable(cell);
            const Slope edge{2 * aside - 1, 2 * depth};
            if (open && !lit && aside > first) beam.left = edge;
            if (!open && lit) beams_.push_back({beam.depth + 1, beam.left, edge});
            lit = open;
            const bool inBeam = aside * beam.left.ahead >= depth * beam.left.aside &&
                                aside * beam.right.ahead <= depth * beam.right.aside;
            const bool inRange = depth * depth + std::int64_t{aside} * aside <= range_ * (range_ + 1);
            if ((inBeam || !open) && inRange && detail::holdsCell(lattice, cell)) seen_.push_back(cell);
        }
        if (lit) beams_.push_back({beam.depth + 1, beam.left, beam.right});
    }

    const PathGrid& grid_;
    Vec2i eye_;
    std::int64_t range_;
    std::vector<Vec2i>& seen_;
    std::vector<Beam> beams_;
};

void addHexagonsInView(const PathGrid& grid, Vec2i from, int range, std::vector<Vec2i>& seen) {
    const Lattice& lattice = PathAccess::lattice(grid);
    const Vec2i end = lattice.first + lattice.size;
    range = std::min(range, lattice.size.x + lattice.size.y);
    for (int y = std::max(from.y - range, lattice.first.y); y <= std::min(from.y + range, end.y - 1); ++y) {
        for (int x = std::max(from.x - range, lattice.first.x); x <= std::min(from.x + range, end.x - 1);
             ++x) {
            const Vec2i cell{x, y};
            const Vec2i apart = detail::toLattice(lattice, cell) - detail::toLattice(lattice, from);
            if (detail::openLength(lattice, apart, true) / detail::straightLength >
                static_cast<unsigned>(range))
                continue;
            const auto isClear = [&](Vec2i met) { return met == from || met == cell || grid.passable(met); };
            if (allHexagonsAlong(lattice, grid.centerOf(from), grid.centerOf(cell), 0, isClear))
                seen.push_back(cell);
        }
    }
}

} // namespace

int detail::dearestAlong(const PathGrid& grid, Vec2 from, Vec2 to, float radius) {
    if (!grid.passable(grid.cellAt(from)) || !grid.passable(grid.cellAt(to))) return impassable;
    const Lattice& lattice = PathAccess::lattice(grid);
    radius = radius > 0 ? std::min(radius, 1e6F * length(lattice.across)) : 0;
    int dearest = impassable;
    const auto visit = [&](Vec2i cell) {
        dearest = std::max(dearest, grid.cost(cell));
        return grid.passable(cell);
    };
    const bool clear = lattice.hexagonal ? allHexagonsAlong(lattice, from, to, radius, visit)
                                         : allSquaresAlong(lattice, from, to, radius, visit);
    return clear ? dearest : impassable;
}

bool lineOfSight(const PathGrid& grid, Vec2 from, Vec2 to, float radius) {
    return detail::dearestAlong(grid, from, to, radius) != impassable;
}

std::vector<Vec2i> fieldOfView(const PathGrid& grid, Vec2i from, int range) {
    const Lattice& lattice = PathAccess::lattice(grid);
    if (!detail::holdsCell(lattice, from) || range < 0) return {};
    std::vector<Vec2i> seen{from};
    if (lattice.hexagonal) {
        addHexagonsInView(grid, from, range, seen);
    } else {
        Shadowcaster caster(grid, from, range, seen);
        for (const Vec2i ahead : std::span(detail::latticeWays).first(4)) caster.scan(ahead);
    }
    detail::sortItems(seen, [](Vec2i a, Vec2i b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
    return seen;
}

} // namespace skiff
