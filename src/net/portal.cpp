#include "net/channel.hpp"

#include <skiff/net/portal.hpp>

namespace skiff {
namespace {

/// What the portal was last told. Portals object to hearing it twice.
struct PortalReports {
    bool loaded = false;
    bool playing = false;
};

/// `name` is a function of an adapter in web/host/portals.
std::shared_ptr<detail::Channel> callPortal(const Stage& stage, std::string_view name) {
    auto channel = std::make_shared<detail::Channel>(detail::Outside::of(stage));
    if (platform::Network* network = channel->begin())
        network->call(channel->id(), platform::Callee::Portal, name, "null");
    return channel;
}

} // namespace

std::string Portal::name() const {
    return detail::Outside::of(stage_).setting(platform::NetSetting::Portal);
}

void Portal::loaded() const {
    if (!std::exchange(stage_.shared<PortalReports>().loaded, true)) callPortal(stage_, "loaded");
}

void Portal::playStarted() const {
    loaded();
    if (!std::exchange(stage_.shared<PortalReports>().playing, true)) callPortal(stage_, "playStarted");
}

void Portal::playStopped() const {
    if (std::exchange(stage_.shared<PortalReports>().playing, false)) callPortal(stage_, "playStopped");
}

AdBreak Portal::adBreak() const {
    loaded();
    playStopped();
    return {callPortal(stage_, "adBreak"), [](detail::Channel& /*channel*/) { return Result<>(); }};
}

Pending<> Portal::rewardBreak() const {
    loaded();
    playStopped();
    const auto read = [](detail::Channel& channel) -> Result<> {
        if (channel.end()->bytes == "true") return {};
        return Error{platform::causes::noAdvert};
    };
    return {callPortal(stage_, "rewardBreak"), read};
}

} // namespace skiff
