#include "sokoban/rules/solver/judge.hpp"

#include <algorithm>

namespace sokoban::search {

using Kind = Deadlock::Kind;

Judge::Judge(const Course& course, std::int64_t cacheBytes)
    : course_(course), thaw_(course), matching_(course, cacheBytes / 4),
      corralSearch_(course, cacheBytes / 2), areas_(course.maze) {
    course.maze.spend(8 * course.maze.size);
}

Job<> Judge::examine(const Position* position, Cell moved, int corralSteps) {
    verdict_ = examineBoxes(*position);
    if (verdict_ || corralSteps == 0) co_return;
    listCorrals(*position, moved);
    for (const int corral : corrals_) {
        co_await breathe;
        if (corralSearch_.pose(*position, areas_, corral, corralSteps)) co_await corralSearch_.search();
        if (corralSearch_.lost()) {
            verdict_ = Kind::ClosedArea;
            co_return;
        }
    }
}

std::optional<Kind> Judge::examineBoxes(const Position& position) {
    culprits_.clear();
    for (const Cell box : position.boxes) {
        if (course_.isDead(box)) culprits_.push_back(box);
    }
    if (!culprits_.empty()) return Kind::DeadSquare;

    const Position& frozen = thaw_.frozen(position);
    for (const Cell box : frozen.boxes) {
        if (!course_.isTarget(box)) culprits_.push_back(box);
    }
    if (!culprits_.empty()) return Kind::Frozen;
    if (!matching_.exists(position, frozen)) return Kind::NoMatching;
    return std::nullopt;
}

void Judge::listCorrals(const Position& position, Cell moved) {
    const Maze& maze = course_.maze;
    areas_.flood(position);
    areas_.findCorrals();
    corrals_.clear();
    const auto list = [&](Cell cell) {
        if (!areas_.inCorral(cell)) return;
        const int corral = areas_.areaOf(cell);
        if (std::find(corrals_.begin(), corrals_.end(), corral) == corrals_.end()) corrals_.push_back(corral);
    };
    if (moved == wall) {
        for (int corral = 1; corral < areas_.count(); ++corral) corrals_.push_back(corral);
    }
    for (const Cell next : maze.next[moved]) {
        list(next);
        if (position.blocked[next] == 0) continue;
        for (const Cell beyond : maze.next[next]) list(beyond);
    }
    if (moved == wall && areas_.count() > 2) corrals_.push_back(0);
}

Cells Judge::culprits() {
    if (verdict_ == Kind::ClosedArea) return corralSearch_.boxes();
    return verdict_ == Kind::NoMatching ? matching_.crowded() : culprits_;
}

} // namespace sokoban::search
