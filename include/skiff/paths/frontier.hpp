#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace skiff {

/// As a number of steps: as many as it takes.
inline constexpr int allSteps = std::numeric_limits<int>::max();

namespace detail {

/// The cells that a search has yet to look at, cheapest first. Costs are whole and grow by little in a step,
/// so a ring of lists, one for each cost, does a heap's job in constant time. Of equals, the newest comes
/// first, which carries A* straight across open ground.
class Frontier {
public:
    /// Empties it. No cost will be below `lowest`, or more than `spread` above the last one taken.
    void reset(std::uint32_t lowest, std::uint32_t spread) {
        std::uint32_t size = 16;
        while (size <= spread) size *= 2;
        heads_.assign(size, none);
        entries_.clear();
        free_ = none;
        cost_ = lowest;
        count_ = 0;
    }

    bool empty() const { return count_ == 0; }

    void push(std::uint32_t cost, int cell) {
        // Only a grid that changed in mid-search can break the promise.
        const auto last = static_cast<std::uint32_t>(heads_.size() - 1);
        const std::uint32_t kept = cost < cost_ ? cost_ : (cost - cost_ > last ? cost_ + last : cost);
        if (free_ == none) {
            free_ = static_cast<std::uint32_t>(entries_.size());
            entries_.push_back({0, none});
        }
        const std::uint32_t taken = free_;
        free_ = entries_[taken].next;
        entries_[taken] = {cell, heads_[kept & last]};
        heads_[kept & last] = taken;
        ++count_;
    }

    /// It must not be empty.
    int pop() {
        const std::size_t last = heads_.size() - 1;
        while (heads_[cost_ & last] == none) ++cost_;
        const std::uint32_t taken = heads_[cost_ & last];
        heads_[cost_ & last] = entries_[taken].next;
        entries_[taken].next = free_;
        free_ = taken;
        --count_;
        return entries_[taken].cell;
    }

private:
    static constexpr std::uint32_t none = ~0U;

    struct Entry {
        int cell;
        std::uint32_t next;
    };

    std::vector<std::uint32_t> heads_;
    std::vector<Entry> entries_;
    std::uint32_t free_ = none;
    std::uint32_t cost_ = 0;
    int count_ = 0;
};

} // namespace detail

} // namespace skiff
