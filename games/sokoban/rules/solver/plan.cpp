#include "sokoban/rules/solver/plan.hpp"

#include "sokoban/rules/solver/box_routes.hpp"

#include <algorithm>

namespace sokoban::search {

Plan::Plan(const Maze& maze, Cells base, Legs legs)
    : maze_(maze), base_(std::move(base)), legs_(std::move(legs)), inBase_(maze.size), deadlines_(maze.size),
      completes_(maze.size) {
    for (const Cell cell : base_) inBase_[cell] = 1;
}

Job<> Plan::findDeadlines() {
    Position packed = maze_.positionOf(base_, wall);
    BoxRoutes routes(maze_);
    for (const Leg& leg : legs_) {
        if (leg.from == wall) {
            ++fetches_;
            routes.exploreFrom(Motion::Pull, packed.blocked, {&leg.to, 1});
            for (const BoxRoutes::Stop& stop : routes.stops()) deadlines_[stop.cell] = fetches_;
            co_await breathe;
        } else {
            packed.remove(leg.from);
        }
        packed.add(leg.to);
    }
    deadlines_[wall] = fetches_;
}

void Plan::study(const Position& position) {
    position_ = &position;
    for (const Cell cell : completing_) completes_[cell] = 0;
    completing_.clear();
    strays_.assign(fetches_ + 1, -1);

    // When a stage lacks one box, the exclusive or of its empty cells is that box's cell.
    int missing = 0;
    Cell lacking = wall;
    const auto count = [&](Cell cell, int change) {
        if (position.blocked[cell] != 0) return;
        missing += change;
        lacking ^= cell;
    };
    for (const Cell cell : base_) count(cell, 1);
    int stage = static_cast<int>(base_.size());
    progress_ = stage - missing;
    for (const Leg& leg : legs_) {
        count(leg.from, -1);
        count(leg.to, 1);
        ++stage;
        if (missing == 0) progress_ = stage;
        if (missing != 1) continue;
        completes_[lacking] = stage;
        completing_.push_back(lacking);
    }
    baseDone_ = progress_ >= static_cast<int>(base_.size());
    maze_.spend(4 + length() / 2);
}

int Plan::straysWith(Cell added) {
    if (fetches_ == 0) return 0;
    const int progress = progressWith(added);
    if (progress != progress_) return countStrays(added, progress);
    int& strays = strays_[deadlines_[added]];
    if (strays < 0) strays = countStrays(added, progress);
    return strays;
}

// Earliest deadline first: the strays are the largest excess of boxes due by some leg over the legs until
// then.
int Plan::countStrays(Cell added, int progress) {
    due_.assign(fetches_ + 1, 0);
    ++due_[deadlines_[added]];
    for (const Cell box : position_->boxes) ++due_[deadlines_[box]];
    const int legsDone = progress - static_cast<int>(base_.size());
    for (const Cell cell : base_) {
        if (legsDone >= 0 || cell == added || position_->blocked[cell] != 0) --due_[deadlines_[cell]];
    }
    int fetched = 0;
    for (int i = 0; i < legsDone; ++i) {
        ++due_[deadlines_[legs_[i].from]];
        --due_[deadlines_[legs_[i].to]];
        if (legs_[i].from == wall) ++fetched;
    }
    int strays = 0;
    int excess = std::min(legsDone, 0);
    for (int deadline = 0; deadline < fetches_; ++deadline) {
        excess += due_[deadline] - (deadline > fetched ? 1 : 0);
        strays = std::max(strays, excess);
    }
    maze_.spend(4 + length());
    return strays;
}

Cell Plan::nextCell() const {
    return baseDone_ && progress_ < length() ? legs_[progress_ - static_cast<int>(base_.size())].to : wall;
}

} // namespace sokoban::search
