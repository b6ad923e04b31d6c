#pragma once

#include <skiff/paths/frontier.hpp>
#include <skiff/paths/path_grid.hpp>

#include <initializer_list>
#include <span>

namespace skiff {

/// The way from everywhere to the nearest of some goals, so that one search steers any number of bodies. A
/// copyable value.
///
///     flow.update(ground, {hero.position()});
///     physics.setVelocity(foe, flow.direction(foe.position()) * 60);
class FlowField {
public:
    /// Call it in every tick: it searches only when a goal is in another cell or the grid has changed. It
    /// looks at up to `steps` cells and goes on at the next call, while the last whole field still steers.
    /// Returns whether the field is up to date. Goals are in game units, and the first 65,535 count.
    bool update(const PathGrid& grid, std::span<const Vec2> goals, int steps = allSteps);
    bool update(const PathGrid& grid, std::initializer_list<Vec2> goals, int steps = allSteps) {
        return update(grid, std::span(goals.begin(), goals.size()), steps);
    }

    /// Which way to go from a point, with length 1; zero at a goal and where none can be reached. It is
    /// straight at the goal across open ground, and keeps a body that is smaller than a cell from catching on
    /// corners.
    Vec2 direction(Vec2 point) const;
    /// The neighbour to step to; the cell itself at a goal and where none can be reached.
    Vec2i next(Vec2i cell) const;
    /// What the way from a cell costs, as in `PathSearch::cost`; infinite if there is none.
    float cost(Vec2i cell) const;
    /// The same for the cell that holds a point.
    float costAt(Vec2 point) const;

private:
    struct Cell {
        std::uint32_t cost = ~0U;
        std::uint16_t goal = 0;
        std::uint8_t way = 0;
        std::uint8_t flags = 0;
    };

    struct Field {
        detail::Lattice lattice;
        std::uint64_t gridHash = 0;
        std::vector<Vec2> goals;
        std::vector<Vec2i> goalCells;
        std::vector<Cell> cells;

        bool isFor(const PathGrid& grid, std::span<const Vec2> wanted) const;
        const Cell* reached(Vec2i cell) const;
    };

    void begin(const PathGrid& grid, std::span<const Vec2> goals);
    void search(const PathGrid& grid, int steps);
    bool seesGoal(int index) const;

    Field shown_;
    /// The one that is being searched, while `frontier_` is not empty.
    Field coming_;
    detail::Frontier frontier_;
};

} // namespace skiff
