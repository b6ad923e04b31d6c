#pragma once

#include "minesweeper/rules/shape.hpp"
#include "minesweeper/rules/solver/frontier.hpp"

namespace mines {

/// Every way to fill a Frontier's boxes, as paths through a layered graph.
///
/// After each box, a state holds the mines given so far to each live clue. Fillings that reach the same
/// state have the same futures, so they are counted together, by their number of mines. One pass forward
/// counts each region's fillings; one pass back then gives every box's share of them.
class Paths {
public:
    /// The fillings of one region.
    struct Region {
        /// The fewest mines that it might hold; both spans start there.
        int fewest = 0;
        std::span<const double> fillings;
        /// For the caller to set before `weigh`: the probability of one filling with that many mines.
        std::span<double> chances;
    };

    /// `memory` limits the tables, in bytes.
    Paths(Budget& budget, std::size_t memory) : budget_(&budget), memory_(memory) {}

    /// Counts forward. Fails if a region has no filling, or with `tooLarge()`.
    Job<bool> count(const Frontier* frontier);
    bool tooLarge() const { return tooLarge_; }
    std::span<const Region> regions() const { return regions_; }

    /// Counts back.
    Job<bool> weigh();
    /// The expected numbers of mines and of safe cells in a box. Zero means never.
    double minesIn(int box) const { return shares_[box].mines; }
    double safeIn(int box) const { return shares_[box].safe; }

private:
    /// Four bits for each live clue.
    using Key = std::array<std::uint64_t, 2>;

    struct State {
        Key key{};
        int fewest = 0;
        int most = 0;
        /// Where its counts start in `forward_` and `backward_`.
        int first = 0;
    };

    struct Edge {
        int from = 0;
        int to = 0;
        std::uint16_t box = 0;
        std::uint8_t mines = 0;
        std::uint8_t safe = 0;
    };

    struct Share {
        double mines = 0;
        double safe = 0;
    };

    Job<bool> connect(const Frontier* frontier);
    void expand(const Frontier& frontier, int box, int from, int end, int layer);
    int reach(Key key, int fewest, int most, int layer);
    bool allocateCounts();
    int pushForward(std::span<const Edge> edges);
    int pullBack(std::span<const Edge> edges);
    bool listRegions();
    std::size_t graphBytes() const;

    Budget* budget_;
    std::size_t memory_;
    bool tooLarge_ = false;
    std::vector<State> states_;
    std::vector<Edge> edges_;
    /// A hash table of the newest layer's states. Entries from older layers count as empty.
    std::vector<int> table_;
    /// The last state of each region. The state after it is the first of the next.
    std::vector<int> ends_;
    std::vector<double> forward_;
    std::vector<double> backward_;
    std::vector<Region> regions_;
    std::vector<Share> shares_;
};

} // namespace mines
