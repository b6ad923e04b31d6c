#include "net/secret_filter.hpp"

#include <skiff/net/page.hpp>

namespace skiff {
namespace {

using detail::Channel;

/// The script's events of the present tick, for all of the run's handlers.
struct ScriptEvents {
    std::unique_ptr<Channel> channel;
    std::vector<Json> arrived;
    int tick = -1;

    void refresh(detail::Outside& outside) {
        if (std::exchange(tick, outside.services().journal.tick()) == tick) return;
        arrived.clear();
        if (!channel || channel->end() != nullptr) {
            channel = std::make_unique<Channel>(outside);
            if (platform::Network* network = channel->begin()) network->listen(channel->id());
        }
        while (const std::optional<detail::Delivery> event = channel->next()) {
            if (Result<Json> parsed = parseJson(event->bytes, "the page's event")) arrived.push_back(*parsed);
        }
    }
};

std::shared_ptr<Channel> callScript(const Stage& stage, std::string_view function, const Json& argument) {
    auto channel = std::make_shared<Channel>(detail::Outside::of(stage));
    if (platform::Network* network = channel->begin())
        network->call(channel->id(), platform::Callee::Script, function, argument.toText());
    return channel;
}

Result<Json> readScriptAnswer(Channel& channel) {
    const detail::Delivery& end = *channel.end();
    if (end.kind != detail::Delivery::Answer) return Error{end.bytes};
    return parseJson(end.bytes, "the page's answer");
}

Result<Secret> readScriptSecret(Channel& channel) {
    const detail::Delivery& end = *channel.end();
    if (end.kind != detail::Delivery::Answer) return Error{end.bytes};
    return end.secrets.empty() ? Secret() : end.secrets[0].value;
}

/// Takes the text out of a JSON answer.
class TextLifter final : public detail::Redactor {
    void apply(detail::Delivery& delivery) const override {
        if (delivery.kind != detail::Delivery::Answer) return;
        const Result<Json> answer = parseJson(std::exchange(delivery.bytes, {}), "the page's answer");
        if (answer && !answer->text().empty()) delivery.secrets.push_back({"", Secret(answer->text())});
    }
};

} // namespace

bool PageScript::present() const {
    return !detail::Outside::of(stage_).setting(platform::NetSetting::Script).empty();
}

Pending<Json> PageScript::call(std::string_view function, const Json& argument) const {
    return {callScript(stage_, function, argument), readScriptAnswer};
}

Pending<Secret> PageScript::callForSecret(std::string_view function, const Json& argument) const {
    const std::shared_ptr<Channel> channel = callScript(stage_, function, argument);
    channel->redactor = std::make_unique<TextLifter>();
    return {channel, readScriptSecret};
}

void PageScript::on(std::string_view event, Owner owner, Function<void(const Json&)> handler) const {
    detail::Outside& outside = detail::Outside::of(stage_);
    auto& events = stage_.shared<ScriptEvents>();
    outside.services().afterScenes.on(
        owner, [&outside, &events, owner, name = std::string(event), handler = std::move(handler)] {
            events.refresh(outside);
            for (const Json& arrived : events.arrived) {
                if (arrived[0].text() == name && owner.alive()) handler(arrived[1]);
            }
        });
}

} // namespace skiff
