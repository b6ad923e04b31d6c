#include <skiff/storage/saves.hpp>

#include "input/event.hpp"
#include "storage/save_store.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::SaveRecord;
using detail::SaveStore;

/// Keeps other processes out for a scope.
class Locked {
public:
    explicit Locked(SaveStore& store) : store_(&store) { store_->lock(); }
    Locked(const Locked&) = delete;
    Locked& operator=(const Locked&) = delete;
    ~Locked() { store_->unlock(); }

private:
    SaveStore* store_;
};

int versionOf(const Save& save) {
    return std::max(save.version, 1);
}

Json load(SaveStore& store, const Save& save, bool reread) {
    const Locked locked(store);
    const SaveRecord& record = store.get(save.name, versionOf(save), reread);
    Result<Json> value = parseJson(record.json, save.name);
    if (!value) return {};
    for (int version = record.version; save.migrate != nullptr && version < save.version; ++version) {
        save.migrate(*value, version);
    }
    return std::move(*value);
}

void replace(SaveStore& store, SaveRecord record, int knownVersion) {
    const Locked locked(store);
    // Even a blind write must first see whether it would bury a damaged or later save.
    store.get(record.name, knownVersion);
    store.put(std::move(record));
}

void replace(SaveStore& store, const Save& save, const Json& value) {
    const int version = versionOf(save);
    replace(store, value.isNull() ? SaveRecord{save.name} : SaveRecord{save.name, version, value.toText()},
            version);
}

Result<> importRecords(SaveStore& store, const std::vector<SaveRecord>& records) {
    const Locked locked(store);
    const std::vector<SaveRecord> before = store.everything();
    if (!before.empty()) {
        const Result<> kept = store.setAside("all", "before-import", encodeSaveFile(store.gameId(), before));
        if (!kept) return Error{concat("the present saves could not be backed up: ", kept.error().message)};
    }
    for (const SaveRecord& record : records) replace(store, record, SaveStore::anyVersion);
    return {};
}

} // namespace

Saves::Saves(platform::Storage& storage, std::string_view gameId)
    : store_(std::make_unique<SaveStore>(storage, gameId)) {}

Saves::~Saves() = default;

void Saves::handle(const detail::Event& event) {
    if (event.type == detail::Event::StorageChanged) {
        if (const std::string_view name = store_->forget(event.text); !name.empty()) changed.emit(name);
    } else if (event.type == detail::Event::StorageFailed) {
        // No word comes when such trouble ends, so each cause is reported once a run.
        for (const SaveNotice& notice : notices_) {
            if (notice.cause == event.text) return;
        }
        const SaveNotice notice{.cause = event.text};
        notices_.push_back(notice);
        noticed.emit(notice);
    }
}

void Saves::announce() {
    for (const SaveNotice& notice : store_->takeNotices()) {
        notices_.push_back(notice);
        noticed.emit(notice);
    }
}

Json Saves::read(const Save& save) {
    Json value = load(*store_, save, false);
    announce();
    return value;
}

void Saves::write(const Save& save, const Json& value) {
    replace(*store_, save, value);
    announce();
}

Json Saves::update(const Save& save, const Function<void(Json&)>& change) {
    Json value;
    {
        const Locked locked(*store_);
        value = load(*store_, save, true);
        change(value);
        replace(*store_, save, value);
    }
    announce();
    return value;
}

void Saves::remove(const Save& save) {
    write(save, {});
}

std::vector<std::string> Saves::names(std::string_view prefix) {
    std::vector<std::string> names = store_->names();
    std::erase_if(names, [prefix](const std::string& name) { return !name.starts_with(prefix); });
    return names;
}

std::string Saves::exportAll() {
    std::string file;
    {
        const Locked locked(*store_);
        const auto everything = store_->everything();
        file = encodeSaveFile(store_->gameId(), everything);
    }
    announce();
    return file;
}

Result<> Saves::importAll(std::string_view file) {
    const Result<detail::SaveFile> decoded = detail::decodeSaveFile(file);
    if (!decoded) return decoded.error();
    if (decoded->laterFormat) return Error{"line 1: a later version of the game wrote this file"};
    if (decoded->gameId != store_->gameId()) {
        return Error{concat("line 1: this is progress in another game, \"",
                            printable(decoded->gameId.substr(0, 40)), '"')};
    }
    const Result<> imported = importRecords(*store_, decoded->records);
    announce();
    if (!imported) return imported.error();
    for (const SaveRecord& record : decoded->records) changed.emit(record.name);
    return {};
}

} // namespace skiff
