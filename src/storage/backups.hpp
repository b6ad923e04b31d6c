#pragma once

#include "platform/storage.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

/// Keeps bytes that are about to be overwritten, in series such as "all.before-import". An item is named
/// SERIES-CRC, and from the second on SERIES-CRC.NUMBER. Only the latest few of a series stay, as they share
/// a browser's small quota with the saves.
class Backups {
public:
    static constexpr std::size_t keptOfSeries = 4;

    explicit Backups(platform::Storage& storage) : storage_(&storage) {}

    Result<> keep(std::string_view series, std::string_view bytes);
    /// Empty if there is none, or it cannot be read.
    std::string latest(std::string_view series);
    /// Removes all but the latest of a series. True if that removed any.
    bool trim(std::string_view series, std::size_t kept = keptOfSeries);
    /// Has the next call see what other tabs and processes have added.
    void forget() { items_.reset(); }

private:
    struct Backup {
        std::int64_t number;
        std::string item;
    };

    /// Oldest first.
    std::vector<Backup> list(std::string_view series);

    platform::Storage* storage_;
    /// Sorted. Listing Storage for each of many damaged saves would take too long.
    std::optional<std::vector<std::string>> items_;
};

} // namespace skiff::detail
