#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/time.hpp>
#include <skiff/formats/json.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

namespace platform {
class Network;
} // namespace platform

namespace detail {
struct TestWorld;
} // namespace detail

/// The line between one machine and all servers. As over TCP, what is late holds up all behind it.
struct TestLine {
    /// Each way. Two machines are the sum of theirs apart.
    Duration latency{};
    /// The most that is added to it, at random.
    Duration jitter{};
    /// How often nothing gets through, and for how long at most.
    float stallsAMinute = 0;
    Duration longestStall = 500ms;
    /// How often its sockets break, and lose what is on its way.
    float dropsAMinute = 0;
};

struct TestRequest {
    std::string method;
    std::string url;
    /// Lines of "name: value".
    std::string headers;
    std::string body;
};

struct TestAnswer {
    int status = 200;
    std::string body;
    std::string headers;
};

/// All that is outside some `TestGame`s: a relay, servers and a page's script, over seeded lines. It touches
/// no real network. Native builds only.
class TestNetwork {
public:
    explicit TestNetwork(std::uint64_t seed = 1);

    /// Adds a machine, for `TestOptions::network`. They are numbered from 0.
    std::shared_ptr<platform::Network> join(const TestLine& line = {});
    /// Lets one tick pass on the lines. Only a line with no latency and no stalls works without.
    void advance();
    /// Breaks a machine's sockets, and lets it reach nothing for `time`.
    void cut(int machine, Duration time = {});

    /// Answers HTTP requests; an Error is a failure to reach the server.
    void onRequest(Function<Result<TestAnswer>(const TestRequest&)> handler);
    /// Gives the texts with which a server answers each message on a socket.
    void
    onMessage(Function<std::vector<std::string>(std::string_view url, std::string_view message)> handler);
    /// Stands for the page's script, which is absent without it.
    void onCall(Function<Result<Json>(std::string_view function, const Json& argument)> handler);
    /// Sends every machine an event of that script.
    void sendEvent(std::string_view name, const Json& value = {});
    /// Stands for a portal named "test". It hears `Portal`'s calls by name, and says if a reward was earned.
    void onPortal(Function<bool(std::string_view call)> handler);

    /// As `skiff serve --sync-test`.
    void setSyncTest(bool on);
    /// Whether the machines' sites name the relay, as at first.
    void setRelay(bool on);
    /// What `Net::openLink` was given.
    const std::vector<std::string>& links() const;

private:
    std::shared_ptr<detail::TestWorld> world_;
};

} // namespace skiff
