#pragma once

#include <skiff/core/vec2.hpp>

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

namespace skiff::detail::physics {

/// Points sorted by their cells, so that those near one lie in two runs. It is made anew for each step. The
/// cells repeat, so a run may also hold points that are far away.
class CrowdGrid {
public:
    struct Spot {
        Vec2i at;
        int index;
    };

    /// Points that are less than `side` apart are sure to meet.
    void fill(std::span<const Spot> spots, int side) {
        side_ = side;
        row_ = std::max(2U << std::bit_width(spots.size()) / 2, 4U);
        const unsigned cells = row_ * row_;
        starts_.assign(cells + row_ + 3, 0);
        for (const Spot& spot : spots) ++starts_[cellOf(spot)];
        for (unsigned cell = 1; cell < cells; ++cell) starts_[cell] += starts_[cell - 1];
        // A second copy follows, for the runs that go round the end.
        const auto count = static_cast<unsigned>(spots.size());
        spots_.resize(2 * spots.size());
        for (std::size_t left = spots.size(); left-- > 0;) {
            const unsigned place = --starts_[cellOf(spots[left])];
            spots_[place] = spots_[place + count] = spots[left];
        }
        for (unsigned cell = cells; cell < starts_.size(); ++cell)
            starts_[cell] = starts_[cell - cells] + count;
    }

    std::span<const Spot> spots() const { return std::span(spots_).first(spots_.size() / 2); }

    /// Those that one of `spots()` is to meet: the rest of its cell with the next, and the three below. So
    /// each pair meets once.
    std::span<const Spot> beside(const Spot& spot) const { return {&spot + 1, startOf(cellOf(spot) + 2)}; }
    std::span<const Spot> below(const Spot& spot) const {
        return {startOf(cellOf(spot) + row_ - 1), startOf(cellOf(spot) + row_ + 2)};
    }

private:
    unsigned cellOf(const Spot& spot) const {
        const auto along = [this](int coordinate) {
            return (static_cast<unsigned>(coordinate) + 0x80000000U) / static_cast<unsigned>(side_);
        };
        return (along(spot.at.x) + along(spot.at.y) * row_) & (row_ * row_ - 1);
    }
    const Spot* startOf(unsigned cell) const { return spots_.data() + starts_[cell]; }

    int side_ = 1;
    unsigned row_ = 4;
    std::vector<unsigned> starts_;
    std::vector<Spot> spots_;
};

} // namespace skiff::detail::physics
