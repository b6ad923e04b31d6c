#pragma once

#include "sokoban/rules/solver/maze.hpp"

namespace sokoban::search {

/// One box taken from one cell to another. In a plan, a box may come from or go to the wall: from nowhere.
struct Leg {
    Cell from = wall;
    Cell to = wall;
    /// A cell of the area in which the player ends.
    Cell player = wall;
};
using Legs = std::vector<Leg>;

/// The stages through which a search is meant to pass: first boxes on all the `base` cells, in any order,
/// then each leg in turn. It scores positions, and forbids nothing.
class Plan {
public:
    Plan(const Maze& maze, Cells base, Legs legs);

    /// Works out, for each cell, the last leg that could still fetch a box from there.
    Job<> findDeadlines();

    /// The progress of a position that has been through every stage.
    int length() const { return static_cast<int>(base_.size() + legs_.size()); }

    /// Takes in a position, usually with one box lifted. It must stay as it is during the questions below.
    void study(const Position& position);
    /// The progress with one more box on `added`, or with none if that is the wall.
    int progressWith(Cell added) const {
        return std::max(progress_ + (baseDone_ ? 0 : inBase_[added]), completes_[added]);
    }
    /// How many boxes are out of plan: the packing will shut them in before it has a use for them.
    int straysWith(Cell added);
    /// The cell that the next leg fills; the wall if no leg is next.
    Cell nextCell() const;

private:
    int countStrays(Cell added, int progress);

    const Maze& maze_;
    Cells base_;
    Legs legs_;
    Flags inBase_;
    /// How many legs fetch a new box, and for each cell how many of them pass before it is too late.
    int fetches_ = 0;
    std::vector<int> deadlines_;

    const Position* position_ = nullptr;
    int progress_ = 0;
    bool baseDone_ = false;
    /// For each cell, the progress of the last stage that lacks only a box there.
    std::vector<int> completes_;
    Cells completing_;
    /// `straysWith` by deadline, for cells that make no progress; -1 until it is needed.
    std::vector<int> strays_;
    std::vector<int> due_;
};

} // namespace sokoban::search
