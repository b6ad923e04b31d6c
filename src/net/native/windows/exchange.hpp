#pragma once

#include "net/native/pipe.hpp"

#include <windows.h>

#include <winhttp.h>

#include <chrono>
#include <condition_variable>

namespace skiff::platform {

/// One request on WinHTTP, which checks certificates against the system's store. Only its asynchronous calls
/// can be cancelled, so this turns their callbacks into notices that one thread waits for.
class Exchange {
public:
    using Clock = std::chrono::steady_clock;

    struct Notice {
        /// A WINHTTP_CALLBACK_STATUS, or 0 if the game has woken the thread or the deadline has passed.
        DWORD status = 0;
        /// The bytes that were read, or an error's code.
        DWORD number = 0;
        WINHTTP_WEB_SOCKET_BUFFER_TYPE part{};
    };

    explicit Exchange(Pipe& pipe);
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;
    /// Waits until WinHTTP is done with all buffers, which must outlive this.
    ~Exchange();

    /// Sends the request and waits for the answer's headers. Returns the cause of a failure, or null.
    const char* begin(const HttpJob& job, bool upgrade);
    /// Makes `handle` that of the WebSocket. False if the server did not agree to one.
    bool upgrade();
    HINTERNET handle() const { return handle_; }
    int status() const;
    std::string headers() const;

    Notice next();
    /// Waits for the call that `started`. Returns the cause of a failure, or null.
    const char* finish(bool started, DWORD* bytes = nullptr);

    Clock::time_point deadline = Clock::time_point::max();

private:
    static void CALLBACK notify(HINTERNET handle, DWORD_PTR context, DWORD status, void* detail, DWORD size);
    void add(const Notice& notice);
    bool watch(HINTERNET handle);

    Pipe& pipe_;
    HINTERNET session_ = nullptr;
    HINTERNET connection_ = nullptr;
    HINTERNET request_ = nullptr;
    HINTERNET handle_ = nullptr;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Notice> notices_;
    int watched_ = 0;
};

} // namespace skiff::platform
