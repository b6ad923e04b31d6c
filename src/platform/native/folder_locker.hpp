#pragma once

#include "platform/os/file_system.hpp"

#include <chrono>
#include <thread>

namespace skiff::platform {

/// Waits for the lock on a folder of saves, for one thread.
class FolderLocker {
public:
    Result<std::unique_ptr<FolderLock>> lock(FileSystem& files, const std::string& folder) {
        using namespace std::chrono_literals;
        // A holder that sits in a debugger stalls this process once, not on every move.
        const auto deadline = std::chrono::steady_clock::now() + (timedOut_ ? 0s : 5s);
        while (true) {
            Result<std::unique_ptr<FolderLock>> lock = files.tryLock(folder);
            timedOut_ = lock && !*lock;
            if (!timedOut_) return lock;
            if (std::chrono::steady_clock::now() >= deadline) {
                return Error{"another process keeps the saves locked"};
            }
            std::this_thread::sleep_for(200us);
        }
    }

private:
    bool timedOut_ = false;
};

} // namespace skiff::platform
