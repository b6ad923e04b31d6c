#pragma once

#include "net/channel.hpp"
#include "net/rollback/match.hpp"

namespace skiff::detail {

/// A match's connection to its room, which is made again whenever it is lost.
class RelayLink {
public:
    RelayLink(Outside& outside, std::string url) : outside_(outside), url_(std::move(url)) {}

    /// Call it once a tick.
    void receive(Match& match);
    void send(std::string_view frame);
    /// Why the last try failed; empty while it is connected.
    const std::string& failure() const { return failure_; }

private:
    Outside& outside_;
    std::string url_;
    std::unique_ptr<Channel> channel_;
    std::string failure_;
    int failures_ = 0;
    int ticksToRetry_ = 0;
    int silentTicks_ = 0;
};

} // namespace skiff::detail
