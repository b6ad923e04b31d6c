#pragma once

#include "platform/native/files.hpp"
#include "platform/native/save_syncer.hpp"
#include "platform/storage.hpp"

#include <map>

namespace skiff::platform {

/// Storage as one file an item, in a folder that is made on first use.
///
/// A write renames a new file over the old one, which a kill cannot tear. Waiting for the disk takes several
/// frames, so for a save and its copy a SaveSyncer does that. Other items are rare, and are synced at once.
class FolderStorage final : public Storage {
public:
    static constexpr std::chrono::milliseconds usualDelay{200};

    explicit FolderStorage(std::string folder, FileSystem& files = nativeFileSystem(),
                           std::chrono::milliseconds syncDelay = usualDelay)
        : files_(&files), folder_(std::move(folder)), syncer_(files, folder_, syncDelay) {}

    std::vector<std::string> names() override;
    Result<std::optional<std::string>> read(std::string_view name) override;
    Result<> write(std::string_view name, std::string_view bytes) override;
    Result<> remove(std::string_view name) override;
    /// Locks may nest. If one can't be had, writes fail until the unlock.
    void lock() override;
    void unlock() override;

    /// The items, copies aside, that another process has changed since the last call. Cheap while the folder
    /// is quiet.
    std::vector<std::string> takeChanges();
    /// Why a write that had succeeded did not reach the disk, once.
    Result<> takeFailure() { return syncer_.takeFailure(); }
    /// Waits until all writes are on the disk. Not for use under `lock`.
    void flush() { syncer_.flush(); }

private:
    std::string pathOf(std::string_view name) const;
    Result<> acquire();
    /// Fails unless the lock is held and `name` is valid.
    Result<> mayChange(std::string_view name) const;
    /// Whether the save's main file may be put at risk, as its copy holds the same or soon will.
    bool hasSpare(std::string_view save);

    FileSystem* files_;
    std::string folder_;
    SaveSyncer syncer_;
    /// The save whose main file was just written with no good copy behind it. Its copy can't wait.
    std::string withoutSpare_;

    FolderLocker locker_;
    int lockDepth_ = 0;
    std::unique_ptr<FolderLock> lock_;
    Result<> lockState_;

    std::map<std::string, FileStamp> stamps_;
    std::optional<FileStamp> folderStamp_;
    bool settling_ = false;
};

} // namespace skiff::platform
