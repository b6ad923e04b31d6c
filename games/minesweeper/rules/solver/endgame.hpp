#pragma once

#include "minesweeper/rules/solver/deducer.hpp"

namespace mines {

/// Finds the move that wins the most layouts, by playing every line against every layout that is left.
class Endgame {
public:
    static constexpr int maxCells = 64;
    static constexpr int maxLayouts = 1000;

    explicit Endgame(Budget& budget) : budget_(&budget) {}

    /// Fails if the position is past the limits above, or needs more than `steps`.
    Job<bool> solve(const Deducer* board, const Puzzle* puzzle, std::int64_t steps);
    Spot bestMove() const { return bestMove_; }
    /// How many layouts perfect play wins, and out of how many.
    int wins() const { return wins_; }
    int layouts() const { return static_cast<int>(layouts_.size()); }

private:
    /// Bit `i` stands for `cells_[i]`.
    using Cells = std::uint64_t;

    struct Rule {
        Cells cells = 0;
        int need = 0;
    };

    /// Layouts that the player cannot yet tell apart: a stretch of `stack_`.
    struct Group {
        int first = 0;
        int size = 0;
    };

    /// The cells worth opening in a group.
    struct Options {
        /// Cells that can show more than one number. Opening any other teaches nothing.
        Cells telling = 0;
        std::array<std::int16_t, maxCells> survivors{};
    };

    struct Memo {
        std::uint64_t key = 0;
        int wins = 0;
    };

    void index(const Deducer& board, const Puzzle& puzzle);
    Job<bool> enumerate();
    bool fits(Cells decided, Cells mines) const;
    void tabulate();
    Job<bool> search(Group group, Cells candidates, int* wins);
    Options optionsIn(Group group, Cells candidates) const;
    std::array<Group, 9> split(Group group, int cell);
    std::uint64_t keyOf(Group group) const;
    int shown(int cell, int layout) const { return shown_[cell * layouts_.size() + layout]; }

    Budget* budget_;
    std::int64_t giveUpAt_ = 0;
    std::vector<Spot> cells_;
    std::vector<Cells> neighbours_;
    std::vector<Rule> rules_;
    std::vector<Cells> layouts_;
    std::vector<std::uint8_t> shown_;
    std::vector<std::uint64_t> keys_;
    std::vector<int> stack_;
    std::vector<Memo> memos_;
    Spot bestMove_ = 0;
    int wins_ = 0;
};

} // namespace mines
