#include "storage/save_store.hpp"

#include "core/report.hpp"
#include "core/sort.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

using Kind = SaveNotice::Kind;
using platform::copyEnding;
using platform::mainEnding;
using platform::saveNameOf;

constexpr std::string_view importSeries = "all.before-import";

} // namespace

SaveStore::Entry* SaveStore::find(std::string_view name) {
    const auto place = entries_.find(name);
    return place != entries_.end() ? &place->second : nullptr;
}

SaveStore::Entry& SaveStore::entryFor(std::string_view name) {
    if (Entry* known = find(name)) return *known;
    Entry& entry = entries_[std::string(name)];
    entry.record.name = name;
    if (!isSaveName(name)) {
        const std::string cause =
            concat("a save can't be named \"", name, "\": use 1 to 100 of a-z 0-9 . - _");
        printError(cause);
        notices_.push_back({Kind::NotSaved, std::string(name), cause});
        entry.access = Access::BadName;
    }
    return entry;
}

const SaveRecord& SaveStore::get(std::string_view name, int knownVersion, Purpose purpose) {
    Entry& entry = entryFor(name);
    const bool due = entry.check == Check::None || entry.check == Check::Outdated;
    const bool troubled = entry.unsaved || entry.check == Check::Failed;
    const bool look = due || purpose == Purpose::Update || (purpose == Purpose::Replace && troubled);
    if (entry.access == Access::Open && look) {
        // Memory that is ahead of Storage must not replace a later version either.
        const bool ahead = entry.unsaved && !entry.record.json.empty() && knownVersion == anyVersion;
        refresh(entry, ahead ? entry.record.version : knownVersion);
    }
    // An import can't know which versions the game understands.
    if (entry.record.version > knownVersion) {
        leaveToNewer(entry);
        entry.record = {entry.record.name};
    }
    return entry.record;
}

SaveStore::Reading SaveStore::readItem(Entry& entry, std::string_view ending, int knownVersion) {
    const std::string& name = entry.record.name;
    Reading reading{.record = {name}};
    auto item = storage_->read(concat(name, ending));
    if (!item) {
        reading.unreadable = true;
        entry.check = Check::Failed;
        reportFailure(item.error());
    }
    if (!item || !*item) return reading;

    reading.bytes = std::move(*item).value_or("");
    Result<SaveFile> file = decodeSaveFile(reading.bytes);
    if (file && !file->laterFormat && (file->records.size() != 1 || file->records[0].name != name)) {
        file = Error{"the file holds another save"};
    }
    if (!file) {
        reading.damage = file.error().message;
        setAside(entry, "damaged", reading.bytes);
    } else if (file->laterFormat || file->records[0].version > knownVersion) {
        leaveToNewer(entry);
    } else {
        reading.record = std::move(file->records[0]);
    }
    return reading;
}

/// Reads the save's items, and adopts what they hold if that tells what is stored.
void SaveStore::refresh(Entry& entry, int knownVersion) {
    const bool beganWithout = entry.check != Check::None && !entry.stored;
    entry.check = Check::Passed;
    Reading main = readItem(entry, mainEnding, knownVersion);
    // What is in memory is no older than the copy.
    if (main.unreadable && entry.stored) return;
    Reading copy{.record = {entry.record.name}};
    if (!main.hasValue() && entry.access != Access::Newer) copy = readItem(entry, copyEnding, knownVersion);
    if (entry.access == Access::Newer) return;

    const bool found = main.hasValue() || copy.hasValue();
    if (!found && (main.unreadable || copy.unreadable)) return;
    if (found && beganWithout) {
        entry.access = Access::Missed;
        return;
    }
    adopt(entry, std::move(main), std::move(copy));
}

/// Brings memory up to date, unless it is ahead, and mends a main item that is damaged or missing.
void SaveStore::adopt(Entry& entry, Reading main, Reading copy) {
    if (!entry.stored) entry.stored.emplace();
    const bool intact = main.hasValue();
    const std::string& damage = main.damage.empty() ? copy.damage : main.damage;
    SaveRecord best = std::move(intact ? main.record : copy.record);
    // What this run has in memory is a good copy too.
    if (!damage.empty() && best.json.empty()) best = entry.record;
    const bool recovered = !intact && !best.json.empty();
    if (!damage.empty() && !std::exchange(entry.damageTold, true))
        notices_.push_back({recovered ? Kind::Recovered : Kind::Damaged, entry.record.name, damage});

    if (!entry.unsaved) {
        entry.record = std::move(best);
    } else if (intact && main.bytes != *entry.stored) {
        // Another process wrote while we could not. The two can't be merged now, so keep both.
        setAside(entry, "replaced", main.bytes);
        if (entry.check == Check::Failed) return;
    }
    entry.stored = std::move(main.unreadable ? copy.bytes : main.bytes);
    if (!main.unreadable && (recovered || !damage.empty())) store(entry);
}

void SaveStore::setAside(Entry& entry, std::string_view why, std::string_view bytes) {
    if (const Result<> kept = backups_.keep(concat(entry.record.name, '.', why), bytes); !kept) {
        entry.check = Check::Failed;
        reportFailure(kept.error());
    }
}

bool SaveStore::put(SaveRecord record) {
    Entry& entry = entryFor(record.name);
    entry.held = {};
    if (record == entry.record && !entry.unsaved) return false;
    entry.record = std::move(record);
    return store(entry);
}

void SaveStore::keepOriginal(std::string_view name) {
    Entry& entry = entryFor(name);
    if (!entry.original) entry.original = entry.record;
}

void SaveStore::catchUp() {
    for (Entry* entry : std::exchange(behind_, {})) {
        if (entry->unsaved) get(entry->record.name, anyVersion, Purpose::Replace);
        // `store` lists it again if it fails again.
        if (std::exchange(entry->unsaved, false)) store(*entry);
    }
    failing_ = behind();
}

bool SaveStore::store(Entry& entry) {
    const bool listed = std::exchange(entry.unsaved, true);
    if (entry.access != Access::Open) return false;
    if (entry.check != Check::Failed) {
        const std::string& name = entry.record.name;
        std::string bytes = entry.record.json.empty() ? "" : encodeSaveFile(gameId_, {&entry.record, 1});
        Result<> done = storeOriginal(entry);
        if (done) done = storeItems(name, bytes);
        // Skiff 0.1.0 let the backups of imports pile up, and they may be what fills the quota.
        if (!done && !failing_ && backups_.trim(importSeries) && storeOriginal(entry)) {
            done = storeItems(name, bytes);
        }
        if (done) {
            entry.stored = std::move(bytes);
            entry.unsaved = entry.damageTold = false;
            return true;
        }
        reportFailure(done.error());
    }
    if (!listed) behind_.push_back(&entry);
    return false;
}

Result<> SaveStore::storeOriginal(Entry& entry) {
    if (!entry.original || entry.original->json.empty()) return {};
    const std::string item = concat(entry.record.name, ".version-", entry.original->version);
    const auto earlier = storage_->read(item);
    if (!earlier) return earlier.error();
    Result<> kept =
        *earlier ? Result<>() : storage_->write(item, encodeSaveFile(gameId_, {&*entry.original, 1}));
    if (kept) entry.original = SaveRecord();
    return kept;
}

Result<> SaveStore::storeItems(std::string_view name, std::string_view bytes) {
    const std::string mainItem = concat(name, mainEnding);
    const std::string copyItem = concat(name, copyEnding);
    // The main item comes first and goes last, so a kill between the two steps leaves it in charge.
    if (bytes.empty()) {
        const Result<> removed = storage_->remove(copyItem);
        return removed ? storage_->remove(mainItem) : removed;
    }
    Result<> written = storage_->write(mainItem, bytes);
    // If only the copy fails, progress is safe and the older copy still serves.
    if (written) static_cast<void>(storage_->write(copyItem, bytes));
    return written;
}

std::string_view SaveStore::forget(std::string_view item) {
    const std::string_view name = saveNameOf(item, mainEnding);
    Entry* entry = find(name);
    if (entry != nullptr && entry->check != Check::None) entry->check = Check::Outdated;
    return name;
}

void SaveStore::hold(std::string_view name, const Json& value, const Error& cause) {
    Entry& entry = entryFor(name);
    if (entry.held.isNull()) notices_.push_back({Kind::NotSaved, std::string(name), cause.message});
    entry.held = value;
}

std::vector<std::string> SaveStore::names() {
    std::vector<std::string> names;
    for (const std::string& item : storage_->names()) {
        const std::string_view name = saveNameOf(item, item.ends_with(mainEnding) ? mainEnding : copyEnding);
        const Entry* entry = find(name);
        const bool removed = entry != nullptr && entry->unsaved && entry->access == Access::Open;
        if (!removed && isSaveName(name)) names.emplace_back(name);
    }
    for (const auto& [name, entry] : entries_) {
        const bool inMemory = (entry.unsaved && !entry.record.json.empty()) || !entry.held.isNull();
        if (inMemory && entry.access != Access::BadName) names.push_back(name);
    }
    sortItems(names, std::less());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::vector<SaveRecord> SaveStore::everything() {
    std::vector<SaveRecord> records;
    for (const std::string& name : names()) {
        SaveRecord record = get(name, anyVersion, Purpose::Update);
        // What is stored matters more than what was played here without it.
        if (entryFor(name).access != Access::Open) {
            Entry untouched{.record = {name}, .access = Access::Newer};
            record = readItem(untouched, mainEnding, anyVersion).record;
            if (record.json.empty()) record = readItem(untouched, copyEnding, anyVersion).record;
        }
        if (!record.json.empty()) records.push_back(std::move(record));
    }
    return records;
}

Result<> SaveStore::backUp(std::string_view everything) {
    backups_.forget();
    return backups_.keep(importSeries, everything);
}

std::string SaveStore::latestBackup() {
    backups_.forget();
    return backups_.latest(importSeries);
}

void SaveStore::reportFailure(const Error& error) {
    if (!failing_) notices_.push_back({Kind::NotSaved, "", error.message});
    failing_ = true;
}

void SaveStore::leaveToNewer(Entry& entry) {
    if (entry.access == Access::Newer) return;
    entry.access = Access::Newer;
    notices_.push_back({Kind::Newer, entry.record.name, "a later version of the game wrote this save"});
}

} // namespace skiff::detail
