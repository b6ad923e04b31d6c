#pragma once

#include "sokoban/rules/solver/areas.hpp"
#include "sokoban/rules/solver/course.hpp"
#include "sokoban/rules/solver/heap.hpp"
#include "sokoban/rules/solver/position_set.hpp"

namespace sokoban::search {

/// Proves that a corral can't be opened, by playing with its boxes alone and dropping each box that comes
/// clear. Fewer boxes only make a level easier, so if this game is lost, the real one is too.
class CorralSearch {
public:
    /// Verdicts are remembered, within about `cacheBytes`.
    CorralSearch(const Course& course, std::int64_t cacheBytes);

    /// Prepares to examine one corral of a position, or all of them together if `corral` is 0.
    /// False if the verdict is known without a `search`.
    bool pose(const Position& position, const Areas& areas, int corral, int steps);
    /// Searches until there is a verdict or the steps are spent.
    Job<> search();

    bool lost() const { return entries_[root_].verdict == Verdict::Lost; }
    /// The boxes that were posed.
    Cells boxes();

private:
    enum class Verdict : std::uint8_t { Unknown, Lost, Open };

    struct Entry {
        int parent;
        /// The last search that met this position.
        int round;
        /// The most steps spent on it without a verdict.
        int steps;
        Verdict verdict;
    };

    /// Leaves in `kept_` the boxes of `trial_` that close corrals, and returns their entry.
    int enter(Cell witness);
    void keepNear(const Position& position);
    /// Queues the moves of one box from an entry, and says whether one of them wins.
    bool tryMoves(int id, Cell box, Cell witness);
    void queue(int id, int parent);

    const Course& course_;
    const Maze& maze_;
    std::int64_t cacheBytes_;
    PositionSet positions_;
    Pool<Entry> entries_;
    Areas reach_;
    Areas trialReach_;
    Position position_;
    Position trial_;
    Cells kept_;
    Flags isKept_;
    Heap heap_;
    std::vector<int> met_;
    int root_ = 0;
    int round_ = 0;
    int steps_ = 0;
};

} // namespace sokoban::search
