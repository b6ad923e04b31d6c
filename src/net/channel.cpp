#include "net/channel.hpp"

#include <skiff/net/pending.hpp>

namespace skiff::detail {

using platform::Arrival;

platform::Network* Channel::begin() {
    network_ = outside_.network();
    return network_.get();
}

void Channel::send(std::string_view bytes, bool text) {
    // A run that gives way to another ends as a replay.
    if (network_ && !outside_.services().journal.replaying()) network_->send(id_, bytes, text);
}

void Channel::release() {
    if (network_) std::exchange(network_, nullptr)->close(id_);
}

void Channel::close() {
    if (!end_) accept({});
}

bool Channel::opened() {
    poll();
    return opened_;
}

const Delivery* Channel::end() {
    poll();
    return end_ ? &*end_ : nullptr;
}

std::optional<Delivery> Channel::next() {
    poll();
    if (taken_ == messages_.size()) return std::nullopt;
    return std::move(messages_[taken_++]);
}

void Channel::poll() {
    Journal& journal = outside_.services().journal;
    // Messages stay with the host until the game has read the last ones, as the host limits how many wait.
    if (end_ || !journal.inTick() || taken_ < messages_.size()) return;
    if (std::exchange(polledAt_, journal.tick()) == journal.tick()) return;
    messages_.clear();
    taken_ = 0;
    const std::optional<std::string> news =
        journal.askForNews(Hasher().add("channel", id_), true, [this] { return gather(); });
    if (!news) return;
    journal.note(Journal::Network);
    if (journal.replaying()) replay(*news);
}

std::optional<std::string> Channel::gather() {
    if (outside_.services().journal.replaying()) return std::nullopt;
    ByteWriter out;
    while (!end_) {
        std::optional<Arrival> arrival =
            network_ ? network_->take(id_)
                     : Arrival{.bytes = refusal_.empty() ? "it was begun in a replay" : refusal_};
        if (!arrival) break;
        Delivery delivery{std::move(*arrival)};
        if (redactor) redactor->apply(delivery);
        out.byte(delivery.kind);
        out.whole(static_cast<std::uint32_t>(delivery.status));
        out.text(delivery.bytes);
        out.text(delivery.headers);
        out.whole(delivery.secrets.size());
        for (const Message::Field& field : delivery.secrets) out.text(field.name);
        accept(std::move(delivery));
    }
    if (out.bytes().empty()) return std::nullopt;
    return out.bytes();
}

void Channel::replay(std::string_view news) {
    for (ByteReader in(news); !in.rest().empty() && !end_;) {
        Delivery delivery;
        delivery.kind = static_cast<Arrival::Kind>(std::min<std::uint8_t>(in.byte(), Arrival::Ended));
        delivery.status = static_cast<int>(in.whole());
        delivery.bytes = in.text();
        delivery.headers = in.text();
        for (std::uint64_t left = in.whole(); left > 0 && !in.failed(); --left)
            delivery.secrets.push_back({std::string(in.text()), Secret(secretStandIn)});
        if (in.failed()) return;
        accept(std::move(delivery));
    }
}

void Channel::accept(Delivery delivery) {
    if (delivery.kind == Arrival::Opened) {
        opened_ = true;
    } else if (delivery.kind < Arrival::Answer) {
        messages_.push_back(std::move(delivery));
    } else {
        end_ = std::move(delivery);
        release();
    }
}

bool hasEnded(Channel& channel) {
    return channel.end() != nullptr;
}

void whenEnded(const std::shared_ptr<Channel>& channel, Owner owner, Function<void()> action) {
    Signal<>& signal = channel->outside().services().afterScenes;
    const auto subscription = std::make_shared<Subscription>();
    *subscription = signal.on(owner, [&signal, channel, subscription, action = std::move(action)] {
        if (!hasEnded(*channel)) return;
        action();
        signal.off(*subscription);
    });
}

} // namespace skiff::detail
