#pragma once

#include <skiff/core/result.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::platform {

/// A save is two items. The copy is written after the main item, with the same bytes, and removed before it.
/// A host may hold a copy back until the main item is safe on the disk.
inline constexpr std::string_view mainEnding = ".save";
inline constexpr std::string_view copyEnding = ".copy";

/// `item` without `ending`; empty if it ends otherwise.
inline std::string_view saveNameOf(std::string_view item, std::string_view ending) {
    return item.ends_with(ending) ? item.substr(0, item.size() - ending.size()) : std::string_view();
}

/// No larger item is read, and no larger export imported.
inline constexpr std::size_t maxItemBytes = std::size_t{1} << 30;

/// Whether a file that starts with these bytes says that it is an export, which may be larger than other
/// files.
inline bool startsLikeExport(std::string_view bytes) {
    // There may be a byte order mark.
    return bytes.substr(0, 16).find("skiff-save ") != std::string_view::npos;
}

/// The `code` of a StorageFailed event. The numbers are in recordings.
enum StorageTrouble : std::uint8_t {
    WriteFailed = 0,
    /// The browser would not promise to keep the storage.
    Evictable = 1,
    /// The same, for the first time in this browser.
    NewlyEvictable = 2,
};

/// Named byte strings that outlive the program, kept apart for each game id. Names are made of lower-case
/// ASCII letters, digits, ".", "-" and "_". Other tabs and processes share the store.
class Storage {
public:
    virtual ~Storage() = default;

    /// The names of all items, sorted.
    virtual std::vector<std::string> names() = 0;
    /// What an item holds now; nothing if there is no such item.
    virtual Result<std::optional<std::string>> read(std::string_view name) = 0;
    /// Replaces an item whole, or leaves it as it was, even if the program is killed meanwhile.
    virtual Result<> write(std::string_view name, std::string_view bytes) = 0;
    virtual Result<> remove(std::string_view name) = 0;

    /// Keeps other processes out between a read and the write that depends on it.
    virtual void lock() {}
    virtual void unlock() {}
};

} // namespace skiff::platform
