#include "sokoban/rules/solver/polisher.hpp"

#include "sokoban/rules/solver/freeze.hpp"

namespace sokoban::search {
namespace {

constexpr int idBits = 28;
constexpr int pushBits = 12;

} // namespace

Polisher::Polisher(const Course& course, Pushes& pushes)
    : course_(course), maze_(course.maze), pushes_(pushes),
      distances_(distancesTo(maze_, Motion::Push, maze_.goals)), walker_(maze_), known_(maze_),
      positions_(maze_), nodes_(maze_.meter) {}

Job<> Polisher::polish() {
    for (leash_ = 1; heldBack_; leash_ += leash_ < 4 ? 1 : leash_) {
        known_.clear();
        position_ = maze_.start;
        for (const Push& push : pushes_) {
            apply(maze_, position_, push);
            if (known_.find(position_.boxes, 0) == PositionSet::absent) known_.addMissed();
            co_await breathe;
        }
        co_await search();
    }
}

// A*, where each box needs at least its distance from the nearest goal.
Job<> Polisher::search() {
    positions_.clear();
    nodes_.clear();
    heap_.clear();
    heldBack_ = false;
    bound_ = movesOf(pushes_);
    position_ = maze_.start;
    offer({}, 0);
    while (!heap_.empty()) {
        const int id = static_cast<int>(heap_.pop() & ((1U << idBits) - 1));
        const Node node = nodes_[id];
        if (node.strayed < 0) continue;
        nodes_[id].strayed = -1;
        position_.player = positions_.load(id, position_);
        int distance = 0;
        for (const Cell box : position_.boxes) distance += distances_[box];
        if (distance == 0) {
            adopt(id);
            co_return;
        }
        walker_.measure(position_);
        boxes_ = position_.boxes;
        for (const Cell box : boxes_) {
            for (Side side = 0; side < 4; ++side) {
                const int moves = walker_.stepsTo(maze_.next[box][side]) + 1;
                const Cell to = course_.shift(position_.blocked, box, side);
                if (moves <= 0 || to == wall) continue;
                const Push push{box, side, moves};
                apply(maze_, position_, push);
                if (!locksUp(course_, position_.blocked, to)) {
                    offer({id, push, node.moves + moves, node.pushes + 1, node.strayed + 1},
                          distance - distances_[box] + distances_[to]);
                }
                position_.move(to, box);
            }
            co_await breathe;
        }
    }
}

void Polisher::offer(Node node, int distance) {
    if (node.moves + distance > bound_) return;
    if (known_.find(position_.boxes, 0) != PositionSet::absent) node.strayed = 0;
    if (node.strayed > leash_) {
        heldBack_ = true;
        return;
    }
    int id = positions_.find(position_.boxes, position_.player);
    if (id == PositionSet::absent) {
        id = positions_.addMissed();
        nodes_.add();
    } else {
        const Node& old = nodes_[id];
        if (old.moves < node.moves || (old.moves == node.moves && old.pushes <= node.pushes)) return;
    }
    nodes_[id] = node;
    const auto cost = static_cast<std::uint64_t>(node.moves + distance) << pushBits |
                      static_cast<std::uint64_t>(std::min(node.pushes + distance, (1 << pushBits) - 1));
    heap_.push(cost << idBits | static_cast<std::uint64_t>(id));
    maze_.spend(16);
}

void Polisher::adopt(int id) {
    pushes_.resize(nodes_[id].pushes);
    for (; id != 0; id = nodes_[id].parent) pushes_[nodes_[id].pushes - 1] = nodes_[id].push;
}

} // namespace sokoban::search
