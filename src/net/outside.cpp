#include "net/outside.hpp"

#include "stage/stage_state.hpp"

namespace skiff::detail {

Outside& Outside::of(const Stage& stage) {
    auto& outside = stage.shared<Outside>();
    outside.services_ = &StageState::of(stage).services;
    return outside;
}

std::shared_ptr<platform::Network> Outside::network() {
    if (services_->journal.replaying()) return nullptr;
    if (!network_) network_ = openNetwork(services_->host);
    return network_;
}

std::string Outside::setting(platform::NetSetting setting) {
    const auto host = [&](ByteWriter& out) {
        if (const auto live = network()) out.text(live->setting(setting));
    };
    return std::string(ByteReader(services_->journal.ask(Hasher().add("net setting", setting), host)).text());
}

std::string Outside::randomBytes(std::size_t count) {
    const auto host = [&](ByteWriter& out) {
        if (const auto live = network()) out.text(live->randomBytes(count));
    };
    std::string bytes(ByteReader(services_->journal.ask(Hasher().add("random bytes", count), host)).text());
    // A changed program may ask where the recorded one did not.
    bytes.resize(count);
    return bytes;
}

} // namespace skiff::detail
