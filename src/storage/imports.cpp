// Looking into an export, and importing only what the game makes of it.

#include <skiff/storage/saves.hpp>

#include "storage/save_store.hpp"

#include <algorithm>
#include <mutex>

namespace skiff {

Result<std::vector<SaveDifference>> Saves::compare(std::string_view file) {
    const Result<std::vector<detail::SaveRecord>> records = readExport(file);
    if (!records) return records.error();
    std::vector<detail::SaveRecord> present;
    {
        const std::lock_guard lock(*store_);
        present = store_->everything();
    }
    announce();

    const auto valueOf = [](const detail::SaveRecord& record) {
        Result<Json> value = parseJson(record.json, record.name);
        return value ? *std::move(value) : Json();
    };
    std::vector<SaveDifference> differences;
    for (const detail::SaveRecord& record : *records) {
        const auto here = std::ranges::lower_bound(present, record.name, {}, &detail::SaveRecord::name);
        const bool known = here != present.end() && here->name == record.name;
        if (known && *here == record) continue;
        differences.push_back({record.name, known ? valueOf(*here) : Json(), known ? here->version : 0,
                               valueOf(record), record.version});
    }
    return differences;
}

Result<> Saves::importSome(std::span<const SaveDifference> differences) {
    std::vector<detail::SaveRecord> records;
    for (const SaveDifference& each : differences) {
        records.push_back({each.name});
        if (!each.incoming.isNull())
            records.back() = {each.name, each.incomingVersion, each.incoming.toText()};
    }
    return replaceAll(records);
}

std::string Saves::beforeImport() {
    const std::lock_guard lock(*store_);
    return store_->latestBackup();
}

} // namespace skiff
