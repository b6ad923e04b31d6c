#pragma once

#include "platform/storage.hpp"
#include "storage/backups.hpp"
#include "storage/save_file.hpp"

#include <skiff/storage/saves.hpp>

#include <limits>
#include <map>
#include <optional>
#include <utility>

namespace skiff::detail {

/// Keeps records in Storage, each twice, and in memory. It overwrites only what it has read and understood,
/// or set aside. Hold `lock` around all that reads or changes records.
class SaveStore {
public:
    static constexpr int anyVersion = std::numeric_limits<int>::max();

    /// What a record is fetched for, which decides whether memory will do.
    enum class Purpose : std::uint8_t {
        /// Storage is read the first time, and after `forget`.
        Read,
        /// Also after any trouble.
        Replace,
        /// Always.
        Update,
    };

    SaveStore(platform::Storage& storage, std::string_view gameId)
        : storage_(&storage), backups_(storage), gameId_(gameId) {}

    void lock() { storage_->lock(); }
    void unlock() { storage_->unlock(); }

    /// The record, unless it is later than `knownVersion`.
    const SaveRecord& get(std::string_view name, int knownVersion, Purpose purpose);
    /// Replaces a record that `get` has just fetched. One with no JSON is removed. True if Storage took it.
    bool put(SaveRecord record);
    /// Has the record that `get` has just fetched kept as NAME.version-V before anything replaces it, unless
    /// there is such an item already.
    void keepOriginal(std::string_view name);
    /// Stores what Storage refused before.
    void catchUp();
    bool behind() const { return !behind_.empty(); }
    /// Notes that an item changed behind our back. Returns its save's name, or nothing if it is no save.
    std::string_view forget(std::string_view item);

    /// Keeps a value that has no readable text in memory, until the next `put`. The record stays as it is.
    void hold(std::string_view name, const Json& value, const Error& cause);
    /// Null if there is none.
    const Json& held(std::string_view name) { return entryFor(name).held; }

    /// Sorted.
    std::vector<std::string> names();
    /// The records of all saves, sorted, those of later versions included.
    std::vector<SaveRecord> everything();
    /// Keeps an export that undoes the import to come.
    Result<> backUp(std::string_view everything);
    /// Empty if there is none, or it cannot be read.
    std::string latestBackup();

    std::vector<SaveNotice> takeNotices() { return std::exchange(notices_, {}); }
    const std::string& gameId() const { return gameId_; }

private:
    /// Under all but the first, changes stay in memory.
    enum class Access : std::uint8_t {
        Open,
        BadName,
        /// The game began without the stored value, which could not be read then, and must not bury it.
        Missed,
        /// A later version wrote it.
        Newer,
    };

    /// How the last look at Storage went.
    enum class Check : std::uint8_t {
        None,
        Passed,
        /// It met something that it could not read or set aside, so nothing is written.
        Failed,
        /// The item has changed since.
        Outdated,
    };

    struct Entry {
        SaveRecord record;
        Json held;
        /// The main item as we last read or wrote it, empty if there was none; nothing until a look has told.
        std::optional<std::string> stored;
        /// Nothing before `keepOriginal`, and a record with no JSON once it is kept.
        std::optional<SaveRecord> original;
        Access access = Access::Open;
        Check check = Check::None;
        /// Memory is ahead of Storage.
        bool unsaved = false;
        bool damageTold = false;
    };

    /// What one of a save's two items held.
    struct Reading {
        std::string bytes;
        SaveRecord record;
        std::string damage;
        bool unreadable = false;

        bool hasValue() const { return !record.json.empty(); }
    };

    Entry* find(std::string_view name);
    Entry& entryFor(std::string_view name);
    Reading readItem(Entry& entry, std::string_view ending, int knownVersion);
    void refresh(Entry& entry, int knownVersion);
    void adopt(Entry& entry, Reading main, Reading copy);
    void setAside(Entry& entry, std::string_view why, std::string_view bytes);
    bool store(Entry& entry);
    Result<> storeOriginal(Entry& entry);
    Result<> storeItems(std::string_view name, std::string_view bytes);
    void reportFailure(const Error& error);
    void leaveToNewer(Entry& entry);

    platform::Storage* storage_;
    Backups backups_;
    std::string gameId_;
    std::map<std::string, Entry, std::less<>> entries_;
    /// The entries that `catchUp` is to try.
    std::vector<Entry*> behind_;
    std::vector<SaveNotice> notices_;
    /// A failure was reported, and Storage has not caught up since.
    bool failing_ = false;
};

} // namespace skiff::detail
