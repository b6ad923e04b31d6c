#include "minesweeper/rules/solver/guesser.hpp"

#include "minesweeper/rules/solver/coin_toss.hpp"

#include <algorithm>

namespace mines {
namespace {

/// Cells less safe than this share of the safest are not worth a look.
constexpr double safetyWindow = 0.9;
/// The worth of a move that leaves a safe cell, on top of surviving.
constexpr double progressBonus = 0.06;
/// The part that the second-best next move plays in a position's safety: one good move alone is brittle.
constexpr double runnerUpShare = 0.2;
constexpr std::size_t interiorCandidates = 10;

/// The safety of the two safest cells.
struct Prospects {
    double best = 0;
    double second = 0;

    void add(int cells, double mineChance) {
        for (int i = 0; i < cells && i < 2; ++i) {
            second = std::max(second, std::min(best, 1 - mineChance));
            best = std::max(best, 1 - mineChance);
        }
    }
};

/// How good the position after opening `opened` is: about the chance of surviving the next move.
double promiseOf(const Odds& odds, Spot opened) {
    Prospects next;
    next.add(odds.interiorCells(), odds.interiorChance());
    for (const Spot spot : odds.frontier().cells()) {
        if (spot != opened) next.add(1, odds.mineChance(spot));
    }
    if (next.best == 0) return 1 + progressBonus;
    const double second = next.second > 0 ? next.second : next.best;
    return next.best + (second - next.best) * runnerUpShare + (next.best == 1 ? progressBonus : 0);
}

} // namespace

Job<bool> Guesser::choose(const Deducer* board, const Puzzle* puzzle, const Odds* odds) {
    const std::int64_t giveUpAt = budget_->spent() + effort_.steps;
    if (odds->layouts().toDouble() <= Endgame::maxLayouts) {
        const bool solved = co_await endgame_.solve(board, puzzle, 1'000'000);
        choice_ = endgame_.bestMove();
        if (solved) co_return true;
    }
    const std::optional<Spot> toss = findCoinToss(*board, *puzzle);
    co_await budget_->spend(20 * std::ssize(puzzle->clues));
    choice_ = toss.value_or(0);
    if (toss) co_return true;

    listCandidates(*board, *odds);
    trial_ = *puzzle;
    co_await budget_->spend(board->spots());
    double best = 0;
    double leastSafety = 0;
    while (!candidates_.empty()) {
        const Candidate candidate = takeSafest();
        if (choice_ == 0) choice_ = candidate.spot;
        if (candidate.safety < leastSafety || budget_->spent() > giveUpAt) break;
        const bool worthwhile = co_await lookAhead(board, odds->layouts(), candidate, best);
        if (!worthwhile) continue;
        leastSafety = std::max(leastSafety, candidate.safety * safetyWindow);
        best = score_;
        choice_ = candidate.spot;
    }
    co_return choice_ != 0;
}

void Guesser::listCandidates(const Deducer& board, const Odds& odds) {
    candidates_.clear();
    if (odds.interiorCells() > 0) addInteriorCandidates(board, odds);
    for (const Spot spot : odds.frontier().cells()) candidates_.push_back({spot, 1 - odds.mineChance(spot)});
}

// Cells in no clue are equally safe, and those with the fewest such neighbours tell the most.
void Guesser::addInteriorCandidates(const Deducer& board, const Odds& odds) {
    const auto interior = [&](Spot spot) { return odds.frontier().boxOf(spot) == Frontier::noBox; };
    std::array<Few<interiorCandidates>, 9> byNeighbours;
    std::array<bool, 9> haveRemote{};
    for (Spot spot = 0; spot < board.spots(); ++spot) {
        if (board.at(spot) != Known::Nothing || !interior(spot)) continue;
        const Few<8> neighbours = board.undecidedAround(spot);
        const auto count = std::ranges::count_if(neighbours, interior);
        // Cells far from every clue differ only in how many neighbours they have.
        if (count == neighbours.size() && std::exchange(haveRemote[count], true)) continue;
        if (byNeighbours[count].size() < static_cast<int>(interiorCandidates)) byNeighbours[count].add(spot);
    }
    for (const auto& spots : byNeighbours) {
        for (const Spot spot : spots) {
            if (candidates_.size() < interiorCandidates)
                candidates_.push_back({spot, 1 - odds.interiorChance()});
        }
    }
}

Guesser::Candidate Guesser::takeSafest() {
    const auto safest = std::ranges::max_element(candidates_, {}, &Candidate::safety);
    const Candidate candidate = *safest;
    candidates_.erase(safest);
    return candidate;
}

// Fails for a cell that scores no more than `toBeat`, or that can show only one number: whatever such a
// cell would prove can be assumed without opening it.
Job<bool> Guesser::lookAhead(const Deducer* board, Weight layouts, Candidate candidate, double toBeat) {
    const Few<8> neighbours = board->undecidedAround(candidate.spot);
    if (neighbours.size() == 0) co_return false;
    const std::size_t clues = trial_.clues.size();
    trial_.assume(candidate.spot, false);
    trial_.clues.push_back({neighbours, 0, candidate.spot});

    score_ = 0;
    int outcomes = 0;
    double unseen = candidate.safety;
    for (int mines = 0; mines <= neighbours.size() && unseen > 1e-9; ++mines) {
        if (score_ + unseen * (1 + progressBonus) <= toBeat) break;
        trial_.clues.back().need = mines;
        const bool possible = co_await trialOdds_.compute(&trial_);
        if (!possible) continue;
        const double chance = (trialOdds_.layouts() / layouts).toDouble();
        score_ += chance * promiseOf(trialOdds_, candidate.spot);
        unseen -= chance;
        ++outcomes;
    }
    trial_.clues.resize(clues);
    co_return outcomes > 1 && score_ > toBeat + 1e-12;
}

} // namespace mines
