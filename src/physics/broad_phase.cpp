#include "physics/broad_phase.hpp"

#include "core/inlining.hpp"

namespace skiff::detail::physics {

[[gnu::cold]] void BroadPhase::put(int index, const Box& box, Among among) {
    if (index == size()) {
        entries_.emplace_back();
        if (entries_.size() * 2 > heads_.size()) grow();
    }
    Entry& filed = entry(index);
    if (filed.level != unlisted) unlink(index);
    filed = {box};
    if (among == Among::None) return;

    filed.level = 0;
    const int extent = std::max(box.width(), box.height());
    while (filed.level + 1 < levelCount && extent > 1 << cellBits(filed.level)) ++filed.level;
    filed.level += std::countr_zero(static_cast<unsigned>(among));
    Vec2i& largest = largest_[static_cast<std::size_t>(filed.level)];
    largest = {std::max(largest.x, box.width()), std::max(largest.y, box.height())};
    usedLevels_ |= 1U << filed.level;
    link(index);
}

// A search spends most of its time on loops whose lengths the processor guesses wrong. Here the lists of up
// to four cells are walked side by side in one loop, and those that have ended look at this body's own box.
bool BroadPhase::surelyAlone(int index, const Box& area, Among among) const {
    for (unsigned levels = usedLevels_ & static_cast<unsigned>(among); levels != 0; levels &= levels - 1) {
        const int level = std::countr_zero(levels);
        const Box cells = cellsNear(area, level);
        if (cells.width() > 1 || cells.height() > 1) return false;
        int a = heads_[bucketOf({cells.left, cells.top}, level)];
        int b = heads_[bucketOf({cells.right, cells.top}, level)];
        int c = heads_[bucketOf({cells.left, cells.bottom}, level)];
        int d = heads_[bucketOf({cells.right, cells.bottom}, level)];
        int met = 0;
        const auto next = [&](int at) SKIFF_ALWAYS_INLINE_LAMBDA {
            const int looked = at < 0 ? index : at;
            const Entry& filed = entry(looked);
            met |= static_cast<int>(looked != index) & static_cast<int>(filed.box.overlaps(area));
            return filed.next | at >> 31;
        };
        do {
            a = next(a);
            b = next(b);
            c = next(c);
            d = next(d);
        } while ((a & b & c & d) >= 0);
        if (met != 0) return false;
    }
    return true;
}

void BroadPhase::link(int index) {
    Entry& filed = entry(index);
    filed.bucket = bucketOf(filed);
    filed.next = heads_[filed.bucket];
    filed.previous = -1;
    if (filed.next >= 0) entry(filed.next).previous = index;
    heads_[filed.bucket] = index;
}

void BroadPhase::unlink(int index) {
    const Entry& filed = entry(index);
    (filed.previous >= 0 ? entry(filed.previous).next : heads_[filed.bucket]) = filed.next;
    if (filed.next >= 0) entry(filed.next).previous = filed.previous;
}

[[gnu::cold]] void BroadPhase::grow() {
    heads_.assign(std::max<std::size_t>(heads_.size() * 2, 16), -1);
    bucketMask_ = static_cast<unsigned>(heads_.size() - 1);
    for (int index = 0; index < size(); ++index) {
        if (entry(index).level != unlisted) link(index);
    }
}

} // namespace skiff::detail::physics
