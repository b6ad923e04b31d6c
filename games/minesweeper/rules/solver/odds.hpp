#pragma once

#include "minesweeper/rules/solver/paths.hpp"
#include "minesweeper/rules/solver/weight.hpp"

namespace mines {

/// How much a search may use before it calls a position too large.
struct Effort {
    /// Bytes for each count of layouts.
    std::size_t memory = 0;
    /// Steps for improving on the safest guess, or for shortening a proof.
    std::int64_t steps = 0;
};

/// Small enough that no single allocation stalls a frame.
inline constexpr Effort interactiveEffort{std::size_t{6} << 20, 4'000'000};
inline constexpr Effort batchEffort{std::size_t{100} << 20, 20'000'000};

/// The exact chance of a mine in each undecided cell, over all layouts that fit the clues and the mine count.
class Odds {
public:
    Odds(Budget& budget, Effort effort)
        : budget_(&budget), memory_(effort.memory), paths_(budget, effort.memory) {}

    /// Fails if no layout fits, or with `tooLarge()`. The puzzle must outlive the job.
    Job<bool> compute(const Puzzle* puzzle);
    bool tooLarge() const { return tooLarge_; }

    /// The number of layouts that fit.
    Weight layouts() const { return layouts_; }
    /// For an undecided cell. Exactly 0 or 1 only when that is certain.
    double mineChance(Spot spot) const {
        const int box = frontier_.boxOf(spot);
        return box == Frontier::noBox ? interiorChance_ : chances_[box];
    }
    const Frontier& frontier() const { return frontier_; }
    /// The undecided cells in no clue, and the chance that they all share.
    int interiorCells() const { return interior_; }
    double interiorChance() const { return interiorChance_; }

private:
    Job<bool> combineRegions(int mines);
    int multiplyIn(const Paths::Region& region, int width);
    void weighInterior(int mines, int width, bool anyTotal);
    int divideOut(const Paths::Region& region, int width);
    Weight choose(int cells, int mines);

    Budget* budget_;
    std::size_t memory_;
    Frontier frontier_;
    Paths paths_;
    bool tooLarge_ = false;
    Weight layouts_;
    int interior_ = 0;
    double interiorChance_ = 0;
    std::vector<double> chances_;
    /// A stack of rows: the fillings of the first 0, 1, 2... regions, by mines above their fewest.
    std::vector<Weight> before_;
    /// The ways to fill all that comes after the top row of `before_`, by the same measure.
    std::vector<Weight> after_;
    std::vector<Weight> factorials_;
};

} // namespace mines
