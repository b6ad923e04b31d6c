#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace skiff::detail {

/// A far smaller download than `std::sort`, and quickest for lists that are short or nearly in order.
/// `less` must leave no ties that matter.
template <class T, class Less>
void sortItems(std::vector<T>& items, Less less) {
    std::size_t movesLeft = 16 * items.size();
    for (std::size_t next = 1; next < items.size() && movesLeft > 0; ++next) {
        for (std::size_t at = next; at > 0 && movesLeft > 0 && less(items[at], items[at - 1]);
             --at, --movesLeft)
            std::swap(items[at], items[at - 1]);
    }
    if (movesLeft > 0) return;

    // Insertion has proved costly, so a heap sort takes over.
    for (std::size_t start = items.size() / 2, end = items.size(); end > 1;) {
        if (start > 0) {
            --start;
        } else {
            std::swap(items[0], items[--end]);
        }
        for (std::size_t at = start, child = 2 * at + 1; child < end; at = child, child = 2 * at + 1) {
            if (child + 1 < end && less(items[child], items[child + 1])) ++child;
            if (!less(items[at], items[child])) break;
            std::swap(items[at], items[child]);
        }
    }
}

} // namespace skiff::detail
