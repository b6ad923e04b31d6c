#pragma once

#include "platform/network.hpp"

#include <deque>
#include <functional>
#include <mutex>

namespace skiff::platform {

/// What passes between the game and the thread that serves one channel.
class Pipe {
public:
    struct Outgoing {
        std::string bytes;
        bool text = false;
    };

    /// Closing lets what was sent go out first.
    enum class Wish : std::uint8_t { Run, Close, Abort };

    /// \name For the game
    /// @{
    void send(Outgoing message);
    std::optional<Arrival> take();
    void ask(Wish wish);
    /// @}

    /// \name For the thread
    /// @{
    void deliver(Arrival arrival);
    void end(std::string cause, int status = 0) { deliver({Arrival::Ended, status, std::move(cause)}); }
    std::optional<Outgoing> nextOutgoing();
    bool hasOutgoing() const;
    Wish wish() const;
    /// `wake` is called, on the game's thread, after each message and wish. Clear it before what it uses
    /// goes.
    void setWaker(std::function<void()> wake);
    /// @}

private:
    void overflow(const char* cause);

    mutable std::mutex mutex_;
    std::deque<Arrival> arrivals_;
    std::deque<Outgoing> outgoing_;
    std::size_t arrivedBytes_ = 0;
    std::size_t outgoingBytes_ = 0;
    bool ended_ = false;
    Wish wish_ = Wish::Run;
    std::function<void()> wake_;
};

/// \name Each system has its own. They return once the channel has ended, or soon after it is aborted
/// @{
void runRequest(const HttpJob& job, Pipe& pipe);
void runSocket(const std::string& url, Pipe& pipe);
/// @}

/// For opening a socket, and for closing one politely.
inline constexpr int socketPatienceSeconds = 10;

} // namespace skiff::platform
