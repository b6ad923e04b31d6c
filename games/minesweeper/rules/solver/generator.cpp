#include "minesweeper/rules/solver/generator.hpp"

#include <algorithm>

namespace mines {
namespace {

/// Steps spent on unrepaired deals. Nearly every Expert board is found within them.
constexpr std::int64_t dealingSteps = 150'000;
/// Passes in a row that may fail to need fewer repairs before the board is dealt afresh.
constexpr int patience = 12;

} // namespace

Job<bool> Generator::generate(Shape shape, Vec2i start, skiff::Random random, std::int64_t steps) {
    const std::int64_t repairFrom = budget_->spent() + dealingSteps;
    giveUpAt_ = budget_->spent() + steps;
    random_ = random;
    clearing_.emplace(shape, start, FirstClick::Opening);
    while (budget_->spent() < giveUpAt_) {
        layout_ = scatterMines(shape, *clearing_, random_);
        co_await budget_->spend(std::int64_t{3} * shape.mines);
        const bool repairing = budget_->spent() > repairFrom;
        int fewestRepairs = shape.cells();
        for (int stalled = 0; stalled < patience; ++stalled) {
            const bool solved = co_await solve(repairing);
            if (!solved) break;
            if (repairs_ == 0) co_return true;
            if (repairs_ < fewestRepairs) stalled = 0;
            fewestRepairs = std::min(fewestRepairs, repairs_);
        }
    }
    co_return false;
}

Job<bool> Generator::solve(bool repairing) {
    constexpr int batch = 256;
    solver_.reset(layout_.shape());
    work_ = 20 + solver_.spots() / 20;
    repairs_ = 0;
    open(solver_.spotOf(clearing_->center));
    while (!solver_.finished()) {
        const int found = solver_.deduce(batch, [this](Spot spot) { open(spot); });
        co_await budget_->spend(std::exchange(work_, 0) + 15 * found);
        if (found == batch || solver_.finished()) continue;
        if (!repairing || budget_->spent() > giveUpAt_ || !repair()) co_return false;
        ++repairs_;
    }
    co_return true;
}

void Generator::open(Spot spot) {
    solver_.open(spot, layout_.numberAt(solver_.cellOf(spot)));
}

/// A random cell that is `wanted`. Guessing finds a common kind fastest; a sweep finds a rare one.
template <class Wanted>
std::optional<Spot> Generator::pick(Wanted wanted) {
    constexpr int guesses = 24;
    const int spots = solver_.spots();
    Spot spot = 0;
    for (int tries = 0; tries < guesses + spots; ++tries) {
        spot = tries < guesses ? random_.below(spots) : (spot + 1 == spots ? 0 : spot + 1);
        if (!wanted(spot)) continue;
        work_ += guesses + tries / 4;
        return spot;
    }
    work_ += guesses + spots / 4;
    return std::nullopt;
}

// Makes one stuck number's closed neighbours all mines or all safe, whichever moves fewer mines.
bool Generator::repair() {
    const auto clue = pick([this](Spot spot) { return solver_.isClue(spot); });
    if (!clue) return breachWall();
    const Few<8> cells = solver_.undecidedAround(*clue);
    const int surplus = 2 * solver_.need(*clue) - cells.size();
    const bool asMines = surplus == 0 ? random_.below(2) == 0 : surplus > 0;
    return settle(cells, asMines) || settle(cells, !asMines);
}

bool Generator::settle(const Few<8>& cells, bool asMines) {
    return std::ranges::all_of(cells,
                               [&](Spot spot) { return mineAt(spot) == asMines || trade(spot, cells); });
}

// What is left lies behind known mines, where no number can see it.
bool Generator::breachWall() {
    const auto brick = pick([this](Spot spot) {
        return solver_.at(spot) == Known::Mine && solver_.undecidedAround(spot).size() > 0;
    });
    return brick && trade(*brick, {});
}

bool Generator::trade(Spot spot, const Few<8>& excluded) {
    const bool mine = mineAt(spot);
    for (const Reach reach : {Reach::Interior, Reach::Undecided, Reach::Anywhere}) {
        const auto partner = pick([&](Spot other) {
            const Known known = solver_.at(other);
            if (reach == Reach::Anywhere ? known == Known::Outside : known != Known::Nothing) return false;
            return mineAt(other) != mine && !(reach == Reach::Interior && touchesOpenCell(other)) &&
                   !clearing_->contains(solver_.cellOf(other)) && std::ranges::count(excluded, other) == 0;
        });
        if (!partner) continue;
        toggle(spot);
        toggle(*partner);
        return true;
    }
    return false;
}

bool Generator::touchesOpenCell(Spot spot) const {
    return std::ranges::any_of(solver_.steps(),
                               [&](int step) { return solver_.at(spot + step) == Known::Open; });
}

void Generator::toggle(Spot spot) {
    const Vec2i cell = solver_.cellOf(spot);
    layout_.toggleMine(cell);
    solver_.amend(spot, layout_.mineAt(cell) ? 1 : -1, layout_.numberAt(cell));
}

} // namespace mines
