#pragma once

#include "sokoban/rules/solver/corral_search.hpp"
#include "sokoban/rules/solver/deadlock.hpp"
#include "sokoban/rules/solver/freeze.hpp"
#include "sokoban/rules/solver/matching.hpp"

namespace sokoban::search {

/// Applies the deadlock tests to a position, cheapest first. It never condemns one that can be solved.
class Judge {
public:
    Judge(const Course& course, std::int64_t cacheBytes);

    /// Examines the corrals around the box that has just `moved`, or all corrals if that is the wall, for up
    /// to `corralSteps` each. The position must outlive the job.
    Job<> examine(const Position* position, Cell moved, int corralSteps);

    std::optional<Deadlock::Kind> verdict() const { return verdict_; }
    /// The boxes behind the last verdict.
    Cells culprits();

private:
    std::optional<Deadlock::Kind> examineBoxes(const Position& position);
    void listCorrals(const Position& position, Cell moved);

    const Course& course_;
    Thaw thaw_;
    Matching matching_;
    CorralSearch corralSearch_;
    Areas areas_;
    std::vector<int> corrals_;
    std::optional<Deadlock::Kind> verdict_;
    Cells culprits_;
};

} // namespace sokoban::search
