#pragma once

#include "minesweeper/rules/solver/endgame.hpp"
#include "minesweeper/rules/solver/odds.hpp"

namespace mines {

/// Chooses the move when no cell is safe: by exact search if few layouts are left; else a 50/50 that
/// cannot be avoided; else the cell most likely to survive this move and the next.
class Guesser {
public:
    Guesser(Budget& budget, Effort effort)
        : budget_(&budget), effort_(effort), endgame_(budget), trialOdds_(budget, effort) {}

    /// `odds` were computed for `puzzle`, which describes `board`, and leave no cell certain.
    /// Fails only if no cell is undecided.
    Job<bool> choose(const Deducer* board, const Puzzle* puzzle, const Odds* odds);
    Spot choice() const { return choice_; }

private:
    struct Candidate {
        Spot spot = 0;
        double safety = 0;
    };

    void listCandidates(const Deducer& board, const Odds& odds);
    void addInteriorCandidates(const Deducer& board, const Odds& odds);
    Candidate takeSafest();
    Job<bool> lookAhead(const Deducer* board, Weight layouts, Candidate candidate, double toBeat);

    Budget* budget_;
    Effort effort_;
    Endgame endgame_;
    Puzzle trial_;
    Odds trialOdds_;
    std::vector<Candidate> candidates_;
    /// The result of the latest `lookAhead`.
    double score_ = 0;
    Spot choice_ = 0;
};

} // namespace mines
