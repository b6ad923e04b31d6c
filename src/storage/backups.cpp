#include "storage/backups.hpp"

#include "storage/save_file.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {

std::vector<Backups::Backup> Backups::list(std::string_view series) {
    if (!items_) {
        items_ = storage_->names();
        std::erase_if(*items_, [](const std::string& item) {
            return item.ends_with(platform::mainEnding) || item.ends_with(platform::copyEnding);
        });
    }
    constexpr std::size_t checksumDigits = 8;
    const std::string start = concat(series, '-');
    std::vector<Backup> backups;
    for (auto item = std::ranges::lower_bound(*items_, start);
         item != items_->end() && item->starts_with(start); ++item) {
        if (item->size() < start.size() + checksumDigits) continue;
        const std::string_view rest = std::string_view(*item).substr(start.size() + checksumDigits);
        const std::int64_t number = rest.empty()     ? 1
                                    : rest[0] == '.' ? parseInteger(rest.substr(1)).value_or(0)
                                                     : 0;
        // Anything else belongs to a save whose own name starts like this series.
        if (number < 1 || number > 1'000'000'000) continue;
        backups.insert(std::ranges::upper_bound(backups, number, {}, &Backup::number), {number, *item});
    }
    return backups;
}

Result<> Backups::keep(std::string_view series, std::string_view bytes) {
    const std::vector<Backup> earlier = list(series);
    std::string item = concat(series, '-', checksumOf(bytes));
    if (!earlier.empty()) {
        const Backup& latest = earlier.back();
        item = latest.item.starts_with(item) ? latest.item : concat(item, '.', latest.number + 1);
    }
    Result<> written = storage_->write(item, bytes);
    // The one that would go next may be what leaves no room.
    if (!written && trim(series, keptOfSeries - 1)) written = storage_->write(item, bytes);
    if (!written) return written;

    const auto place = std::ranges::lower_bound(*items_, item);
    if (place == items_->end() || *place != item) items_->insert(place, item);
    trim(series);
    return {};
}

std::string Backups::latest(std::string_view series) {
    const std::vector<Backup> backups = list(series);
    if (backups.empty()) return {};
    auto item = storage_->read(backups.back().item);
    return item ? std::move(*item).value_or("") : std::string();
}

bool Backups::trim(std::string_view series, std::size_t kept) {
    const std::vector<Backup> backups = list(series);
    bool removed = false;
    for (std::size_t index = 0; index + kept < backups.size(); ++index) {
        if (!storage_->remove(backups[index].item)) break;
        items_->erase(std::ranges::lower_bound(*items_, backups[index].item));
        removed = true;
    }
    return removed;
}

} // namespace skiff::detail
