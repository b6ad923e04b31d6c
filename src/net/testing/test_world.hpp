#pragma once

#include "platform/network.hpp"

#include <skiff/core/random.hpp>
#include <skiff/net/test_network.hpp>

#include <deque>
#include <list>

namespace skiff::detail {

/// The state behind a TestNetwork.
struct TestWorld {
    struct InFlight {
        int dueAt = 0;
        platform::Arrival arrival;
    };

    struct Machine {
        TestLine line;
        int stalledUntil = 0;
        int cutUntil = 0;
    };

    /// A channel of one machine, with what is on its way to either end.
    struct Wire {
        enum Kind : std::uint8_t { Answer, Events, Socket };

        std::size_t machine = 0;
        /// 0 once the game has closed it.
        int channel = 0;
        Kind kind = Answer;
        std::string url;
        std::deque<InFlight> up;
        std::deque<InFlight> down;
        /// Its number in its room of the relay; 0 if it is in none.
        std::uint8_t member = 0;
        int joinedAs = 0;
        bool broken = false;
    };

    static constexpr std::string_view relayUrl = "wss://relay.test";

    /// When something that the machine sends or is sent now will arrive.
    int dueFor(std::size_t machine);
    void toServer(Wire& wire, platform::Arrival arrival);
    void toGame(Wire& wire, platform::Arrival arrival);
    /// Lets the servers take what has reached them.
    void serve();
    void breakSockets(std::size_t machine);
    void advance();

    Random random;
    int now = 0;
    std::vector<Machine> machines;
    std::list<Wire> wires;

    Function<Result<TestAnswer>(const TestRequest&)> request;
    Function<std::vector<std::string>(std::string_view, std::string_view)> message;
    Function<Result<Json>(std::string_view, const Json&)> call;
    Function<bool(std::string_view)> portal;
    bool syncTest = false;
    bool relay = true;
    std::vector<std::string> links;

private:
    /// As web/tools/rooms.js does.
    void relayFor(Wire& wire, const platform::Arrival& arrival);
    /// The others in its room, in the order of their coming.
    std::vector<Wire*> othersWith(const Wire& wire);

    int joins_ = 0;
};

} // namespace skiff::detail
