#include "minesweeper/rules/solver/endgame.hpp"

#include <skiff/core/hasher.hpp>

#include <algorithm>
#include <bit>

namespace mines {
namespace {

constexpr std::uint8_t showsMine = 9;

constexpr std::uint64_t bit(int index) {
    return std::uint64_t{1} << index;
}

constexpr std::uint64_t bitsBelow(int count) {
    return count == 64 ? ~std::uint64_t{0} : bit(count) - 1;
}

int safestOf(std::uint64_t cells, std::span<const std::int16_t> survivors) {
    int best = std::countr_zero(cells);
    for (; cells != 0; cells &= cells - 1) {
        if (survivors[std::countr_zero(cells)] > survivors[best]) best = std::countr_zero(cells);
    }
    return best;
}

} // namespace

Job<bool> Endgame::solve(const Deducer* board, const Puzzle* puzzle, std::int64_t steps) {
    if (puzzle->cells == 0 || puzzle->cells > maxCells) co_return false;
    giveUpAt_ = budget_->spent() + steps;
    index(*board, *puzzle);
    const bool listed = co_await enumerate();
    if (!listed) co_return false;
    tabulate();
    co_await budget_->spend(std::ssize(shown_));

    const Group all{0, layouts()};
    const Cells everyCell = bitsBelow(puzzle->cells);
    bestMove_ = cells_[safestOf(everyCell, optionsIn(all, everyCell).survivors)];
    const bool searched = co_await search(all, everyCell, &wins_);
    co_return searched;
}

void Endgame::index(const Deducer& board, const Puzzle& puzzle) {
    // Clue by clue, so that enumerating meets a contradiction soon after its cause.
    cells_.clear();
    const auto setOf = [this](const Few<8>& spots) {
        Cells set = 0;
        for (const Spot spot : spots) {
            const auto place = std::ranges::find(cells_, spot) - cells_.begin();
            if (place == std::ssize(cells_)) cells_.push_back(spot);
            set |= bit(static_cast<int>(place));
        }
        return set;
    };
    rules_.assign(1, {bitsBelow(puzzle.cells), puzzle.mines});
    for (const Clue& clue : puzzle.clues) rules_.push_back({setOf(clue.cells), clue.need});
    for (Spot spot = 0; spot < board.spots(); ++spot) {
        if (board.at(spot) == Known::Nothing && std::ranges::count(cells_, spot) == 0) cells_.push_back(spot);
    }
    neighbours_.clear();
    for (int cell = 0; cell < puzzle.cells; ++cell)
        neighbours_.push_back(setOf(board.undecidedAround(cells_[cell])));
}

Job<bool> Endgame::enumerate() {
    layouts_.clear();
    int decided = 1;
    Cells mines = 0;
    while (budget_->spent() < giveUpAt_ && layouts() <= maxLayouts) {
        co_await budget_->spend(2 + std::ssize(rules_) / 8);
        if (fits(bitsBelow(decided), mines)) {
            if (decided < std::ssize(cells_)) {
                ++decided;
                continue;
            }
            layouts_.push_back(mines);
        }
        // Back up to the latest cell that was tried as safe, and try it as a mine.
        for (; decided > 0 && (mines & bit(decided - 1)) != 0; --decided) mines ^= bit(decided - 1);
        if (decided == 0) co_return !layouts_.empty();
        mines |= bit(decided - 1);
    }
    co_return false;
}

bool Endgame::fits(Cells decided, Cells mines) const {
    const Cells newest = decided ^ decided >> 1;
    return std::ranges::all_of(rules_, [&](const Rule& rule) {
        if ((rule.cells & newest) == 0) return true;
        const int lacking = rule.need - std::popcount(rule.cells & mines);
        return lacking >= 0 && lacking <= std::popcount(rule.cells & ~decided);
    });
}

void Endgame::tabulate() {
    shown_.clear();
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        for (const Cells mines : layouts_) {
            const bool mine = (mines & bit(cell)) != 0;
            shown_.push_back(mine ? showsMine
                                  : static_cast<std::uint8_t>(std::popcount(mines & neighbours_[cell])));
        }
    }
    stack_.clear();
    keys_.clear();
    for (int layout = 0; layout < layouts(); ++layout) {
        stack_.push_back(layout);
        keys_.push_back(skiff::Hasher().add(layout).value());
    }
    memos_.assign(std::bit_ceil(layouts_.size() * 32), {});
}

Job<bool> Endgame::search(Group group, Cells candidates, int* wins) {
    const std::uint64_t key = keyOf(group);
    Memo& memo = memos_[key & (memos_.size() - 1)];
    *wins = memo.wins;
    if (memo.key == key) co_return true;
    const Options options = optionsIn(group, candidates);
    co_await budget_->spend(20 + std::popcount(candidates) * (group.size + 4) / 6);
    if (budget_->spent() > giveUpAt_) co_return false;

    // With nothing left to learn, the player picks one layout and hopes.
    int best = 1;
    const std::size_t top = stack_.size();
    for (Cells untried = options.telling; untried != 0;) {
        const int cell = safestOf(untried, options.survivors);
        // An upper bound on this move's wins, which becomes exact as each outcome is searched.
        int hope = options.survivors[cell];
        if (hope <= best) break;
        // A cell that is safe in every layout costs nothing, so no other move can be better.
        untried = hope == group.size ? 0 : untried ^ bit(cell);
        const std::array<Group, 9> outcomes = split(group, cell);
        for (const Group outcome : outcomes) {
            if (outcome.size < 2 || hope <= best) continue;
            int won = 0;
            const bool searched = co_await search(outcome, options.telling ^ bit(cell), &won);
            if (!searched) co_return false;
            hope -= outcome.size - won;
        }
        stack_.resize(top);
        if (hope > best && group.first == 0) bestMove_ = cells_[cell];
        best = std::max(best, hope);
    }
    memo = {key, best};
    *wins = best;
    co_return true;
}

Endgame::Options Endgame::optionsIn(Group group, Cells candidates) const {
    Options options;
    const std::span<const int> layouts = std::span(stack_).subspan(group.first, group.size);
    for (; candidates != 0; candidates &= candidates - 1) {
        const int cell = std::countr_zero(candidates);
        unsigned seen = 0;
        int survivors = 0;
        for (const int layout : layouts) {
            seen |= 1U << shown(cell, layout);
            survivors += shown(cell, layout) != showsMine ? 1 : 0;
        }
        seen &= ~(1U << showsMine);
        if ((seen & (seen - 1)) != 0) options.telling |= bit(cell);
        options.survivors[cell] = static_cast<std::int16_t>(survivors);
    }
    return options;
}

std::array<Endgame::Group, 9> Endgame::split(Group group, int cell) {
    std::array<int, showsMine + 1> next{};
    for (int i = 0; i < group.size; ++i) ++next[shown(cell, stack_[group.first + i])];
    std::array<Group, 9> outcomes;
    int end = static_cast<int>(stack_.size());
    for (std::size_t number = 0; number < outcomes.size(); ++number) {
        outcomes[number] = {end, next[number]};
        end += std::exchange(next[number], end);
    }
    next[showsMine] = end;
    stack_.resize(stack_.size() + group.size);
    for (int i = 0; i < group.size; ++i) {
        const int layout = stack_[group.first + i];
        stack_[next[shown(cell, layout)]++] = layout;
    }
    return outcomes;
}

std::uint64_t Endgame::keyOf(Group group) const {
    std::uint64_t key = 0;
    for (int i = 0; i < group.size; ++i) key += keys_[stack_[group.first + i]];
    return key;
}

} // namespace mines
