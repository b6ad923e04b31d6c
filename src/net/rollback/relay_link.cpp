#include "net/rollback/relay_link.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// A relay speaks every 2 s. A system can take minutes to find out that a connection is dead.
constexpr int ticksOfSilence = 7 * ticksPerSecond;

} // namespace

void RelayLink::receive(Match& match) {
    if (!channel_) {
        if (ticksToRetry_-- > 0) return;
        channel_ = std::make_unique<Channel>(outside_);
        if (platform::Network* network = channel_->begin()) network->connect(channel_->id(), url_, true);
        silentTicks_ = 0;
    }
    ++silentTicks_;
    while (const std::optional<Delivery> frame = channel_->next()) {
        match.receive(frame->bytes);
        silentTicks_ = failures_ = 0;
        failure_.clear();
    }
    const Delivery* end = channel_->end();
    if (end == nullptr && silentTicks_ < ticksOfSilence) return;
    failure_ = end != nullptr ? end->bytes : platform::causes::timedOut;
    channel_.reset();
    match.loseConnection();
    // From a quarter of a second up to four.
    ticksToRetry_ = 15 << std::min(failures_++, 4);
}

void RelayLink::send(std::string_view frame) {
    if (channel_) channel_->send(frame, false);
}

} // namespace skiff::detail
