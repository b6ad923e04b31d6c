#include "sokoban/rules/solver/corral_search.hpp"

#include "sokoban/rules/solver/freeze.hpp"

// Boxes on targets can still shut in an empty target. So a position may carry a witness: one such target,
// which has been out of reach since the corral was posed. The game is not won until the player or a box gets
// there.

namespace sokoban::search {
namespace {

constexpr int witnessShift = 16;

} // namespace

CorralSearch::CorralSearch(const Course& course, std::int64_t cacheBytes)
    : course_(course), maze_(course.maze), cacheBytes_(cacheBytes), positions_(maze_), entries_(maze_.meter),
      reach_(maze_), trialReach_(maze_), position_(maze_.positionOf({}, wall)), trial_(position_),
      isKept_(maze_.size) {}

bool CorralSearch::pose(const Position& position, const Areas& areas, int corral, int steps) {
    if (positions_.bytes() + entries_.bytes() > cacheBytes_) {
        positions_.clear();
        entries_.clear();
    }
    Cell witness = wall;
    kept_.clear();
    for (int area = 1; area < areas.count(); ++area) {
        if (corral != 0 && area != corral) continue;
        for (const Cell cell : areas.cells(area)) {
            if (course_.isTarget(cell)) witness = std::max(witness, cell);
            for (const Cell next : maze_.next[cell]) {
                if (next == wall || position.blocked[next] == 0 || isKept_[next] != 0) continue;
                isKept_[next] = 1;
                kept_.push_back(next);
            }
        }
        maze_.spend(static_cast<int>(areas.cells(area).size()));
    }
    keepNear(position);
    trial_.clear();
    for (const Cell box : kept_) {
        trial_.add(box);
        isKept_[box] = 0;
    }
    trial_.player = position.player;
    root_ = enter(witness);
    steps_ = steps;
    return entries_[root_].verdict == Verdict::Unknown && entries_[root_].steps < steps;
}

// A box beside the fence of a corral may be what stops it from opening.
void CorralSearch::keepNear(const Position& position) {
    for (int i = static_cast<int>(kept_.size()) - 1; i >= 0; --i) {
        for (const Cell next : maze_.next[kept_[i]]) {
            if (next == wall || position.blocked[next] == 0 || isKept_[next] != 0) continue;
            isKept_[next] = 1;
            kept_.push_back(next);
        }
    }
}

int CorralSearch::enter(Cell witness) {
    Cell player = trialReach_.flood(trial_);
    if (!trialReach_.inCorral(witness)) witness = wall;
    kept_.clear();
    for (const Cell box : trial_.boxes) {
        bool fences = !trialReach_.touches(box);
        for (const Cell next : maze_.next[box]) fences = fences || trialReach_.inCorral(next);
        if (!fences) continue;
        isKept_[box] = 1;
        kept_.push_back(box);
    }
    keepNear(trial_);
    bool won = witness == wall;
    for (const Cell box : trial_.boxes) {
        if (isKept_[box] == 0) player = std::min(player, box);
        if (isKept_[box] != 0 && !course_.isTarget(box)) won = false;
        isKept_[box] = 0;
    }
    maze_.spend(3 * static_cast<int>(trial_.boxes.size()));

    const int known = positions_.find(kept_, player | witness << witnessShift);
    if (known != PositionSet::absent) return known;
    entries_.add() = {0, 0, 0, won ? Verdict::Open : Verdict::Unknown};
    return positions_.addMissed();
}

Job<> CorralSearch::search() {
    const std::int64_t end = maze_.meter.steps + steps_;
    entries_[root_].steps = steps_;
    ++round_;
    heap_.clear();
    met_.clear();
    queue(root_, root_);
    while (!heap_.empty()) {
        if (maze_.meter.steps > end) co_return;
        int id = met_[static_cast<std::uint32_t>(heap_.pop())];
        const int tag = positions_.load(id, position_);
        position_.player = tag & ((1 << witnessShift) - 1);
        reach_.flood(position_);
        trial_ = position_;
        for (const Cell box : position_.boxes) {
            if (!reach_.touches(box)) continue;
            if (tryMoves(id, box, tag >> witnessShift)) {
                for (; id != root_; id = entries_[id].parent) entries_[id].verdict = Verdict::Open;
                entries_[root_].verdict = Verdict::Open;
                co_return;
            }
            if (maze_.meter.steps > end) co_return;
            co_await breathe;
        }
    }
    for (const int id : met_) entries_[id].verdict = Verdict::Lost;
}

bool CorralSearch::tryMoves(int id, Cell box, Cell witness) {
    for (Side side = 0; side < 4; ++side) {
        if (!reach_.reaches(maze_.next[box][side])) continue;
        const Cell to = course_.shift(position_.blocked, box, side);
        if (to == wall) continue;
        trial_.move(box, to);
        trial_.player = maze_.next[to][side];
        if (!locksUp(course_, trial_.blocked, to)) {
            const int child = enter(witness);
            if (entries_[child].verdict == Verdict::Open) return true;
            if (entries_[child].verdict == Verdict::Unknown && entries_[child].round != round_)
                queue(child, id);
        }
        trial_.move(to, box);
    }
    return false;
}

// The fewer boxes are left, the nearer the corral is to being open.
void CorralSearch::queue(int id, int parent) {
    entries_[id].parent = parent;
    entries_[id].round = round_;
    heap_.push(static_cast<std::uint64_t>(kept_.size()) << 32 | met_.size());
    met_.push_back(id);
}

Cells CorralSearch::boxes() {
    positions_.load(root_, position_);
    return position_.boxes;
}

} // namespace sokoban::search
