#pragma once

#include "platform/native/folder_locker.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

namespace skiff::platform {

/// The half of saving that waits for the disk, on a thread of its own. It syncs a save's main file, and only
/// then replaces its copy, with one that is synced too. So a power cut never finds both unfinished.
///
/// Saves are known by their names. Hold the folder's lock around `copyLater` and `cancel`.
class SaveSyncer {
public:
    /// Writes that come within `delay` of the first share one round of syncing.
    SaveSyncer(FileSystem& files, std::string folder, std::chrono::milliseconds delay);
    SaveSyncer(const SaveSyncer&) = delete;
    SaveSyncer& operator=(const SaveSyncer&) = delete;
    /// Finishes the work, but gives up on what takes more than a few seconds.
    ~SaveSyncer();

    /// `main` is the stamp of the main file, which has just been given these bytes.
    void copyLater(std::string_view save, std::string_view bytes, FileStamp main);
    /// Drops the copy that was to come, and syncs the folder soon.
    void cancel(std::string_view save);

    /// Whether the main file with this stamp has been copied, or is about to be.
    bool covers(std::string_view save, FileStamp main);
    /// The bytes of a copy that is not written yet.
    std::optional<std::string> waitingCopy(std::string_view save);

    /// Waits until all that was asked for is done. Don't hold the folder's lock.
    void flush();
    /// The last failure to sync a save, once.
    Result<> takeFailure();

private:
    using Clock = std::chrono::steady_clock;
    using Bytes = std::shared_ptr<const std::string>;

    struct Copy {
        FileStamp main;
        /// Null once it is written.
        Bytes bytes;
    };

    void requestRound();
    void work();
    void runRound(std::map<std::string, Bytes> due);
    Result<> writeCopy(const std::string& save, const Bytes& bytes);
    void fail(const std::string& save, const Bytes& bytes, Result<> toReport);
    bool outOfTime();

    FileSystem* files_;
    const std::string folder_;
    const std::chrono::milliseconds delay_;

    // The thread's own.
    const std::string temporary_;
    FolderLocker locker_;
    bool firstRound_ = true;

    std::mutex mutex_;
    std::condition_variable stirred_;
    std::map<std::string, Copy, std::less<>> copies_;
    Result<> failure_;
    bool requested_ = false;
    bool running_ = false;
    bool hurried_ = false;
    std::optional<Clock::time_point> stopBy_;
    std::thread thread_;
};

} // namespace skiff::platform
