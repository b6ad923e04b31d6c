#include "net/secret_filter.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/net/net.hpp>

namespace skiff {

Socket Net::connect(std::string_view url) const {
    const auto channel = std::make_shared<detail::Channel>(detail::Outside::of(stage_));
    if (platform::Network* network = channel->begin()) network->connect(channel->id(), trimmed(url), false);
    return Socket(channel);
}

Socket::State Socket::state() const {
    if (!channel_ || channel_->end() != nullptr) return State::Closed;
    return channel_->opened() ? State::Open : State::Opening;
}

std::string_view Socket::error() const {
    const detail::Delivery* end = channel_ ? channel_->end() : nullptr;
    return end != nullptr ? end->bytes : std::string_view();
}

std::optional<Message> Socket::receive() {
    std::optional<detail::Delivery> delivery = channel_ ? channel_->next() : std::nullopt;
    if (!delivery) return std::nullopt;
    return std::move(*delivery).toMessage();
}

void Socket::secretField(std::string_view name) {
    if (channel_) detail::SecretFilter::of(*channel_).fields.emplace_back(name);
}

void Socket::send(std::string_view text) {
    if (channel_) channel_->send(text, true);
}

void Socket::sendBytes(std::string_view bytes) {
    if (channel_) channel_->send(bytes, false);
}

void Socket::send(std::string_view before, const Secret& secret, std::string_view after) {
    if (channel_) detail::SecretFilter::of(*channel_).hide(secret);
    send(concat(before, secret.reveal(), after));
}

void Socket::close() {
    if (channel_) channel_->close();
}

} // namespace skiff
