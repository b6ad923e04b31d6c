#pragma once

#include "physics/solid.hpp"

#include <array>
#include <bit>
#include <vector>

namespace skiff::detail::physics {

/// Which boxes a search looks at. Those of a crowd have grids of their own, so that its members can look for
/// walls without wading through each other. The values are sets of grids.
enum class Among : unsigned { None = 0, Solids = 0xffff, Crowd = 0xffff0000, All = 0xffffffff };

/// Holds every body's box, and finds those in an area.
///
/// It is a stack of hashed grids, each with cells four times as wide as the last. A box is filed once,
/// under its top-left corner, in the finest grid whose cells are as large as it is. So moving is cheap
/// whatever the size, and a search only has to look one box's size further up and to the left.
class BroadPhase {
public:
    const Box& operator[](int index) const { return entry(index).box; }

    /// Gives a slot a box; the slot may be new. One that is among `None` is never found.
    void put(int index, const Box& box, Among among);

    void shift(int index, Vec2i by) {
        Entry& moved = entry(index);
        moved.box = moved.box.moved(by);
        if (moved.level != unlisted && bucketOf(moved) != moved.bucket) {
            unlink(index);
            link(index);
        }
    }

    /// Calls `visit(index)` once for each box that overlaps `area`. It must not move any.
    template <class Visit>
    void forEach(const Box& area, Visit visit, Among among = Among::All) const {
        for (unsigned levels = usedLevels_ & static_cast<unsigned>(among); levels != 0;
             levels &= levels - 1) {
            const int level = std::countr_zero(levels);
            const Box cells = cellsNear(area, level);
            if (std::int64_t{cells.width() + 1} * (cells.height() + 1) * 4 > size()) {
                return scan(area, levels, visit);
            }
            for (int y = cells.top; y <= cells.bottom; ++y) {
                for (int x = cells.left; x <= cells.right; ++x) visitCell({x, y}, level, area, visit);
            }
        }
    }

    /// A quick test for a small area: true only if no box but that of `index` overlaps it.
    bool surelyAlone(int index, const Box& area, Among among) const;

private:
    static constexpr int unlisted = -1;
    static constexpr int levelCount = 10;

    struct Entry {
        Box box;
        int next = -1;
        int previous = -1;
        int level = unlisted;
        unsigned bucket = 0;
    };

    static int cellBits(int level) { return 11 + 2 * (level & 15); }
    int size() const { return static_cast<int>(entries_.size()); }
    Entry& entry(int index) { return entries_[static_cast<std::size_t>(index)]; }
    const Entry& entry(int index) const { return entries_[static_cast<std::size_t>(index)]; }

    static Vec2i cellOf(const Entry& filed) {
        return {filed.box.left >> cellBits(filed.level), filed.box.top >> cellBits(filed.level)};
    }
    /// The cells, ends included, whose boxes may overlap `area`.
    Box cellsNear(const Box& area, int level) const {
        const Vec2i largest = largest_[static_cast<std::size_t>(level)];
        const int bits = cellBits(level);
        return {(area.left - largest.x) >> bits, (area.top - largest.y) >> bits, area.right >> bits,
                area.bottom >> bits};
    }
    unsigned bucketOf(Vec2i cell, int level) const {
        const unsigned row = static_cast<unsigned>(cell.y) + static_cast<unsigned>(level) * 7919U;
        return (static_cast<unsigned>(cell.x) + row * 40503U) & bucketMask_;
    }
    unsigned bucketOf(const Entry& filed) const { return bucketOf(cellOf(filed), filed.level); }

    template <class Visit>
    void visitCell(Vec2i cell, int level, const Box& area, Visit& visit) const {
        for (int index = heads_[bucketOf(cell, level)]; index >= 0;) {
            const Entry& filed = entry(index);
            // Cells share buckets, so without the last two tests a box could be found twice.
            if (filed.box.overlaps(area) && filed.level == level && cellOf(filed) == cell) visit(index);
            index = filed.next;
        }
    }

    template <class Visit>
    void scan(const Box& area, unsigned levels, Visit& visit) const {
        for (int index = 0; index < size(); ++index) {
            const Entry& filed = entry(index);
            if (filed.box.overlaps(area) && filed.level != unlisted && (levels >> filed.level & 1U) != 0)
                visit(index);
        }
    }

    void link(int index);
    void unlink(int index);
    void grow();

    std::vector<Entry> entries_;
    std::vector<int> heads_;
    std::array<Vec2i, 16 + levelCount> largest_{};
    unsigned bucketMask_ = 0;
    unsigned usedLevels_ = 0;
};

} // namespace skiff::detail::physics
