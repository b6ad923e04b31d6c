#include "minesweeper/rules/solver/odds.hpp"

#include <algorithm>

namespace mines {
namespace {

/// The share of mines, rounded away from 0 and 1 unless it is certain.
double chanceFrom(double mines, double safe) {
    if (mines == 0) return 0;
    return safe == 0 ? 1 : std::clamp(mines / (mines + safe), 1e-300, 1 - 0x1p-53);
}

int spreadOf(const Paths::Region& region) {
    return static_cast<int>(region.fillings.size()) - 1;
}

} // namespace

Job<bool> Odds::compute(const Puzzle* puzzle) {
    tooLarge_ = !frontier_.plan(*puzzle);
    co_await budget_->spend(20 + 15 * std::ssize(puzzle->clues));
    if (tooLarge_) co_return false;
    const bool counted = co_await paths_.count(&frontier_);
    tooLarge_ = paths_.tooLarge();
    if (!counted) co_return false;

    interior_ = puzzle->cells - static_cast<int>(frontier_.cells().size());
    const bool combined = co_await combineRegions(puzzle->mines);
    if (!combined) co_return false;
    co_await paths_.weigh();
    chances_.resize(frontier_.boxes().size());
    for (int box = 0; box < std::ssize(chances_); ++box) {
        chances_[box] = chanceFrom(paths_.minesIn(box), paths_.safeIn(box));
    }
    co_return true;
}

// Regions affect each other only through the mine count. One whose count is fixed is just a factor.
Job<bool> Odds::combineRegions(int mines) {
    const bool anyTotal = mines == Puzzle::anyMines;
    Weight factor(1);
    int width = 1;
    before_.assign(1, Weight(1));
    for (const Paths::Region& region : paths_.regions()) {
        mines -= region.fewest;
        if (spreadOf(region) == 0) {
            factor = factor * Weight(region.fillings[0]);
            region.chances[0] = 1 / region.fillings[0];
            continue;
        }
        tooLarge_ = before_.size() * 16 > memory_;
        if (tooLarge_) co_return false;
        co_await budget_->spend(multiplyIn(region, width));
        width += spreadOf(region);
    }

    weighInterior(mines, width, anyTotal);
    if (layouts_.isZero()) co_return false;
    for (std::size_t index = paths_.regions().size(); index-- > 0;) {
        const Paths::Region& region = paths_.regions()[index];
        if (spreadOf(region) == 0) continue;
        before_.resize(before_.size() - width);
        width -= spreadOf(region);
        co_await budget_->spend(divideOut(region, width));
    }
    layouts_ = layouts_ * factor;
    co_return true;
}

int Odds::multiplyIn(const Paths::Region& region, int width) {
    const std::size_t row = before_.size();
    before_.resize(row + width + spreadOf(region));
    for (int own = 0; own <= spreadOf(region); ++own) {
        const Weight fillings(region.fillings[own]);
        for (int earlier = 0; earlier < width; ++earlier) {
            before_[row + earlier + own] += before_[row - width + earlier] * fillings;
        }
    }
    return width * (spreadOf(region) + 1);
}

void Odds::weighInterior(int mines, int width, bool anyTotal) {
    const std::span<const Weight> regions = std::span(before_).last(width);
    after_.resize(width);
    layouts_ = {};
    Weight interiorMines;
    Weight interiorSafe;
    for (int used = 0; used < width; ++used) {
        after_[used] = anyTotal ? Weight(1) : choose(interior_, mines - used);
        const Weight layouts = regions[used] * after_[used];
        layouts_ += layouts;
        if (anyTotal || layouts.isZero()) continue;
        interiorMines += layouts * Weight(mines - used);
        interiorSafe += layouts * Weight(interior_ - (mines - used));
    }
    interiorChance_ = anyTotal || layouts_.isZero() ? 0.5
                                                    : chanceFrom((interiorMines / layouts_).toDouble(),
                                                                 (interiorSafe / layouts_).toDouble());
}

int Odds::divideOut(const Paths::Region& region, int width) {
    const std::span<const Weight> earlierRegions = std::span(before_).last(width);
    for (int own = 0; own <= spreadOf(region); ++own) {
        Weight completions;
        for (int earlier = 0; earlier < width; ++earlier)
            completions += earlierRegions[earlier] * after_[earlier + own];
        region.chances[own] = region.fillings[own] == 0 ? 0 : (completions / layouts_).toDouble();
    }
    for (int earlier = 0; earlier < width; ++earlier) {
        Weight completions;
        for (int own = 0; own <= spreadOf(region); ++own) {
            completions += Weight(region.fillings[own]) * after_[earlier + own];
        }
        after_[earlier] = completions;
    }
    return 2 * width * (spreadOf(region) + 1);
}

Weight Odds::choose(int cells, int mines) {
    if (mines < 0 || mines > cells) return {};
    if (factorials_.empty()) factorials_.emplace_back(1);
    while (std::ssize(factorials_) <= cells) {
        factorials_.push_back(factorials_.back() * Weight(static_cast<double>(factorials_.size())));
    }
    return factorials_[cells] / (factorials_[mines] * factorials_[cells - mines]);
}

} // namespace mines
