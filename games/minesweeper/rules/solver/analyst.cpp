#include "minesweeper/rules/solver/analyst.hpp"

#include <algorithm>

namespace mines {

Job<bool> Analyst::study() {
    constexpr int batch = 256;
    safe_.clear();
    for (int found = batch; found == batch;) {
        found = board_.deduce(batch, [this](Spot spot) { markSafe(spot); });
        co_await budget_->spend(std::int64_t{20} * found);
    }
    verdict_ = Verdict::Impossible;
    if (!board_.describe(puzzle_)) co_return false;
    co_await budget_->spend(board_.spots() / 2);
    bool exact = co_await odds_.compute(&puzzle_);
    // Guessing needs a puzzle without certain cells. It matters only when nothing is safe.
    if (exact && decideCertainCells() && safe_.empty()) {
        board_.describe(puzzle_);
        exact = co_await odds_.compute(&puzzle_);
    }
    if (exact || odds_.tooLarge()) verdict_ = exact ? Verdict::Exact : Verdict::TooLarge;
    co_return exact;
}

double Analyst::mineChance(Vec2i cell) const {
    const Spot spot = board_.spotOf(cell);
    if (board_.at(spot) == Known::Nothing) return odds_.mineChance(spot);
    return board_.at(spot) == Known::Mine ? 1 : 0;
}

Job<bool> Analyst::guess() {
    if (board_.undecidedCells() == 0) co_return false;
    if (verdict_ == Verdict::Exact) {
        co_await guesser_.choose(&board_, &puzzle_, &odds_);
        guess_ = guesser_.choice();
    } else {
        guess_ = roughGuess();
    }
    co_return true;
}

void Analyst::markSafe(Spot spot) {
    board_.decide(spot, Known::Safe);
    safe_.push_back(spot);
}

bool Analyst::decideCertainCells() {
    const int before = board_.undecidedCells();
    for (Spot spot = 0; spot < board_.spots(); ++spot) {
        if (board_.at(spot) != Known::Nothing) continue;
        if (odds_.mineChance(spot) == 0) markSafe(spot);
        if (odds_.mineChance(spot) == 1) board_.decide(spot, Known::Mine);
    }
    return board_.undecidedCells() != before;
}

Spot Analyst::roughGuess() const {
    const double density = static_cast<double>(board_.undecidedMines()) / board_.undecidedCells();
    Spot best = 0;
    double lowest = 2;
    for (Spot spot = 0; spot < board_.spots(); ++spot) {
        if (board_.at(spot) != Known::Nothing) continue;
        double risk = -1;
        for (const int step : board_.steps()) {
            if (!board_.isClue(spot + step)) continue;
            const double cells = board_.undecidedAround(spot + step).size();
            risk = std::max(risk, board_.need(spot + step) / cells);
        }
        if (risk < 0) risk = density;
        if (risk >= lowest) continue;
        best = spot;
        lowest = risk;
    }
    return best;
}

} // namespace mines
