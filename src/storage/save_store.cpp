#include "storage/save_store.hpp"

#include "core/report.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

using Kind = SaveNotice::Kind;
using platform::copyEnding;
using platform::mainEnding;
using platform::saveNameOf;

} // namespace

std::vector<SaveStore::Entry>::iterator SaveStore::placeOf(std::string_view name) {
    return std::partition_point(entries_.begin(), entries_.end(),
                                [name](const Entry& entry) { return entry.record.name < name; });
}

SaveStore::Entry* SaveStore::find(std::string_view name) {
    const auto place = placeOf(name);
    return place != entries_.end() && place->record.name == name ? &*place : nullptr;
}

SaveStore::Entry& SaveStore::entryFor(std::string_view name) {
    if (Entry* known = find(name)) return *known;
    Entry& entry = *entries_.insert(placeOf(name), Entry{{std::string(name)}});
    if (!isSaveName(name)) {
        const Error error{concat("a save can't be named \"", name, "\": use 1 to 100 of a-z 0-9 . - _")};
        printError(error.message);
        block(entry, error);
    }
    return entry;
}

const SaveRecord& SaveStore::get(std::string_view name, int knownVersion, bool reread) {
    Entry& entry = entryFor(name);
    if (entry.access == Access::Open && (entry.stale || entry.unsaved || reread)) {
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
    if (!item) block(entry, item.error());
    if (!item || !*item) return reading;

    reading.bytes = std::move(*item).value_or("");
    Result<SaveFile> file = decodeSaveFile(reading.bytes);
    if (file && !file->laterFormat && (file->records.size() != 1 || file->records[0].name != name)) {
        file = Error{"the file holds another save"};
    }
    if (!file) {
        reading.damage = file.error().message;
        if (const Result<> kept = setAside(name, "damaged", reading.bytes); !kept) block(entry, kept.error());
    } else if (file->laterFormat || file->records[0].version > knownVersion) {
        leaveToNewer(entry);
    } else {
        reading.record = std::move(file->records[0]);
    }
    return reading;
}

void SaveStore::refresh(Entry& entry, int knownVersion) {
    entry.stale = false;
    Reading main = readItem(entry, mainEnding, knownVersion);
    const bool intact = !main.record.json.empty();
    Reading copy =
        intact || entry.access == Access::Newer ? Reading() : readItem(entry, copyEnding, knownVersion);
    if (entry.access == Access::Newer) return;

    const std::string& damage = main.damage.empty() ? copy.damage : main.damage;
    // What this run has in memory is a good copy too.
    if (!damage.empty() && copy.record.json.empty()) copy.record = entry.record;
    const bool recovered = !copy.record.json.empty();
    if (!damage.empty())
        notices_.push_back({recovered ? Kind::Recovered : Kind::Damaged, entry.record.name, damage});

    if (entry.unsaved) {
        // Another process wrote while we could not. The two can't be merged now, so keep both.
        if (intact && main.bytes != entry.stored) {
            const Result<> kept = setAside(entry.record.name, "replaced", main.bytes);
            if (!kept) block(entry, kept.error());
        }
    } else if (intact || recovered || entry.access == Access::Open) {
        entry.record = std::move(intact ? main.record : copy.record);
    }
    entry.stored = std::move(main.bytes);
    if (recovered || !damage.empty()) store(entry);
}

void SaveStore::put(SaveRecord record) {
    Entry& entry = entryFor(record.name);
    if (record == entry.record && !entry.unsaved) return;
    entry.record = std::move(record);
    if (!store(entry) || !failing_) return;

    // There is room again, so catch up with what failed before.
    bool behind = false;
    for (Entry& other : entries_) {
        if (other.unsaved && other.access == Access::Open) {
            get(other.record.name, anyVersion);
            store(other);
        }
        behind = behind || (other.unsaved && other.access != Access::Newer);
    }
    failing_ = behind;
}

bool SaveStore::store(Entry& entry) {
    entry.unsaved = true;
    if (entry.access != Access::Open) return false;
    const std::string mainItem = concat(entry.record.name, mainEnding);
    const std::string copyItem = concat(entry.record.name, copyEnding);
    std::string bytes = entry.record.json.empty() ? "" : encodeSaveFile(gameId_, {&entry.record, 1});

    // The main item comes first and goes last, so a kill between the two steps leaves it in charge.
    Result<> done = Error{"a save is larger than 32 MB"};
    if (bytes.empty()) {
        done = storage_->remove(copyItem);
        if (done) done = storage_->remove(mainItem);
    } else if (bytes.size() <= maxSaveFileBytes) {
        done = storage_->write(mainItem, bytes);
        // If only the copy fails, progress is safe and the older copy still serves.
        if (done) static_cast<void>(storage_->write(copyItem, bytes));
    }
    if (!done) {
        reportFailure(done.error());
        return false;
    }
    entry.stored = std::move(bytes);
    entry.unsaved = false;
    return true;
}

std::string_view SaveStore::forget(std::string_view item) {
    const std::string_view name = saveNameOf(item, mainEnding);
    if (Entry* entry = find(name)) entry->stale = true;
    return name;
}

std::vector<std::string> SaveStore::names() {
    std::vector<std::string> names;
    const auto add = [&names](std::string_view name) {
        const auto place = std::lower_bound(names.begin(), names.end(), name);
        if (isSaveName(name) && (place == names.end() || *place != name)) names.emplace(place, name);
    };
    for (const std::string& item : storage_->names()) {
        const std::string_view name = saveNameOf(item, item.ends_with(mainEnding) ? mainEnding : copyEnding);
        const Entry* entry = find(name);
        if (entry == nullptr || !entry->unsaved || entry->access == Access::Newer) add(name);
    }
    for (const Entry& entry : entries_) {
        if (entry.unsaved && !entry.record.json.empty()) add(entry.record.name);
    }
    return names;
}

std::vector<SaveRecord> SaveStore::everything() {
    std::vector<SaveRecord> records;
    for (const std::string& name : names()) {
        // What a later version stored matters more than what was played here without it.
        Entry later{{name}};
        const bool newer = entryFor(name).access == Access::Newer;
        if (newer) refresh(later, anyVersion);
        const SaveRecord& record = newer ? later.record : get(name, anyVersion, true);
        if (!record.json.empty()) records.push_back(record);
    }
    return records;
}

Result<> SaveStore::setAside(std::string_view name, std::string_view why, std::string_view bytes) {
    return storage_->write(concat(name, '.', why, '-', checksumOf(bytes)), bytes);
}

void SaveStore::reportFailure(const Error& error) {
    if (!failing_) notices_.push_back({Kind::NotSaved, "", error.message});
    failing_ = true;
}

void SaveStore::block(Entry& entry, const Error& error) {
    entry.access = Access::Blocked;
    reportFailure(error);
}

void SaveStore::leaveToNewer(Entry& entry) {
    if (entry.access == Access::Newer) return;
    entry.access = Access::Newer;
    notices_.push_back({Kind::Newer, entry.record.name, "a later version of the game wrote this save"});
}

} // namespace skiff::detail
