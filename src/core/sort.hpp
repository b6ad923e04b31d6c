#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace skiff::detail {

/// Sorts in linear time a list that is nearly in order, as one that was sorted a tick ago is.
/// `less` must leave no ties that matter.
template <class T, class Less>
void sortItems(std::vector<T>& items, Less less) {
    std::size_t movesLeft = 16 * items.size();
    for (std::size_t next = 1; next < items.size() && movesLeft > 0; ++next) {
        for (std::size_t at = next; at > 0 && movesLeft > 0 && less(items[at], items[at - 1]);
             --at, --movesLeft)
            std::iter_swap(&items[at], &items[at - 1]);
    }
    if (movesLeft > 0) return;

    // Insertion has proved costly.
    std::make_heap(items.begin(), items.end(), less);
    std::sort_heap(items.begin(), items.end(), less);
}

} // namespace skiff::detail
