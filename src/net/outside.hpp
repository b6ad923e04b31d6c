#pragma once

#include "platform/network.hpp"
#include "stage/services.hpp"

#include <skiff/nodes/stage.hpp>

namespace skiff::detail {

/// Each host's build has its own.
std::shared_ptr<platform::Network> openNetwork(platform::Host& host);

/// A run's way out of the game. It is kept among the run's shared objects.
class Outside {
public:
    static Outside& of(const Stage& stage);

    Services& services() const { return *services_; }
    /// Null in a replay, which must reach nothing.
    std::shared_ptr<platform::Network> network();
    int nextChannel() { return ++channels_; }

    /// \name As the host said in the recorded run
    /// @{
    std::string setting(platform::NetSetting setting);
    std::string randomBytes(std::size_t count);
    /// @}

private:
    Services* services_ = nullptr;
    std::shared_ptr<platform::Network> network_;
    int channels_ = 0;
};

} // namespace skiff::detail
