#pragma once

#include "sokoban/rules/level.hpp"
#include "sokoban/rules/solver/pool.hpp"

#include <skiff/core/job.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace sokoban::search {

using skiff::breathe;
using skiff::Job;

/// An inside square, numbered from 1, row by row.
using Cell = int;
using Cells = std::vector<Cell>;
/// Stands for every wall, and for "no cell".
inline constexpr Cell wall = 0;

/// A byte for each cell.
using Flags = std::vector<std::uint8_t>;

/// A Direction as a number: the side of a box on which the player stands.
using Side = int;
constexpr Side across(Side side) {
    return side ^ 2;
}

/// Searches run forward with pushes, or backward from the solved position with pulls.
enum class Motion : std::uint8_t { Push, Pull };
constexpr Motion reverse(Motion motion) {
    return motion == Motion::Push ? Motion::Pull : Motion::Push;
}

struct Position {
    Cells boxes;
    /// 1 for the wall and under each box.
    Flags blocked;
    Cell player = wall;

    void add(Cell box);
    void remove(Cell box);
    /// Moves a box, or removes it if `to` is the wall.
    void move(Cell from, Cell to);
    void clear();
};

/// A level's floor as a graph.
struct Maze {
    Maze(const Level& level, Meter& meter);

    /// Where a box ends when the player, standing on `side` of it, moves it once: the wall if it won't go.
    /// The player stays on the same side.
    Cell shift(Motion motion, const Flags& blocked, Cell box, Side side) const {
        if (motion == Motion::Push) {
            const Cell to = next[box][across(side)];
            return blocked[to] != 0 ? wall : to;
        }
        const Cell to = next[box][side];
        return blocked[next[to][side]] != 0 ? wall : to;
    }

    Position positionOf(const Cells& boxes, Cell player) const;
    void spend(int steps) const { meter.steps += steps; }

    Meter& meter;
    /// The number of cells, counting the wall.
    int size = 1;
    std::vector<Vec2i> squares;
    /// The neighbour on each side.
    std::vector<std::array<Cell, 4>> next;
    Cells goals;
    Position start;
};

} // namespace sokoban::search
