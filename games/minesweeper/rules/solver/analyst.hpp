#pragma once

#include "minesweeper/rules/solver/guesser.hpp"

namespace mines {

/// How far a position could be worked out.
enum class Verdict : std::uint8_t { Exact, Impossible, TooLarge };

/// Works out all that a position implies. It keeps its tables between positions.
class Analyst {
public:
    Analyst(Budget& budget, Effort effort)
        : budget_(&budget), odds_(budget, effort), guesser_(budget, effort) {}

    /// What is known so far. Load a position into it, or open cells, then call `study`.
    Deducer& board() { return board_; }
    const Deducer& board() const { return board_; }

    /// Decides every cell that is certain, and finds the others' chances. Succeeds if the verdict is Exact.
    /// When it is TooLarge, the cells decided are still right, but there may be more.
    Job<bool> study();
    Verdict verdict() const { return verdict_; }
    /// The cells that `study` proved safe.
    std::span<const Spot> safeCells() const { return safe_; }
    /// After an exact study: 0 for open and safe cells, 1 for certain mines, and strictly between otherwise.
    double mineChance(Vec2i cell) const;

    /// Chooses the best move after a study that found no safe cell. Without exact odds it takes the cell
    /// whose numbers press on it least. Fails if no cell is undecided.
    Job<bool> guess();
    Vec2i bestGuess() const { return board_.cellOf(guess_); }

private:
    void markSafe(Spot spot);
    bool decideCertainCells();
    Spot roughGuess() const;

    Budget* budget_;
    Deducer board_;
    Puzzle puzzle_;
    Odds odds_;
    Guesser guesser_;
    Verdict verdict_ = Verdict::Exact;
    std::vector<Spot> safe_;
    Spot guess_ = 0;
};

} // namespace mines
