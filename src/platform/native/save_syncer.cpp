#include "platform/native/save_syncer.hpp"

#include "platform/native/files.hpp"
#include "platform/storage.hpp"

#include <skiff/core/strings.hpp>

#include <utility>

namespace skiff::platform {
namespace {

constexpr std::string_view unfinishedCopy = ".copying-";
/// Past this, the system writes the main files in its own time, and the next run's writes make the copies.
constexpr std::chrono::seconds patienceAtExit{3};

} // namespace

SaveSyncer::SaveSyncer(FileSystem& files, std::string folder, std::chrono::milliseconds delay)
    : files_(&files), folder_(std::move(folder)), delay_(delay),
      temporary_(uniqueName(concat(folder_, '/', unfinishedCopy))) {}

SaveSyncer::~SaveSyncer() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard guard(mutex_);
        stopBy_ = Clock::now() + patienceAtExit;
    }
    stirred_.notify_all();
    thread_.join();
}

void SaveSyncer::copyLater(std::string_view save, std::string_view bytes, FileStamp main) {
    const std::lock_guard guard(mutex_);
    copies_[std::string(save)] = {main, std::make_shared<const std::string>(bytes)};
    requestRound();
}

void SaveSyncer::cancel(std::string_view save) {
    const std::lock_guard guard(mutex_);
    copies_.erase(std::string(save));
    requestRound();
}

bool SaveSyncer::covers(std::string_view save, FileStamp main) {
    const std::lock_guard guard(mutex_);
    const auto copy = copies_.find(save);
    return copy != copies_.end() && copy->second.main == main;
}

std::optional<std::string> SaveSyncer::waitingCopy(std::string_view save) {
    const std::lock_guard guard(mutex_);
    const auto copy = copies_.find(save);
    if (copy == copies_.end() || !copy->second.bytes) return std::nullopt;
    return *copy->second.bytes;
}

void SaveSyncer::flush() {
    std::unique_lock lock(mutex_);
    hurried_ = true;
    stirred_.notify_all();
    stirred_.wait(lock, [this] { return !requested_ && !running_; });
    hurried_ = false;
}

Result<> SaveSyncer::takeFailure() {
    const std::lock_guard guard(mutex_);
    return std::exchange(failure_, {});
}

void SaveSyncer::requestRound() {
    if (std::exchange(requested_, true)) return;
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    stirred_.notify_all();
}

void SaveSyncer::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        stirred_.wait(lock, [this] { return requested_ || stopBy_; });
        if (!requested_) return;
        stirred_.wait_for(lock, delay_, [this] { return hurried_ || stopBy_; });
        std::map<std::string, Bytes> due;
        for (const auto& [save, copy] : copies_) {
            if (copy.bytes) due.emplace(save, copy.bytes);
        }
        requested_ = false;
        running_ = true;
        lock.unlock();
        runRound(std::move(due));
        lock.lock();
        running_ = false;
        stirred_.notify_all();
    }
}

void SaveSyncer::runRound(std::map<std::string, Bytes> due) {
    if (std::exchange(firstRound_, false)) {
        // The folder itself may be new.
        static_cast<void>(files_->syncFolder(folder_ + "/.."));
        // Kills leave these. Taking one from a living process only makes it sync its next write itself.
        for (const std::string& name : files_->list(folder_)) {
            if (name.starts_with(unfinishedCopy))
                static_cast<void>(files_->remove(concat(folder_, '/', name)));
        }
    }
    for (auto& [save, bytes] : due) {
        if (outOfTime()) return;
        if (Result<> synced = files_->syncFile(concat(folder_, '/', save, mainEnding)); !synced) {
            fail(save, bytes, std::move(synced));
            bytes = nullptr;
        }
    }
    const Result<> listed = files_->syncFolder(folder_);
    for (const auto& [save, bytes] : due) {
        if (outOfTime()) return;
        // If only the copy fails, progress is safe and there is nothing to tell.
        if (bytes && !(listed && writeCopy(save, bytes))) fail(save, bytes, listed);
    }
    if (due.empty()) return;
    static_cast<void>(files_->remove(temporary_));
    static_cast<void>(files_->syncFolder(folder_));
}

Result<> SaveSyncer::writeCopy(const std::string& save, const Bytes& bytes) {
    if (Result<> written = files_->write(temporary_, *bytes); !written) return written;
    if (Result<> synced = files_->syncFile(temporary_); !synced) return synced;

    const Result<std::unique_ptr<FolderLock>> lock = locker_.lock(*files_, folder_);
    if (!lock) return lock.error();
    // A save that was removed meanwhile must not come back, and one that another process wrote is its to
    // copy.
    const FileStamp main = files_->stamp(concat(folder_, '/', save, mainEnding));
    if (main == FileStamp() || !covers(save, main)) return Error{"the save changed"};
    if (Result<> moved = files_->rename(temporary_, concat(folder_, '/', save, copyEnding)); !moved)
        return moved;

    const std::lock_guard guard(mutex_);
    if (Copy& copy = copies_[save]; copy.bytes == bytes) copy.bytes = nullptr;
    return {};
}

void SaveSyncer::fail(const std::string& save, const Bytes& bytes, Result<> toReport) {
    const std::lock_guard guard(mutex_);
    if (const auto copy = copies_.find(save); copy != copies_.end()) {
        // Nothing covers the main file now, so the next write of it waits for the disk.
        copy->second.main = {};
        if (copy->second.bytes == bytes) copies_.erase(copy);
    }
    if (!toReport) failure_ = std::move(toReport);
}

bool SaveSyncer::outOfTime() {
    const std::lock_guard guard(mutex_);
    return stopBy_ && Clock::now() > *stopBy_;
}

} // namespace skiff::platform
