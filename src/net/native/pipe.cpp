#include "net/native/pipe.hpp"

#include <algorithm>

namespace skiff::platform {
namespace {

/// So that empty messages count too.
constexpr std::size_t bytesPerMessage = 64;

} // namespace

void Pipe::overflow(const char* cause) {
    arrivals_.push_back({.bytes = cause});
    ended_ = true;
    wish_ = Wish::Abort;
}

void Pipe::send(Outgoing message) {
    const std::scoped_lock lock(mutex_);
    if (ended_) return;
    outgoingBytes_ += message.bytes.size() + bytesPerMessage;
    if (outgoingBytes_ > maxBacklogBytes) {
        overflow(causes::backlog);
    } else {
        outgoing_.push_back(std::move(message));
    }
    if (wake_) wake_();
}

std::optional<Arrival> Pipe::take() {
    const std::scoped_lock lock(mutex_);
    if (arrivals_.empty()) return std::nullopt;
    Arrival arrival = std::move(arrivals_.front());
    arrivals_.pop_front();
    arrivedBytes_ -= std::min(arrivedBytes_, arrival.bytes.size() + bytesPerMessage);
    return arrival;
}

void Pipe::ask(Wish wish) {
    const std::scoped_lock lock(mutex_);
    wish_ = std::max(wish_, wish);
    if (wake_) wake_();
}

void Pipe::deliver(Arrival arrival) {
    const std::scoped_lock lock(mutex_);
    if (ended_) return;
    ended_ = arrival.kind >= Arrival::Answer;
    arrivedBytes_ += arrival.bytes.size() + bytesPerMessage;
    if (!ended_ && arrivedBytes_ > maxBacklogBytes) return overflow(causes::backlog);
    arrivals_.push_back(std::move(arrival));
}

std::optional<Pipe::Outgoing> Pipe::nextOutgoing() {
    const std::scoped_lock lock(mutex_);
    if (outgoing_.empty()) return std::nullopt;
    Outgoing message = std::move(outgoing_.front());
    outgoing_.pop_front();
    outgoingBytes_ -= message.bytes.size() + bytesPerMessage;
    return message;
}

bool Pipe::hasOutgoing() const {
    const std::scoped_lock lock(mutex_);
    return !outgoing_.empty();
}

Pipe::Wish Pipe::wish() const {
    const std::scoped_lock lock(mutex_);
    return wish_;
}

void Pipe::setWaker(std::function<void()> wake) {
    const std::scoped_lock lock(mutex_);
    wake_ = std::move(wake);
}

} // namespace skiff::platform
