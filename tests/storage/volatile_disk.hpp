#pragma once

#include "platform/os/file_system.hpp"

#include <skiff/core/random.hpp>

#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace skiff::platform {

/// One folder on the worst disk that POSIX allows: a power cut keeps any choice of the changes of names that
/// were not synced, and any part of the bytes that were not.
class VolatileDisk final : public FileSystem {
public:
    using Files = std::map<std::string, std::string>;

    /// Starts with `files` safely on the disk.
    explicit VolatileDisk(const Files& files = {}) {
        for (const auto& [name, bytes] : files) {
            names_[name] = inodes_.size();
            inodes_.push_back({bytes, true});
        }
        syncedNames_ = names_;
    }

    /// Called after each change, by the thread that made it, while no other can make one.
    std::function<void()> changed = [] {};
    /// The threads that waited for the disk, once for each wait.
    std::vector<std::thread::id> waits;
    bool failSyncs = false;

    /// What is found after the power fails now.
    Files afterPowerCut(Random& random) const {
        Names names = syncedNames_;
        for (const Move& move : unsyncedMoves_) {
            if (random.chance(0.5F)) continue;
            names.erase(move.from);
            if (!move.to.empty()) names[move.to] = move.inode;
        }
        Files files;
        for (const auto& [name, inode] : names) {
            std::string& bytes = files[name] = inodes_[inode].bytes;
            if (inodes_[inode].synced || random.chance(0.2F)) continue;
            const std::size_t size = bytes.size();
            bytes.resize(random.chance(0.5F) ? 0 : size / 2);
            if (random.chance(0.5F)) bytes.resize(size, '\0');
        }
        return files;
    }

    Result<std::optional<std::string>> read(const std::string& path, std::size_t /*limit*/) override {
        const std::lock_guard guard(mutex_);
        const auto file = names_.find(nameIn(path));
        return file == names_.end() ? std::nullopt : std::optional(inodes_[file->second].bytes);
    }

    Result<> write(const std::string& path, std::string_view bytes) override {
        const std::lock_guard guard(mutex_);
        const auto [file, isNew] = names_.try_emplace(nameIn(path), inodes_.size());
        if (isNew) {
            inodes_.emplace_back();
            unsyncedMoves_.push_back({"", file->first, file->second});
        }
        inodes_[file->second] = {std::string(bytes), false};
        changed();
        return {};
    }

    Result<> rename(const std::string& from, const std::string& to) override {
        const std::lock_guard guard(mutex_);
        const auto file = names_.extract(nameIn(from));
        if (!file) return Error{"no such file"};
        names_[nameIn(to)] = file.mapped();
        unsyncedMoves_.push_back({file.key(), nameIn(to), file.mapped()});
        changed();
        return {};
    }

    Result<> remove(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        if (names_.erase(nameIn(path)) > 0) unsyncedMoves_.push_back({nameIn(path), "", 0});
        changed();
        return {};
    }

    Result<> syncFile(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        waits.push_back(std::this_thread::get_id());
        if (failSyncs) return Error{"the disk failed"};
        if (const auto file = names_.find(nameIn(path)); file != names_.end())
            inodes_[file->second].synced = true;
        changed();
        return {};
    }

    Result<> syncFolder(const std::string& folder) override {
        const std::lock_guard guard(mutex_);
        waits.push_back(std::this_thread::get_id());
        if (folder.ends_with("..")) return {};
        syncedNames_ = names_;
        unsyncedMoves_.clear();
        changed();
        return {};
    }

    Result<> makeFolder(const std::string& /*folder*/) override { return {}; }

    std::vector<std::string> list(const std::string& /*folder*/) override {
        const std::lock_guard guard(mutex_);
        std::vector<std::string> names;
        for (const auto& file : names_) names.push_back(file.first);
        return names;
    }

    FileStamp stamp(const std::string& path) override {
        const std::lock_guard guard(mutex_);
        const auto file = names_.find(nameIn(path));
        return file == names_.end() ? FileStamp() : FileStamp{file->second + 1};
    }

    Result<std::unique_ptr<FolderLock>> tryLock(const std::string& /*folder*/) override {
        auto lock = std::make_unique<Lock>();
        lock->held = std::unique_lock(folderMutex_, std::try_to_lock);
        return std::unique_ptr<FolderLock>(lock->held ? std::move(lock) : nullptr);
    }

private:
    using Names = std::map<std::string, std::size_t>;

    struct Inode {
        std::string bytes;
        bool synced = false;
    };

    /// With no `from` it makes a file, and with no `to` it removes one.
    struct Move {
        std::string from;
        std::string to;
        std::size_t inode = 0;
    };

    struct Lock : FolderLock {
        std::unique_lock<std::mutex> held;
    };

    static std::string nameIn(const std::string& path) { return path.substr(path.rfind('/') + 1); }

    std::mutex mutex_;
    std::mutex folderMutex_;
    std::vector<Inode> inodes_;
    Names names_;
    Names syncedNames_;
    std::vector<Move> unsyncedMoves_;
};

} // namespace skiff::platform
