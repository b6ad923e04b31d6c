#pragma once

#include "minesweeper/rules/layout.hpp"
#include "minesweeper/rules/solver/deducer.hpp"

namespace mines {

/// Makes boards that can be cleared from the first click by reading one or two numbers at a time, and the
/// mine count at the very end.
///
/// It first deals ordinary boards in the hope that one qualifies, which favours no layout over another.
/// Failing that it repairs: wherever the solver sticks it moves mines to unstick it, then solves again from
/// the start, until one pass needs no repair.
class Generator {
public:
    explicit Generator(Budget& budget) : budget_(&budget) {}

    /// Fails if no board is found within `steps`, as happens when the mines are too dense.
    /// A larger limit changes no board that a smaller one finds.
    Job<bool> generate(Shape shape, Vec2i start, skiff::Random random, std::int64_t steps);
    const Layout& layout() const { return layout_; }

private:
    /// Which cells may trade contents with a stuck cell, from least harm to most.
    enum class Reach : std::uint8_t { Interior, Undecided, Anywhere };

    Job<bool> solve(bool repairing);
    void open(Spot spot);
    bool repair();
    bool settle(const Few<8>& cells, bool asMines);
    bool breachWall();
    bool trade(Spot spot, const Few<8>& excluded);
    bool touchesOpenCell(Spot spot) const;
    bool mineAt(Spot spot) const { return layout_.mineAt(solver_.cellOf(spot)); }
    void toggle(Spot spot);
    template <class Wanted>
    std::optional<Spot> pick(Wanted wanted);

    Budget* budget_;
    std::int64_t giveUpAt_ = 0;
    skiff::Random random_;
    std::optional<Clearing> clearing_;
    Layout layout_;
    Deducer solver_;
    int repairs_ = 0;
    /// Steps of searching that are not yet charged to the budget.
    int work_ = 0;
};

} // namespace mines
