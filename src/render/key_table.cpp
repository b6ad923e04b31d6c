#include "render/key_table.hpp"

namespace skiff::detail {

std::uint32_t& KeyTable::operator[](std::uint64_t key) {
    if (2 * size_ == slots_.size()) {
        std::vector<Slot> old(2 * slots_.size());
        old.swap(slots_);
        size_ = 0;
        for (const Slot& slot : old) {
            if (slot.key != 0) (*this)[slot.key] = slot.value;
        }
    }
    // Zero marks a free slot.
    key |= std::uint64_t{1} << 63;
    for (auto place = static_cast<std::size_t>(key);; ++place) {
        Slot& slot = slots_[place & (slots_.size() - 1)];
        if (slot.key == 0) {
            slot.key = key;
            ++size_;
        }
        if (slot.key == key) return slot.value;
    }
}

void KeyTable::clear() {
    if (size_ == 0) return;
    for (Slot& slot : slots_) slot = {};
    size_ = 0;
}

} // namespace skiff::detail
