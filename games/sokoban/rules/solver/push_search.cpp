#include "sokoban/rules/solver/push_search.hpp"

#include <algorithm>

namespace sokoban::search {

PushSearch::PushSearch(Guide& guide)
    : Search(guide), areas_(maze_), urgent_(guide.course), behind_(maze_.meter) {}

Job<> PushSearch::enterRoot(int node) {
    wait(node, 0);
    co_return;
}

Job<> PushSearch::step() {
    while (queues_[lowest_].first == none) ++lowest_;
    const int node = std::exchange(queues_[lowest_].first, behind_[queues_[lowest_].first]);
    --waiting_;
    latest_ = none;
    load(node, position_);
    // Pulls make too few corral deadlocks to be worth a look.
    co_await guide_.judge->examine(&position_, links_[node].to, motion() == Motion::Push ? 1'500 : 0);
    if (guide_.judge->verdict()) co_return;
    latest_ = node;

    areas_.flood(position_);
    areas_.findCorrals();
    for (const Cell box : urgent_.boxesToMove(position_, areas_)) {
        if (!areas_.touches(box)) continue;
        for (Side side = 0; side < 4; ++side) {
            if (!areas_.reaches(maze_.next[box][side])) continue;
            tryMove(node, box, side);
            if (maze_.size > 500) co_await breathe;
        }
    }
}

void PushSearch::tryMove(int parent, Cell box, Side side) {
    const Cell to = guide_.course.shift(position_.blocked, box, side);
    if (to == wall) return;
    position_.move(box, to);
    position_.player = maze_.next[to][side];
    if (!locksUp(guide_.course, position_.blocked, to) && isNew(position_)) {
        wait(add(parent, box, to), areas_.count());
    }
    position_.move(to, box);
}

void PushSearch::wait(int node, int corrals) {
    // On a crowded floor, room to move counts for more than distance. Pulls shut the player in more easily.
    int priority = (motion() == Motion::Push ? 6 : 12) * corrals;
    for (const Cell box : position_.boxes)
        priority += guide_.course.isTarget(box) ? 0 : guide_.distances[box] + 1;
    priority = std::min(priority, far);
    if (priority >= static_cast<int>(queues_.size())) queues_.resize(priority + 1);
    behind_.add() = none;
    Queue& queue = queues_[priority];
    (queue.first == none ? queue.first : behind_[queue.last]) = node;
    queue.last = node;
    lowest_ = std::min(lowest_, priority);
    ++waiting_;
    maze_.spend(4 + static_cast<int>(position_.boxes.size()) / 2);
}

} // namespace sokoban::search
