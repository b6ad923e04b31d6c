#pragma once

#include <cstdint>
#include <vector>

namespace skiff::detail {

/// A map from well-mixed hashes to numbers, in a fraction of the code of std::unordered_map.
class KeyTable {
public:
    /// The key's number, which starts as 0. The reference lasts until the next call.
    std::uint32_t& operator[](std::uint64_t key);
    std::size_t size() const { return size_; }
    /// Keeps the memory.
    void clear();

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t value = 0;
    };

    /// A power of two, and at most half full.
    std::vector<Slot> slots_ = std::vector<Slot>(2048);
    std::size_t size_ = 0;
};

} // namespace skiff::detail
