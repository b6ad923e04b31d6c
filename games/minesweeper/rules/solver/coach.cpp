#include "minesweeper/rules/solver/coach.hpp"

#include <algorithm>
#include <cstdlib>

namespace mines {

Job<bool> Coach::advise(Position position, bool safeOnly) {
    position_ = std::move(position);
    safeOnly_ = safeOnly;
    board_.load(position_);
    co_await budget_->spend(std::int64_t{3} * board_.spots());
    if (findSimple()) co_return true;
    for (bool learned = true; learned;) {
        co_await budget_->spend(board_.spots());
        if (findPair(learned) || findSatisfied()) co_return true;
    }

    analyst_.board() = board_;
    co_await analyst_.study();
    if (analyst_.verdict() == Verdict::Impossible) co_return false;
    if (findCertain()) {
        co_await prove();
        co_return true;
    }
    hint_ = {};
    if (analyst_.verdict() == Verdict::TooLarge) co_return true;
    const bool guessed = co_await analyst_.guess();
    if (guessed) hint_ = {.reason = Reason::Guess, .cell = analyst_.bestGuess()};
    hint_.risk = analyst_.mineChance(hint_.cell);
    co_return guessed;
}

// A safe cell moves the game on, so it comes before a mine that is just as easy to see.
bool Coach::findSimple() {
    Spot firstNews = 0;
    Spot itsNumber = 0;
    for (Spot clue = 0; clue < board_.spots(); ++clue) {
        if (!board_.isClue(clue)) continue;
        for (const Spot mine : board_.select(clue, board_.single(clue).mines)) {
            board_.decide(mine, Known::Mine);
            if (firstNews != 0 || !isNews(mine)) continue;
            firstNews = mine;
            itsNumber = clue;
        }
    }
    if (findSatisfied()) return true;
    if (firstNews == 0) return false;
    setHint(Reason::Full, firstNews, true);
    hint_.numbers.push_back(board_.cellOf(itsNumber));
    return true;
}

bool Coach::findSatisfied() {
    for (Spot clue = 0; clue < board_.spots(); ++clue) {
        if (!board_.isClue(clue) || board_.need(clue) != 0) continue;
        setHint(Reason::Satisfied, board_.undecidedAround(clue)[0], false);
        cite(clue);
        return true;
    }
    return false;
}

bool Coach::findPair(bool& learned) {
    learned = false;
    for (Spot clue = 0; clue < board_.spots(); ++clue) {
        const Deduction found = board_.isClue(clue) ? board_.pair(clue) : Deduction{};
        const Few<8> mines = board_.select(found.mineClue, found.mines);
        const auto* news = std::ranges::find_if(mines, [this](Spot mine) { return isNews(mine); });
        if (found.safe != 0 || news != mines.end()) {
            const bool mine = found.safe == 0;
            setHint(Reason::Pair, mine ? *news : board_.select(found.safeClue, found.safe)[0], mine);
            cite(found.mineClue);
            cite(found.safeClue);
            return true;
        }
        for (const Spot mine : mines) board_.decide(mine, Known::Mine);
        learned = learned || mines.size() > 0;
    }
    return false;
}

bool Coach::findCertain() {
    if (!analyst_.safeCells().empty()) {
        setHint(Reason::Group, analyst_.safeCells()[0], false);
        return true;
    }
    for (Spot spot = 0; spot < board_.spots(); ++spot) {
        if (board_.at(spot) != Known::Nothing || analyst_.board().at(spot) != Known::Mine || !isNews(spot))
            continue;
        setHint(Reason::Group, spot, true);
        return true;
    }
    return false;
}

bool Coach::isNews(Spot mine) const {
    return !safeOnly_ && position_.cells[board_.cellOf(mine)] != Position::flag;
}

void Coach::setHint(Reason reason, Spot spot, bool mine) {
    hint_ = {.reason = reason, .cell = board_.cellOf(spot), .mine = mine};
}

void Coach::cite(Spot number) {
    hint_.numbers.push_back(board_.cellOf(number));
    for (const int step : board_.steps()) {
        const Vec2i cell = board_.cellOf(number + step);
        if (board_.at(number + step) == Known::Mine && std::ranges::count(hint_.mines, cell) == 0) {
            hint_.mines.push_back(cell);
        }
    }
}

// A proof is a set of numbers that no layout fits once the opposite of the hint is assumed.
Job<bool> Coach::prove() {
    board_.describe(proof_);
    proof_.assume(board_.spotOf(hint_.cell), !hint_.mine);
    sortCluesByDistance();
    const std::vector<Clue> clues = proof_.clues;
    proof_.mines = Puzzle::anyMines;
    bool proved = false;
    for (std::size_t nearest = 8; !proved && nearest < 2 * clues.size() + 8; nearest *= 2) {
        proof_.clues = clues;
        proof_.clues.resize(std::min(nearest, clues.size()));
        const bool fits = co_await odds_.compute(&proof_);
        proved = !fits && !odds_.tooLarge();
    }
    if (!proved) {
        hint_.reason = Reason::MineCount;
        proof_.mines = board_.undecidedMines();
    }
    co_await shortenProof();
    for (const Clue& clue : std::span(proof_.clues).subspan(1)) cite(clue.source);
    co_return true;
}

Job<bool> Coach::shortenProof() {
    const std::int64_t giveUpAt = budget_->spent() + effort_.steps;
    for (auto index = std::ssize(proof_.clues) - 1; index > 0 && budget_->spent() < giveUpAt; --index) {
        const Clue dropped = proof_.clues[index];
        proof_.clues[index] = proof_.clues.back();
        proof_.clues.pop_back();
        const bool fits = co_await odds_.compute(&proof_);
        if (fits || odds_.tooLarge()) proof_.clues.push_back(dropped);
    }
    co_return true;
}

// The assumption is at distance zero, so it comes first.
void Coach::sortCluesByDistance() {
    const auto distanceOf = [this](const Clue& clue) {
        const Vec2i gap = board_.cellOf(clue.source) - hint_.cell;
        return std::abs(gap.x) + std::abs(gap.y);
    };
    std::vector<int> places(2 * maxSide + 1);
    for (const Clue& clue : proof_.clues) ++places[distanceOf(clue) + 1];
    for (std::size_t i = 1; i < places.size(); ++i) places[i] += places[i - 1];
    const std::vector<Clue> unsorted = proof_.clues;
    for (const Clue& clue : unsorted) proof_.clues[places[distanceOf(clue)]++] = clue;
}

} // namespace mines
