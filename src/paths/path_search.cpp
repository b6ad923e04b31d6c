#include <skiff/paths/path_search.hpp>

#include "paths/lattice.hpp"

#include <bit>

namespace skiff {

using detail::PathAccess;

namespace {

/// A goal far outside the grid counts as this far, so that no estimate overflows.
constexpr int furthestGoal = 100'000;

struct Waypoint {
    Vec2 place;
    int cost;
};

std::vector<Waypoint> waypointsOf(const PathGrid& grid, std::span<const Vec2i> path) {
    std::vector<Waypoint> points;
    for (const Vec2i cell : path) points.push_back({grid.centerOf(cell), grid.cost(cell)});
    return points;
}

std::vector<Vec2> pulledTaut(const PathGrid& grid, const std::vector<Waypoint>& points, float radius) {
    const auto isShortcut = [&](std::size_t from, std::size_t to) {
        if (to >= points.size()) return false;
        const int dearest = detail::dearestAlong(grid, points[from].place, points[to].place, radius);
        return dearest != impassable &&
               std::ranges::all_of(std::span(points).subspan(from, to - from + 1),
                                   [dearest](const Waypoint& point) { return point.cost >= dearest; });
    };
    std::vector<Vec2> corners;
    for (std::size_t from = 0; from < points.size();) {
        const Vec2 place = points[from].place;
        // Where shortcuts are refused, as along the edge of dear ground, a straight run is still one line.
        const std::size_t count = corners.size();
        if (count >= 2 &&
            normalized(corners[count - 1] - corners[count - 2]) == normalized(place - corners[count - 1]))
            corners.pop_back();
        if (corners.empty() || corners.back() != place) corners.push_back(place);
        // Leaps that double and then halve find a far point in sight without trying each.
        std::size_t to = from + 1;
        std::size_t leap = 1;
        for (; isShortcut(from, to + leap); leap *= 2) to += leap;
        for (leap /= 2; leap > 0; leap /= 2) to += isShortcut(from, to + leap) ? leap : 0;
        from = to;
    }
    return corners;
}

} // namespace

void PathSearch::start(const PathGrid& grid, Vec2i from, Vec2i to, const PathOptions& options) {
    lattice_ = PathAccess::lattice(grid);
    gridHash_ = grid.hash();
    from_ = from;
    const Vec2i low = lattice_.first - Vec2i{furthestGoal, furthestGoal};
    const Vec2i high = lattice_.first + lattice_.size + Vec2i{furthestGoal, furthestGoal};
    to_ = {std::clamp(to.x, low.x, high.x), std::clamp(to.y, low.y, high.y)};
    options_ = options;
    path_.clear();
    cost_ = 0;
    done_ = !detail::holdsCell(lattice_, from) || !(grid.passable(to) || options.orNearest || from == to);
    if (done_) return;

    if (++search_ == 0) {
        visits_.clear();
        search_ = 1;
    }
    visits_.resize(static_cast<std::size_t>(lattice_.size.x) * static_cast<std::size_t>(lattice_.size.y));
    nearest_ = detail::indexOfCell(lattice_, from);
    nearestGap_ = detail::openLength(
        lattice_, detail::toLattice(lattice_, to_) - detail::toLattice(lattice_, from), options.diagonals);
    visits_[static_cast<std::size_t>(nearest_)] = {0, search_, 0, false};
    const std::uint32_t estimate = nearestGap_ * PathAccess::cheapest(grid);
    frontier_.reset(estimate,
                    detail::diagonalLength * (PathAccess::dearest(grid) + PathAccess::cheapest(grid)));
    frontier_.push(estimate, nearest_);
}

bool PathSearch::run(const PathGrid& grid, int steps) {
    if (!done_ && (grid.hash() != gridHash_ || PathAccess::lattice(grid) != lattice_))
        start(grid, from_, to_, options_);
    const auto* cells = PathAccess::cells(grid);
    Visit* visits = visits_.data();
    const std::uint32_t cheapest = PathAccess::cheapest(grid);
    const unsigned allowed = options_.diagonals || lattice_.hexagonal ? 0xff : 0x0f;
    const Vec2i goal = detail::toLattice(lattice_, to_);
    while (!done_ && steps > 0) {
        if (frontier_.empty()) {
            done_ = true;
            if (options_.orNearest) finish(nearest_);
            break;
        }
        const int index = frontier_.pop();
        if (visits[index].closed) continue;
        visits[index].closed = true;
        --steps;

        const Vec2i apart = goal - detail::toLattice(lattice_, detail::cellOfIndex(lattice_, index));
        if (const std::uint32_t gap = detail::openLength(lattice_, apart, options_.diagonals);
            gap < nearestGap_) {
            nearestGap_ = gap;
            nearest_ = index;
        }
        if (apart == Vec2i{}) finish(index);
        const std::uint32_t soFar = visits[index].cost;
        const auto& strides = lattice_.strides[cells[index].parity];
        for (unsigned exits = soFar < detail::dearestWay ? cells[index].exits & allowed : 0; exits != 0;
             exits &= exits - 1) {
            const int way = std::countr_zero(exits);
            const int next = index + strides[static_cast<std::size_t>(way)];
            const std::uint32_t cost = soFar + cells[next].cost * detail::lengthOfWay(lattice_, way);
            if (visits[next].search == search_ && visits[next].cost <= cost) continue;
            visits[next] = {cost, search_, static_cast<std::uint8_t>(way), false};
            const Vec2i rest = apart - detail::latticeWays[static_cast<std::size_t>(way)];
            frontier_.push(cost + detail::openLength(lattice_, rest, options_.diagonals) * cheapest, next);
        }
    }
    return done_;
}

void PathSearch::finish(int end) {
    done_ = true;
    cost_ = static_cast<float>(visits_[static_cast<std::size_t>(end)].cost) / detail::straightLength;
    path_.push_back(detail::cellOfIndex(lattice_, end));
    while (path_.back() != from_) {
        const Visit& visit = visits_[static_cast<std::size_t>(detail::indexOfCell(lattice_, path_.back()))];
        path_.push_back(detail::neighbourOf(lattice_, path_.back(), visit.way ^ 1));
    }
    std::ranges::reverse(path_);
}

std::vector<Vec2i> findPath(const PathGrid& grid, Vec2i from, Vec2i to, const PathOptions& options) {
    PathSearch search;
    search.start(grid, from, to, options);
    search.run(grid);
    return search.path();
}

std::vector<Vec2> smoothPath(const PathGrid& grid, std::span<const Vec2i> path, float radius) {
    return pulledTaut(grid, waypointsOf(grid, path), radius);
}

std::vector<Vec2> findRoute(const PathGrid& grid, Vec2 from, Vec2 to, float radius,
                            const PathOptions& options) {
    const std::vector<Vec2i> path = findPath(grid, grid.cellAt(from), grid.cellAt(to), options);
    if (path.empty()) return {};
    std::vector<Waypoint> points = waypointsOf(grid, path);
    points.insert(points.begin(), {from, points.front().cost});
    if (path.back() == grid.cellAt(to)) points.push_back({to, points.back().cost});
    return pulledTaut(grid, points, radius);
}

} // namespace skiff
