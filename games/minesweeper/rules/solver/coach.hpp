#pragma once

#include "minesweeper/rules/solver/analyst.hpp"

namespace mines {

/// Why a hint holds, simplest first.
enum class Reason : std::uint8_t {
    /// A number already touches all its mines.
    Satisfied,
    /// A number has just as many closed neighbours as it needs mines.
    Full,
    /// Two numbers share cells.
    Pair,
    /// Several numbers leave no other way.
    Group,
    /// The count of mines left is needed too.
    MineCount,
    /// Nothing is certain, and this is the best guess.
    Guess,
    /// Nothing simple is certain, and the position is too large to work out exactly.
    TooLarge,
};

struct Hint {
    Reason reason = Reason::TooLarge;
    Vec2i cell;
    bool mine = false;
    /// The numbers that prove it. For a Pair, the one whose own cells are mines comes first.
    std::vector<Vec2i> numbers;
    /// Mines beside those numbers that the proof relies on. Each is proved too, whether flagged or not.
    std::vector<Vec2i> mines;
    /// For a Guess, the chance of a mine.
    double risk = 0;
};

/// Finds the simplest next move, and its proof.
/// Flags are never evidence. They only keep it from pointing out a mine that the player has found.
class Coach {
public:
    Coach(Budget& budget, Effort effort)
        : budget_(&budget), effort_(effort), analyst_(budget, effort), odds_(budget, effort) {}

    /// Fails if the position is impossible or has no safe cell left. With `safeOnly` it names no mine.
    Job<bool> advise(Position position, bool safeOnly = false);
    const Hint& hint() const { return hint_; }

private:
    bool findSimple();
    bool findSatisfied();
    bool findPair(bool& learned);
    bool findCertain();
    bool isNews(Spot mine) const;
    void setHint(Reason reason, Spot spot, bool mine);
    void cite(Spot number);
    Job<bool> prove();
    Job<bool> shortenProof();
    void sortCluesByDistance();

    Budget* budget_;
    Effort effort_;
    Position position_;
    bool safeOnly_ = false;
    /// Holds only what simple steps prove, so that a proof can build on it.
    Deducer board_;
    Analyst analyst_;
    Puzzle proof_;
    Odds odds_;
    Hint hint_;
};

} // namespace mines
