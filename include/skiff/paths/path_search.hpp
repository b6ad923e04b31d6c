#pragma once

#include <skiff/paths/frontier.hpp>
#include <skiff/paths/path_grid.hpp>

#include <span>

namespace skiff {

struct PathOptions {
    /// Whether a way may go diagonally. It never cuts a corner. Hexagons always have six neighbours.
    bool diagonals = true;
    /// If the goal cannot be reached, go as near to it as possible.
    bool orNearest = false;
};

/// The cheapest way, as cells from `from` to `to` with both included; empty if there is none. `from` may be
/// impassable.
std::vector<Vec2i> findPath(const PathGrid& grid, Vec2i from, Vec2i to, const PathOptions& options = {});

/// A path as few straight lines: its corners, in game units. A square that reaches `radius` from its middle
/// clears the walls along each shortcut, and no shortcut crosses dearer ground than the stretch that it
/// replaces.
std::vector<Vec2> smoothPath(const PathGrid& grid, std::span<const Vec2i> path, float radius = 0);

/// Both of those, between two points in game units, which are the result's ends.
std::vector<Vec2> findRoute(const PathGrid& grid, Vec2 from, Vec2 to, float radius = 0,
                            const PathOptions& options = {});

/// `findPath` a few steps at a time. A copyable value, which reuses its memory from one search to the next.
class PathSearch {
public:
    /// Drops any search in progress, and begins another.
    void start(const PathGrid& grid, Vec2i from, Vec2i to, const PathOptions& options = {});
    /// Looks at up to `steps` more cells, and returns `done()`. If the grid has changed since the last call,
    /// the search begins anew.
    bool run(const PathGrid& grid, int steps = allSteps);

    /// Also true before the first `start`.
    bool done() const { return done_; }
    /// As from `findPath`, once it is done.
    const std::vector<Vec2i>& path() const { return path_; }
    /// What the path costs: the sum of the cells that it enters, with 17/12 of each that it enters
    /// diagonally.
    float cost() const { return cost_; }

private:
    struct Visit {
        std::uint32_t cost = 0;
        /// The search that the rest belongs to.
        std::uint16_t search = 0;
        /// By which it was entered.
        std::uint8_t way = 0;
        bool closed = false;
    };

    void finish(int end);

    detail::Lattice lattice_;
    std::uint64_t gridHash_ = 0;
    Vec2i from_;
    Vec2i to_;
    PathOptions options_;
    std::vector<Visit> visits_;
    std::uint16_t search_ = 0;
    detail::Frontier frontier_;
    int nearest_ = 0;
    std::uint32_t nearestGap_ = 0;
    bool done_ = true;
    std::vector<Vec2i> path_;
    float cost_ = 0;
};

} // namespace skiff
