#include "net/testing/test_world.hpp"

#include <algorithm>

namespace skiff {
namespace {

using detail::TestWorld;
using platform::Arrival;
namespace causes = platform::causes;

/// One machine's view of the world.
class TestMachine final : public platform::Network {
public:
    TestMachine(std::shared_ptr<TestWorld> world, std::size_t machine)
        : world_(std::move(world)), machine_(machine) {}

    void fetch(int channel, const platform::HttpJob& job) override {
        Arrival arrival{.bytes = causes::unreachable};
        if (world_->request && !cutOff()) {
            const Result<TestAnswer> answer = world_->request({job.method, job.url, job.headers, job.body});
            arrival = !answer ? Arrival{.bytes = answer.error().message}
                      : answer->body.size() > job.limit
                          ? Arrival{.bytes = causes::tooLarge}
                          : Arrival{Arrival::Answer, answer->status, answer->body, answer->headers};
        }
        const int there = world_->dueFor(machine_) - world_->now;
        const int due = there + world_->dueFor(machine_);
        const int deadline = world_->now + toTicks(1ms * job.timeoutMilliseconds);
        if (due > deadline) arrival = {.bytes = causes::timedOut};
        add(channel, TestWorld::Wire::Answer).down.push_back({std::min(due, deadline), std::move(arrival)});
    }

    void connect(int channel, std::string_view url, bool /*keepsRunning*/) override {
        TestWorld::Wire& wire = add(channel, TestWorld::Wire::Socket);
        wire.url = url;
        wire.broken = cutOff() || !(url.starts_with(TestWorld::relayUrl) || world_->message);
        if (wire.broken) wire.down.push_back({world_->now, {.bytes = causes::unreachable}});
        world_->toServer(wire, {Arrival::Opened});
        world_->serve();
    }

    void call(int channel, platform::Callee callee, std::string_view name,
              std::string_view argument) override {
        Result<Json> answer = Error{causes::noScript};
        if (callee == platform::Callee::Portal) {
            answer = Json(world_->portal && world_->portal(name));
        } else if (world_->call) {
            answer = world_->call(name, *parseJson(argument, "the argument"));
        }
        Arrival arrival =
            answer ? Arrival{Arrival::Answer, 0, answer->toText()} : Arrival{.bytes = answer.error().message};
        add(channel, TestWorld::Wire::Answer).down.push_back({0, std::move(arrival)});
    }

    void listen(int channel) override { add(channel, TestWorld::Wire::Events); }

    void send(int channel, std::string_view bytes, bool text) override {
        world_->toServer(find(channel), {text ? Arrival::Text : Arrival::Binary, 0, std::string(bytes)});
        world_->serve();
    }

    std::optional<Arrival> take(int channel) override {
        std::deque<TestWorld::InFlight>& down = find(channel).down;
        if (down.empty() || down.front().dueAt > world_->now) return std::nullopt;
        Arrival arrival = std::move(down.front().arrival);
        down.pop_front();
        return arrival;
    }

    void close(int channel) override {
        TestWorld::Wire& wire = find(channel);
        wire.channel = 0;
        if (wire.kind == TestWorld::Wire::Socket) world_->toServer(wire, {Arrival::Ended});
        world_->serve();
    }

    void openLink(std::string_view url) override { world_->links.emplace_back(url); }

    std::string setting(platform::NetSetting setting) override {
        switch (setting) {
        case platform::NetSetting::Relay: return std::string(world_->relay ? TestWorld::relayUrl : "");
        case platform::NetSetting::SyncTest: return world_->syncTest ? "1" : "";
        case platform::NetSetting::Script: return world_->call ? "1" : "";
        case platform::NetSetting::Portal: return world_->portal ? "test" : "";
        }
        return {};
    }

    std::string randomBytes(std::size_t count) override {
        std::string bytes(count, 0);
        for (char& byte : bytes) byte = static_cast<char>(world_->random.next());
        return bytes;
    }

private:
    bool cutOff() const { return world_->now < world_->machines[machine_].cutUntil; }

    TestWorld::Wire& add(int channel, TestWorld::Wire::Kind kind) {
        return world_->wires.emplace_back(TestWorld::Wire{machine_, channel, kind});
    }

    /// A channel is used only between its beginning and `close`.
    TestWorld::Wire& find(int channel) {
        return *std::ranges::find_if(world_->wires, [&](const TestWorld::Wire& wire) {
            return wire.machine == machine_ && wire.channel == channel;
        });
    }

    std::shared_ptr<TestWorld> world_;
    std::size_t machine_;
};

} // namespace

TestNetwork::TestNetwork(std::uint64_t seed) : world_(std::make_shared<TestWorld>()) {
    world_->random = Random(seed);
}

std::shared_ptr<platform::Network> TestNetwork::join(const TestLine& line) {
    world_->machines.push_back({line});
    return std::make_shared<TestMachine>(world_, world_->machines.size() - 1);
}

void TestNetwork::advance() {
    world_->advance();
}

void TestNetwork::cut(int machine, Duration time) {
    const auto index = static_cast<std::size_t>(machine);
    world_->machines.at(index).cutUntil = world_->now + toTicks(time);
    world_->breakSockets(index);
}

void TestNetwork::onRequest(Function<Result<TestAnswer>(const TestRequest&)> handler) {
    world_->request = std::move(handler);
}

void TestNetwork::onMessage(Function<std::vector<std::string>(std::string_view, std::string_view)> handler) {
    world_->message = std::move(handler);
}

void TestNetwork::onCall(Function<Result<Json>(std::string_view, const Json&)> handler) {
    world_->call = std::move(handler);
}

void TestNetwork::sendEvent(std::string_view name, const Json& value) {
    for (TestWorld::Wire& wire : world_->wires) {
        if (wire.kind == TestWorld::Wire::Events)
            wire.down.push_back({0, {Arrival::Text, 0, Json::array({name, value}).toText()}});
    }
}

void TestNetwork::onPortal(Function<bool(std::string_view)> handler) {
    world_->portal = std::move(handler);
}

void TestNetwork::setSyncTest(bool on) {
    world_->syncTest = on;
}

void TestNetwork::setRelay(bool on) {
    world_->relay = on;
}

const std::vector<std::string>& TestNetwork::links() const {
    return world_->links;
}

} // namespace skiff
