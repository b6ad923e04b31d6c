// The order of a group's members, which a game may change in every tick.

#include "scene/node_store.hpp"

#include <array>
#include <bit>

namespace skiff::detail {
namespace {

/// Whole numbers that are in the order of the floats. What is no number counts as 0.
[[gnu::always_inline]] inline std::uint32_t rankOf(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value == value ? value + 0 : 0);
    return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

} // namespace

// A radix sort, a byte at a time.
[[gnu::noinline]] void NodeStore::sortRanks(std::vector<Rank>& ranks) {
    std::uint32_t differing = 0;
    bool inOrder = true;
    for (std::size_t at = 1; at < ranks.size(); ++at) {
        differing |= ranks[at].key ^ ranks[0].key;
        inOrder &= ranks[at - 1].key <= ranks[at].key;
    }
    spareRanks_.resize(ranks.size());
    for (int shift = 0; shift < 32 && !inOrder; shift += 8) {
        if ((differing >> shift & 255) == 0) continue;
        std::array<std::uint32_t, 256> starts{};
        for (const Rank rank : ranks) ++starts[rank.key >> shift & 255];
        std::uint32_t start = 0;
        for (std::uint32_t& count : starts) start += std::exchange(count, start);
        Rank* sorted = spareRanks_.data();
        for (const Rank rank : ranks) sorted[starts[rank.key >> shift & 255]++] = rank;
        ranks.swap(spareRanks_);
    }
}

[[gnu::noinline]] void NodeStore::listRanks(const GroupData& home) {
    ranks_.resize(static_cast<std::size_t>(home.count));
    Rank* rank = ranks_.data();
    for (const NodeIndex member : home.members) {
        if (member != noNode) *rank++ = {home.byY ? rankOf(positions[member].y) : 0, member};
    }
    if (home.shuffled && !home.byY) {
        for (Rank& each : ranks_) each.key = records[each.index].order;
    }
    sortRanks(ranks_);
}

void NodeStore::sortMembers(NodeIndex index) {
    GroupData& home = group(index);
    if (!home.unsorted || walking > 0) return;
    listRanks(home);
    if (home.layered && (home.shuffled || home.byY)) {
        for (Rank& rank : ranks_) rank.key = rankOf(records[rank.index].depth);
        sortRanks(ranks_);
    }
    home.members.resize(ranks_.size());
    NodeIndex moved = 0;
    std::uint32_t place = 0;
    for (const Rank rank : ranks_) {
        moved |= std::exchange(home.members[place], rank.index) ^ rank.index;
        places_[rank.index] = place++;
    }
    if (moved != 0) ++home.revision;
    home.shuffled = false;
    // One that is sorted by y is never done.
    home.unsorted = home.byY;
}

void NodeStore::rankMembers(NodeIndex index, const Function<float(Node)>& key) {
    GroupData& home = group(index);
    // Members of unlike depths are listed out of their own order.
    home.shuffled = home.shuffled || home.layered;
    listRanks(home);
    // Taken out of the store, in case `key` sorts another group.
    std::vector<Rank> ranks = std::move(ranks_);
    ++walking;
    for (Rank& rank : ranks) rank.key = rankOf(key(handle(rank.index)));
    --walking;
    sortRanks(ranks);
    home.lastOrder = 0;
    for (const Rank rank : ranks) records[rank.index].order = ++home.lastOrder;
    ranks_ = std::move(ranks);
    if (records[index].isGroup()) markShuffled(index);
}

} // namespace skiff::detail
