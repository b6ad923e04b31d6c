#pragma once

#include "sokoban/rules/solver/search.hpp"
#include "sokoban/rules/solver/urgent_corral.hpp"

namespace sokoban::search {

/// A plain best-first search, one push or pull at a time. It knows little but is quick, which suits crowded
/// little levels, where features mislead, and proofs that there is no solution.
class PushSearch final : public Search {
public:
    explicit PushSearch(Guide& guide);

    Job<> step() override;

private:
    struct Queue {
        int first = none;
        int last = none;
    };

    Job<> enterRoot(int node) override;
    void tryMove(int parent, Cell box, Side side);
    void wait(int node, int corrals);

    Areas areas_;
    UrgentCorral urgent_;
    /// For each node, the next in its queue.
    Pool<int> behind_;
    /// One for each priority.
    std::vector<Queue> queues_;
    int lowest_ = 0;
};

} // namespace sokoban::search
