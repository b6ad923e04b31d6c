#include <skiff/storage/saves.hpp>

#include "core/report.hpp"
#include "formats/source_text.hpp"
#include "input/event.hpp"
#include "storage/save_store.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace skiff {
namespace {

using detail::SaveRecord;
using detail::SaveStore;
using Purpose = SaveStore::Purpose;
/// Keeps other processes out for a scope.
using SavesLock = std::lock_guard<SaveStore>;

/// What in a value its text can't carry.
struct ValueSurvey {
    int depth = 0;
    int count = 0;
    bool allFinite = true;

    void visit(const Json& value, int level) {
        allFinite = allFinite && std::isfinite(value.number());
        depth = std::max(depth, level);
        ++count;
        if (level > detail::maxNesting) return;
        for (const Json& item : value.items()) visit(item, level + 1);
        for (const Json::Member& member : value.members()) visit(member.value, level + 1);
    }
};

/// Fails if the parser would. It is asked only where that may be, since most writes come with a move.
Result<> checkReadable(std::string_view text, const ValueSurvey& survey, std::string_view name) {
    // A value and its key count as eight at most.
    constexpr int surelyFewEnough = 400'000;
    if (survey.depth < detail::maxNesting && survey.count < surelyFewEnough &&
        text.size() <= detail::maxFileBytes)
        return {};
    const Result<Json> parsed = parseJson(text, name);
    if (parsed) return {};
    return Error{concat("a value could not be read back, so it was not saved: ", parsed.error().message)};
}

Result<> importRecords(SaveStore& store, const std::vector<SaveRecord>& records) {
    const SavesLock lock(store);
    const std::vector<SaveRecord> before = store.everything();
    const auto present = [&before](const SaveRecord& record) {
        const auto place = std::ranges::lower_bound(before, record.name, {}, &SaveRecord::name);
        return place != before.end() && *place == record;
    };
    // An import that changes nothing must not push out the backup of one that did.
    if (!before.empty() && !std::ranges::all_of(records, present)) {
        const Result<> kept = store.backUp(encodeSaveFile(store.gameId(), before));
        if (!kept) return Error{concat("the present saves could not be backed up: ", kept.error().message)};
    }
    for (const SaveRecord& record : records) {
        store.get(record.name, SaveStore::anyVersion, Purpose::Replace);
        store.put(record);
    }
    store.catchUp();
    return {};
}

} // namespace

Saves::Saves(platform::Storage& storage, std::string_view gameId, detail::Warnings* warnings)
    : store_(std::make_unique<SaveStore>(storage, gameId)), warnings_(warnings) {}

Saves::~Saves() {
    if (retry_ != nullptr) retry_(*store_);
}

void Saves::handle(const detail::Event& event) {
    using detail::Event;
    if (event.type == Event::StorageChanged) {
        if (const std::string_view name = store_->forget(event.text); !name.empty()) changed.emit(name);
    } else if (event.type == Event::StorageFailed && event.code == platform::WriteFailed) {
        // No word comes when such trouble ends, so each cause is reported once a run.
        if (std::ranges::count(notices_, event.text, &SaveNotice::cause) == 0) tell({.cause = event.text});
    } else if (event.type == Event::StorageFailed) {
        evictable_ = true;
        if (event.code == platform::NewlyEvictable) {
            tell({SaveNotice::Kind::Evictable, "",
                  "the browser may erase saved progress; export it to keep a copy"});
        }
    } else if (event.type == Event::Focus && event.code == 0 && retry_ != nullptr) {
        // The player may not come back.
        retry_(*store_);
        for (const SaveNotice& notice : store_->takeNotices()) tell(notice);
    }
}

void Saves::tell(const SaveNotice& notice) {
    notices_.push_back(notice);
    noticed.emit(notice);
}

void Saves::announce() {
    retry_ = [](SaveStore& store) {
        if (!store.behind()) return;
        const SavesLock lock(store);
        store.catchUp();
    };
    for (const SaveNotice& notice : store_->takeNotices()) tell(notice);
}

void Saves::warn(std::string message) {
    if (warnings_ != nullptr) warnings_->add(std::move(message));
}

int Saves::versionOf(const Save& save) {
    if (save.version > 1 && save.migrate == nullptr) {
        warn(concat(
            "The save \"", save.name, "\" has version ", save.version,
            " and no migration, so older values keep their version. Set Save::migrate, to a function that "
            "does nothing if they are fine as they are"));
    }
    return std::max(save.version, 1);
}

Json Saves::load(const Save& save, bool reread) {
    if (const Json& held = store_->held(save.name); !held.isNull()) return held;
    const SavesLock lock(*store_);
    const SaveRecord& record =
        store_->get(save.name, versionOf(save), reread ? Purpose::Update : Purpose::Read);
    Result<Json> value = parseJson(record.json, save.name);
    if (!value) return {};
    for (int version = record.version; save.migrate != nullptr && version < save.version; ++version) {
        save.migrate(*value, version);
    }
    return std::move(*value);
}

void Saves::replace(const Save& save, const Json& value) {
    ValueSurvey survey;
    survey.visit(value, 0);
    if (!survey.allFinite)
        warn(concat("The save \"", save.name, "\" has an infinite number or NaN, which is stored as null"));
    SaveRecord record{save.name};
    if (!value.isNull()) record = {save.name, versionOf(save), value.toText()};
    if (const Result<> readable = checkReadable(record.json, survey, save.name); !readable) {
        if (store_->held(save.name).isNull()) warn(readable.error().message);
        return store_->hold(save.name, value, readable.error());
    }

    const SavesLock lock(*store_);
    // Even a blind write must first see whether it would bury a damaged or later save.
    const SaveRecord& old = store_->get(save.name, versionOf(save), Purpose::Replace);
    if (save.migrate == nullptr && !old.json.empty() && old.version < record.version) {
        // Nothing has brought the value up to date, and a release that mends that must be able to tell.
        record.version = old.version;
        store_->keepOriginal(save.name);
    }
    if (store_->put(std::move(record))) store_->catchUp();
}

Json Saves::read(const Save& save) {
    Json value = load(save, false);
    announce();
    return value;
}

void Saves::write(const Save& save, const Json& value) {
    replace(save, value);
    announce();
}

Json Saves::update(const Save& save, const Function<void(Json&)>& change) {
    Json value;
    {
        const SavesLock lock(*store_);
        value = load(save, true);
        change(value);
        replace(save, value);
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
        const SavesLock lock(*store_);
        const auto everything = store_->everything();
        file = encodeSaveFile(store_->gameId(), everything);
    }
    announce();
    if (file.size() > platform::maxItemBytes) tell({.cause = "the export is over 1 GB, too large to import"});
    return file;
}

Result<std::vector<SaveRecord>> Saves::readExport(std::string_view file) const {
    Result<detail::SaveFile> decoded = detail::decodeSaveFile(file);
    if (!decoded) return decoded.error();
    if (decoded->laterFormat) return Error{"line 1: a later version of the game wrote this file"};
    if (decoded->gameId != store_->gameId()) {
        return Error{concat("line 1: this is progress in another game, \"",
                            printable(decoded->gameId.substr(0, 40)), '"')};
    }
    return std::move(decoded->records);
}

Result<> Saves::replaceAll(const std::vector<SaveRecord>& records) {
    const Result<> imported = importRecords(*store_, records);
    announce();
    if (!imported) return imported.error();
    for (const SaveRecord& record : records) changed.emit(record.name);
    return {};
}

Result<> Saves::importAll(std::string_view file) {
    const Result<std::vector<SaveRecord>> records = readExport(file);
    return records ? replaceAll(*records) : records.error();
}

} // namespace skiff
