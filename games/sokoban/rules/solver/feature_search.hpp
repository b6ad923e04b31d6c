#pragma once

#include "sokoban/rules/solver/bins.hpp"
#include "sokoban/rules/solver/move_picker.hpp"
#include "sokoban/rules/solver/search.hpp"

namespace sokoban::search {

/// Feature-space search (Shoham and Schaeffer's FESS) with whole-box moves. Positions are sorted into bins by
/// their features, and the bins take turns. Each plays its lightest waiting move: a move weighs what its
/// position does, plus a penalty unless an advisor chose it.
class FeatureSearch final : public Search {
public:
    FeatureSearch(Guide& guide, Plan plan, Style style);

    Job<> step() override;
    float packed() const override;

    /// The node with the best features, and whether it has done the whole plan.
    int best() const { return best_; }
    bool planDone() const { return bestFeatures_.left == 0; }

private:
    struct Node {
        /// The waiting moves, as a range of `choices_`.
        int next = 0;
        int end = 0;
        /// How many of the node's best moves have been listed.
        int listed = 0;
        int weight = 0;
        int bin = 0;
        /// How many moves have been played at or below this node, or -1 once it is known to be lost.
        int plays = 0;
        /// The number of plays at which the node is next examined for deadlocks.
        int review = 64;
    };

    Job<> enterRoot(int node) override { return enter(node, 0); }
    Job<> enter(int id, int weight);
    Features study(int id);
    bool countPlay(int id, int& suspect);
    void play(Choice choice);
    Job<> examine(Choice choice);
    Job<> listMoves(int id, bool first);
    Job<> listAdvice();
    void wait(int id);
    int weightOf(const Node& node) const;

    Plan plan_;
    Style style_;
    MovePicker picker_;
    Bins bins_;
    Pool<Node> nodes_;
    Pool<Choice> choices_;
    Position child_;
    int best_ = 0;
    Features bestFeatures_{.strays = far, .left = far};
};

} // namespace sokoban::search
