#pragma once

#include "sokoban/rules/solver/course.hpp"
#include "sokoban/rules/solver/heap.hpp"
#include "sokoban/rules/solver/position_set.hpp"
#include "sokoban/rules/solver/shortener.hpp"

namespace sokoban::search {

/// Finds the solution with the fewest moves, then pushes, among those that never stray more than a few pushes
/// from a known one. The leash grows each round; once it no longer holds anything back, the result is
/// optimal.
class Polisher {
public:
    /// Works on `pushes`, which hold a whole solution at every interruption.
    Polisher(const Course& course, Pushes& pushes);

    /// Ends when the solution is optimal.
    Job<> polish();

private:
    struct Node {
        int parent;
        Push push;
        int moves;
        int pushes;
        /// The pushes since the boxes last stood as in the known solution; -1 once the node is expanded.
        int strayed;
    };

    Job<> search();
    void offer(Node node, int distance);
    void adopt(int id);

    const Course& course_;
    const Maze& maze_;
    Pushes& pushes_;
    std::vector<int> distances_;
    Walker walker_;
    PositionSet known_;
    PositionSet positions_;
    Pool<Node> nodes_;
    Heap heap_;
    Position position_;
    Cells boxes_;
    int bound_ = 0;
    int leash_ = 0;
    bool heldBack_ = true;
};

} // namespace sokoban::search
