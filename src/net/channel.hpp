#pragma once

#include "net/outside.hpp"

#include <skiff/net/message.hpp>

namespace skiff::detail {

/// An arrival as the game gets it. The recording has all but the values of its secrets.
struct Delivery : platform::Arrival {
    std::vector<Message::Field> secrets;

    Message toMessage() && { return {std::move(bytes), std::move(secrets), kind != Binary}; }
};

/// What must not pass from an arrival into the recording.
class Redactor {
public:
    virtual ~Redactor() = default;
    virtual void apply(Delivery& delivery) const = 0;
};

/// One request, call or socket. What arrives on it passes through the journal, at most once a tick.
class Channel {
public:
    explicit Channel(Outside& outside) : outside_(outside), id_(outside.nextChannel()) {}
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() { release(); }

    Outside& outside() const { return outside_; }
    int id() const { return id_; }

    /// The network to begin it on; null in a replay.
    platform::Network* begin();
    /// Has it fail in place of beginning. The cause is recorded, so it may depend on a secret.
    void refuse(std::string cause) { refusal_ = std::move(cause); }
    void send(std::string_view bytes, bool text);
    /// Ends it with no cause.
    void close();

    /// \name These look for news first
    /// @{
    bool opened();
    /// Its Answer or Ended; null until then.
    const Delivery* end();
    /// The next Text or Binary.
    std::optional<Delivery> next();
    /// @}

    std::unique_ptr<Redactor> redactor;

private:
    void poll();
    /// Takes what the host has, and returns it as the recording holds it.
    std::optional<std::string> gather();
    void replay(std::string_view news);
    void accept(Delivery delivery);
    void release();

    Outside& outside_;
    int id_;
    /// Null if it began in a replay, or has ended.
    std::shared_ptr<platform::Network> network_;
    std::string refusal_;
    int polledAt_ = -1;

    bool opened_ = false;
    std::optional<Delivery> end_;
    std::vector<Delivery> messages_;
    std::size_t taken_ = 0;
};

} // namespace skiff::detail
