#include "platform/native/folder_storage.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::platform {
namespace {

bool isItemName(std::string_view name) {
    return !name.empty() && name.front() != '.' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string_view::npos;
}

Error badItemName(std::string_view name) {
    return {concat('"', name, "\" is not a valid name")};
}

} // namespace

std::string FolderStorage::pathOf(std::string_view name) const {
    return concat(folder_, '/', name);
}

std::vector<std::string> FolderStorage::names() {
    std::vector<std::string> names = files_->list(folder_);
    std::erase_if(names, [](const std::string& name) { return !isItemName(name); });
    std::ranges::sort(names);
    return names;
}

Result<std::optional<std::string>> FolderStorage::read(std::string_view name) {
    if (!isItemName(name)) return badItemName(name);
    const std::string_view save = saveNameOf(name, copyEnding);
    std::optional<std::string> waiting = syncer_.waitingCopy(save);
    // Unless another process has removed the save since.
    if (waiting && files_->stamp(pathOf(concat(save, mainEnding))) != FileStamp()) return waiting;
    return files_->read(pathOf(name), maxItemBytes);
}

Result<> FolderStorage::mayChange(std::string_view name) const {
    return isItemName(name) ? lockState_ : badItemName(name);
}

bool FolderStorage::hasSpare(std::string_view save) {
    const std::string main = pathOf(concat(save, mainEnding));
    const FileStamp stamp = files_->stamp(main);
    if (stamp == FileStamp() || syncer_.covers(save, stamp)) return true;
    const auto held = files_->read(main, maxItemBytes);
    const auto spare = files_->read(pathOf(concat(save, copyEnding)), maxItemBytes);
    return held && spare && *held == *spare;
}

Result<> FolderStorage::write(std::string_view name, std::string_view bytes) {
    const std::lock_guard guard(*this);
    if (Result<> allowed = mayChange(name); !allowed) return allowed;
    if (const std::string_view save = saveNameOf(name, copyEnding); !save.empty()) {
        if (save != withoutSpare_) {
            syncer_.copyLater(save, bytes, stamps_[concat(save, mainEnding)]);
            return {};
        }
        syncer_.cancel(save);
    }

    const std::string_view save = saveNameOf(name, mainEnding);
    const Sync sync = !save.empty() && hasSpare(save) ? Sync::Later : Sync::Now;
    withoutSpare_ = sync == Sync::Now ? save : "";
    // The lock lets all processes share one temporary name, so kills can't pile up leftovers.
    if (Result<> done = replaceFile(*files_, pathOf(name), bytes, pathOf(".writing"), sync); !done)
        return done;
    stamps_[std::string(name)] = files_->stamp(pathOf(name));
    return sync == Sync::Now ? files_->syncFolder(folder_) : Result<>();
}

Result<> FolderStorage::remove(std::string_view name) {
    const std::lock_guard guard(*this);
    if (Result<> allowed = mayChange(name); !allowed) return allowed;
    if (Result<> removed = files_->remove(pathOf(name)); !removed) return removed;
    syncer_.cancel(saveNameOf(name, copyEnding));
    stamps_.erase(std::string(name));
    return {};
}

void FolderStorage::lock() {
    if (lockDepth_++ == 0) lockState_ = acquire();
}

void FolderStorage::unlock() {
    if (--lockDepth_ == 0) lock_.reset();
}

Result<> FolderStorage::acquire() {
    if (Result<> made = files_->makeFolder(folder_); !made) return made;
    Result<std::unique_ptr<FolderLock>> lock = locker_.lock(*files_, folder_);
    if (!lock) return lock.error();
    lock_ = std::move(*lock);
    return {};
}

std::vector<std::string> FolderStorage::takeChanges() {
    const bool first = !folderStamp_;
    const FileStamp folderStamp = files_->stamp(folder_);
    const bool stirred = folderStamp != folderStamp_;
    // File times are coarse, so a change right after a look may leave the folder's stamp as it was.
    if (!stirred && !settling_) return {};
    settling_ = stirred;
    folderStamp_ = folderStamp;

    for (std::string& name : names()) {
        if (!name.ends_with(copyEnding)) stamps_.try_emplace(std::move(name));
    }
    std::vector<std::string> changed;
    for (auto& [name, known] : stamps_) {
        const FileStamp stamp = files_->stamp(pathOf(name));
        if (stamp != known && !first) changed.push_back(name);
        known = stamp;
    }
    return changed;
}

} // namespace skiff::platform
