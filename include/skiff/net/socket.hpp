#pragma once

#include <skiff/net/message.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace skiff {

namespace detail {
class Channel;
} // namespace detail

/// A WebSocket, which closes when its last copy goes. Read it in every tick: it ends once 8 MiB are waiting,
/// in either direction, or if a message is over 1 MiB.
class Socket {
public:
    enum class State : std::uint8_t { Opening, Open, Closed };

    /// One that is closed.
    Socket() = default;
    /// \cond
    explicit Socket(std::shared_ptr<detail::Channel> channel) : channel_(std::move(channel)) {}
    /// \endcond

    /// Messages that came before it closed can still be received.
    State state() const;
    /// Why it closed; empty until then, and after `close`.
    std::string_view error() const;

    /// The next message, if one has come.
    std::optional<Message> receive();
    /// Keeps members of this name in JSON messages out of the recording: see `Message::secret`.
    void secretField(std::string_view name);

    /// \name What is sent while it opens goes out once it has. None of it enters a recording
    /// @{
    void send(std::string_view text);
    void sendBytes(std::string_view bytes);
    /// Sends `before`, the secret and `after` as one text.
    void send(std::string_view before, const Secret& secret, std::string_view after = {});
    /// @}

    void close();

private:
    std::shared_ptr<detail::Channel> channel_;
};

} // namespace skiff
