#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/result.hpp>
#include <skiff/core/signal.hpp>
#include <skiff/formats/json.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

namespace platform {
class Storage;
}
namespace detail {
struct Event;
struct SaveRecord;
class SaveStore;
class Warnings;
} // namespace detail

/// Describes one saved value. Keep things that change at different times in different saves.
struct Save {
    /// 1 to 100 of: lower-case ASCII letters, digits, ".", "-" and "_"; it does not start with ".".
    std::string name;
    /// Starts at 1. Raise it whenever the value's shape changes.
    int version = 1;
    /// Turns a value of `version` into one of `version + 1`. It is called for each step that a stored value
    /// is behind. Without it, an older value is read as it is and keeps its version.
    void (*migrate)(Json& value, int version) = nullptr;
};

/// Something about the saves that the player should be told. Play goes on after each of them.
struct SaveNotice {
    enum class Kind : std::uint8_t {
        /// The disk is full, storage is blocked, or a value is past the limits of `parseJson`. What was
        /// stored stays, and progress is kept in memory for now.
        NotSaved,
        /// A save was damaged and set aside, and its last good copy is in use.
        Recovered,
        /// A save was damaged and set aside, and had no good copy. It reads as null.
        Damaged,
        /// A later version of the game wrote the save. It is left untouched and reads as null, and changes
        /// are kept in memory only.
        Newer,
        /// There are saves, and the browser would not promise to keep them. It comes once in each browser.
        /// Offer `exportAll` at the next pause in play.
        Evictable,
    };

    Kind kind = Kind::NotSaved;
    /// The save's name; empty if the notice is about them all.
    std::string name;
    /// The cause, in English.
    std::string cause;
};

/// A save as it is here, and as a file has it. Neither value has been migrated.
struct SaveDifference {
    std::string name;
    /// Null, with version 0, if there is none.
    Json present;
    int presentVersion = 0;
    Json incoming;
    int incomingVersion = 1;
};

/// A game's progress and settings. A write is stored at once, whole or not at all. Nothing here fails:
/// trouble becomes a SaveNotice, and the game reads back from memory what it could not store.
class Saves {
public:
    /// \cond
    Saves(platform::Storage& storage, std::string_view gameId, detail::Warnings* warnings = nullptr);
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;
    ~Saves();
    /// Takes StorageChanged, StorageFailed and Focus events, and ignores all others.
    void handle(const detail::Event& event);
    /// \endcond

    /// The value, migrated to `save.version`; null if there is none.
    Json read(const Save& save);
    /// Replaces the value; null removes it. It is cheap enough for every move, and the last tab or process to
    /// write wins.
    void write(const Save& save, const Json& value);
    /// Lets `change` edit the value as it is stored this moment (null if there is none), stores the result
    /// and returns it. Use it for records and tallies, so that two tabs or processes both count.
    Json update(const Save& save, const Function<void(Json&)>& change);
    /// Deletes the value, unless a later version of the game wrote it.
    void remove(const Save& save);
    /// The names of the saves that start with `prefix`, sorted.
    std::vector<std::string> names(std::string_view prefix = {});

    /// All saves as one text file, which `importAll` reads on any host.
    std::string exportAll();
    /// Replaces the saves that `file` holds, and keeps the others. A file that is damaged, from another game
    /// or in a later format changes nothing, and the error gives the place and cause.
    Result<> importAll(std::string_view file);
    /// The saves of an export that differ from those here, for merging. It changes nothing, and fails as
    /// `importAll` would.
    Result<std::vector<SaveDifference>> compare(std::string_view file);
    /// As `importAll`, but stores these `incoming` values. A null one removes its save.
    Result<> importSome(std::span<const SaveDifference> differences);
    /// An export of all saves as they were before the latest import that changed any; empty if there is none.
    std::string beforeImport();

    /// Emitted for each new notice. Trouble that lasts is reported once.
    Signal<const SaveNotice&> noticed;
    /// The notices so far, oldest first, for a screen that opens after they came.
    std::span<const SaveNotice> notices() const { return notices_; }
    /// True from when the browser has refused to keep the saves for good, on this visit.
    bool evictable() const { return evictable_; }
    /// Emitted with a save's name when another tab or process, or an import, changed it.
    Signal<std::string_view> changed;

private:
    Result<std::vector<detail::SaveRecord>> readExport(std::string_view file) const;
    Result<> replaceAll(const std::vector<detail::SaveRecord>& records);
    int versionOf(const Save& save);
    Json load(const Save& save, bool reread);
    void replace(const Save& save, const Json& value);
    /// Ends each call that may have met trouble.
    void announce();
    void tell(const SaveNotice& notice);
    void warn(std::string message);

    std::unique_ptr<detail::SaveStore> store_;
    detail::Warnings* warnings_;
    /// Stores what could not be stored before. It is set on first use, so a game without saves links none of
    /// it.
    void (*retry_)(detail::SaveStore& store) = nullptr;
    std::vector<SaveNotice> notices_;
    bool evictable_ = false;
};

} // namespace skiff
