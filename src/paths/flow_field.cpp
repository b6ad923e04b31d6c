#include <skiff/paths/flow_field.hpp>

#include "paths/lattice.hpp"

#include <bit>

namespace skiff {

using detail::PathAccess;

namespace {

enum FlowFlag : std::uint8_t {
    Settled = 1,
    /// Nothing but the cheapest ground lies between it and its goal.
    SeesGoal = 2,
    /// No wall is beside it, so a body in it can go any way.
    Roomy = 4,
};

constexpr std::size_t mostFlowGoals = 65'535;

} // namespace

bool FlowField::Field::isFor(const PathGrid& grid, std::span<const Vec2> wanted) const {
    return gridHash == grid.hash() && lattice == PathAccess::lattice(grid) &&
           std::ranges::equal(wanted, goalCells, {}, [&](Vec2 goal) { return grid.cellAt(goal); });
}

const FlowField::Cell* FlowField::Field::reached(Vec2i cell) const {
    if (!detail::holdsCell(lattice, cell)) return nullptr;
    const Cell& found = cells[static_cast<std::size_t>(detail::indexOfCell(lattice, cell))];
    return (found.flags & Settled) != 0 ? &found : nullptr;
}

bool FlowField::update(const PathGrid& grid, std::span<const Vec2> goals, int steps) {
    goals = goals.first(std::min(goals.size(), mostFlowGoals));
    // A search that has begun is finished first, or one for a goal that keeps moving would never end.
    const bool searching =
        !frontier_.empty() && coming_.lattice == PathAccess::lattice(grid) && steps != allSteps;
    if (searching || !shown_.isFor(grid, goals)) {
        if (!searching) begin(grid, goals);
        search(grid, steps);
        if (frontier_.empty()) std::swap(shown_, coming_);
    } else {
        frontier_.reset(0, 0);
    }
    // Within its cell, a goal moves for nothing.
    for (std::size_t goal = 0; goal < std::min(goals.size(), shown_.goals.size()); ++goal) {
        if (grid.cellAt(goals[goal]) == shown_.goalCells[goal]) shown_.goals[goal] = goals[goal];
    }
    return frontier_.empty() && shown_.isFor(grid, goals);
}

void FlowField::begin(const PathGrid& grid, std::span<const Vec2> goals) {
    const detail::Lattice& lattice = coming_.lattice = PathAccess::lattice(grid);
    coming_.gridHash = grid.hash();
    coming_.goals.assign(goals.begin(), goals.end());
    coming_.goalCells.clear();
    coming_.cells.assign(static_cast<std::size_t>(lattice.size.x) * static_cast<std::size_t>(lattice.size.y),
                         {});
    frontier_.reset(0, detail::diagonalLength * PathAccess::dearest(grid));
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        const Vec2i cell = coming_.goalCells.emplace_back(grid.cellAt(goals[goal]));
        if (!detail::holdsCell(lattice, cell)) continue;
        const int index = detail::indexOfCell(lattice, cell);
        coming_.cells[static_cast<std::size_t>(index)] = {0, static_cast<std::uint16_t>(goal), 0, 0};
        frontier_.push(0, index);
    }
}

// A straight line to the goal goes on through the neighbour along its longer axis or through the diagonal
// one, so it is clear if it is clear from both.
bool FlowField::seesGoal(int index) const {
    const detail::Lattice& lattice = coming_.lattice;
    const std::uint16_t goal = coming_.cells[static_cast<std::size_t>(index)].goal;
    const Vec2i place = detail::toLattice(lattice, detail::cellOfIndex(lattice, index));
    const Vec2i apart = detail::toLattice(lattice, coming_.goalCells[goal]) - place;
    const auto sign = [](int value) { return value > 0 ? 1 : (value < 0 ? -1 : 0); };
    const auto sees = [&](Vec2i step) {
        const Cell* cell = coming_.reached(detail::fromLattice(lattice, place + step));
        return cell != nullptr && (cell->flags & SeesGoal) != 0 && cell->goal == goal;
    };
    const int lead = std::abs(apart.x) - std::abs(apart.y);
    return sees({sign(apart.x), sign(apart.y)}) &&
           sees({lead >= 0 ? sign(apart.x) : 0, lead <= 0 ? sign(apart.y) : 0});
}

void FlowField::search(const PathGrid& grid, int steps) {
    if (grid.hash() != coming_.gridHash) coming_.gridHash = ~grid.hash();
    const detail::Lattice& lattice = coming_.lattice;
    const auto* ground = PathAccess::cells(grid);
    Cell* cells = coming_.cells.data();
    const std::uint32_t cheapest = PathAccess::cheapest(grid);
    const std::uint32_t diagonal = detail::lengthOfWay(lattice, 4);
    while (!frontier_.empty() && steps > 0) {
        const int index = frontier_.pop();
        if ((cells[index].flags & Settled) != 0) continue;
        --steps;
        const Cell cell = cells[index];
        const auto here = ground[index];
        const auto& strides = lattice.strides[here.parity];
        const bool sees = cell.cost == 0 || ((cells[index + strides[cell.way]].flags & SeesGoal) != 0 &&
                                             here.cost == cheapest && !lattice.hexagonal && seesGoal(index));
        cells[index].flags =
            static_cast<std::uint8_t>(Settled | (sees ? SeesGoal : 0) | (here.exits == 0xff ? Roomy : 0));

        const std::uint32_t toEnter = std::max<std::uint32_t>(here.cost, 1);
        for (unsigned exits = cell.cost < detail::dearestWay ? here.exits : 0; exits != 0;
             exits &= exits - 1) {
            const int way = std::countr_zero(exits);
            const int next = index + strides[static_cast<std::size_t>(way)];
            const std::uint32_t cost = cell.cost + toEnter * (way < 4 ? detail::straightLength : diagonal);
            if (cells[next].cost <= cost) continue;
            cells[next] = {cost, cell.goal, static_cast<std::uint8_t>(way ^ 1), 0};
            frontier_.push(cost, next);
        }
    }
}

Vec2i FlowField::next(Vec2i cell) const {
    if (const Cell* found = shown_.reached(cell))
        return found->cost == 0 ? cell : detail::neighbourOf(shown_.lattice, cell, found->way);
    // A body may be in an impassable cell whose tile is only partly solid. It is led out.
    Vec2i best = cell;
    for (int way = 0; way < (shown_.lattice.hexagonal ? 6 : 4) && detail::holdsCell(shown_.lattice, cell);
         ++way) {
        const Vec2i beside = detail::neighbourOf(shown_.lattice, cell, way);
        if (cost(beside) < cost(best)) best = beside;
    }
    return best;
}

Vec2 FlowField::direction(Vec2 point) const {
    const Vec2i cell = detail::cellOfPoint(shown_.lattice, point);
    const Cell* found = shown_.reached(cell);
    if (found != nullptr && (found->cost == 0 || (found->flags & (SeesGoal | Roomy)) == (SeesGoal | Roomy)))
        return normalized(shown_.goals[found->goal] - point);
    const Vec2i onward = next(cell);
    return onward == cell ? Vec2{} : normalized(detail::middleOfCell(shown_.lattice, onward) - point);
}

float FlowField::cost(Vec2i cell) const {
    const Cell* found = shown_.reached(cell);
    return found != nullptr ? static_cast<float>(found->cost) / detail::straightLength
                            : std::numeric_limits<float>::infinity();
}

float FlowField::costAt(Vec2 point) const {
    return cost(detail::cellOfPoint(shown_.lattice, point));
}

} // namespace skiff
