#pragma once

#include "sokoban/rules/solver/course.hpp"

namespace sokoban::search {

/// Which boxes stand in each other's way: a box on one cell keeps a box on another from some of its targets.
class Hotspots {
public:
    explicit Hotspots(const Course& course) : course_(course) {}

    /// Fills the table. On a floor too large for one, no box is in the way.
    Job<> survey();

    /// 0, 1 or 2: how many of two boxes obstruct the other.
    int between(Cell one, Cell other) const {
        return table_.empty() ? 0 : table_[one * course_.maze.size + other];
    }
    /// Sets `heat`, for each cell, to the sum of `between` it and each box.
    void measure(const Cells& boxes, std::vector<int>& heat) const;

private:
    const Course& course_;
    Flags table_;
};

} // namespace sokoban::search
