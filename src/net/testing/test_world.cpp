#include "net/testing/test_world.hpp"

#include "net/rollback/packets.hpp"

#include <algorithm>

namespace skiff::detail {

using platform::Arrival;

namespace {

Arrival relayFrame(RelayFrame kind, std::uint8_t member, std::string_view rest = {}) {
    return {Arrival::Binary, 0, std::string{static_cast<char>(kind), static_cast<char>(member)}.append(rest)};
}

} // namespace

int TestWorld::dueFor(std::size_t machine) {
    const TestLine& line = machines[machine].line;
    const int due = now + toTicks(line.latency + line.jitter * double{random.real()});
    return std::max(due, machines[machine].stalledUntil);
}

void TestWorld::toServer(Wire& wire, Arrival arrival) {
    if (!wire.broken) wire.up.push_back({dueFor(wire.machine), std::move(arrival)});
}

void TestWorld::toGame(Wire& wire, Arrival arrival) {
    if (!wire.broken) wire.down.push_back({dueFor(wire.machine), std::move(arrival)});
}

std::vector<TestWorld::Wire*> TestWorld::othersWith(const Wire& wire) {
    std::vector<Wire*> others;
    for (Wire& other : wires) {
        if (&other != &wire && other.member != 0 && other.url == wire.url) others.push_back(&other);
    }
    std::ranges::sort(others, {}, &Wire::joinedAs);
    return others;
}

void TestWorld::relayFor(Wire& wire, const Arrival& arrival) {
    const std::vector<Wire*> others = othersWith(wire);
    if (arrival.kind == Arrival::Opened) {
        std::string members;
        for (const Wire* other : others) members += static_cast<char>(other->member);
        for (wire.member = 1; members.find(static_cast<char>(wire.member)) != std::string::npos;)
            ++wire.member;
        wire.joinedAs = ++joins_;
        toGame(wire, relayFrame(RelayFrame::Welcome, wire.member, members));
        for (Wire* other : others) toGame(*other, relayFrame(RelayFrame::Joined, wire.member));
    } else if (arrival.kind == Arrival::Ended && wire.member != 0) {
        for (Wire* other : others) toGame(*other, relayFrame(RelayFrame::Left, wire.member));
        wire.member = 0;
    } else if (arrival.kind == Arrival::Binary && arrival.bytes.size() >= 2) {
        const auto to = static_cast<std::uint8_t>(arrival.bytes[1]);
        for (Wire* other : others) {
            if (to == everyone || to == other->member)
                toGame(*other, relayFrame(RelayFrame::Data, wire.member, arrival.bytes.substr(2)));
        }
    }
}

void TestWorld::serve() {
    for (Wire& wire : wires) {
        for (; !wire.up.empty() && wire.up.front().dueAt <= now; wire.up.pop_front()) {
            const Arrival& arrival = wire.up.front().arrival;
            if (arrival.kind == Arrival::Opened) toGame(wire, arrival);
            if (wire.url.starts_with(relayUrl)) {
                relayFor(wire, arrival);
            } else if (arrival.kind == Arrival::Text || arrival.kind == Arrival::Binary) {
                for (std::string& text : message(wire.url, arrival.bytes))
                    toGame(wire, {Arrival::Text, 0, std::move(text)});
            }
        }
    }
    wires.remove_if([](const Wire& wire) { return wire.channel == 0 && wire.up.empty(); });
}

void TestWorld::breakSockets(std::size_t machine) {
    constexpr int longestToNotice = 2 * ticksPerSecond;
    for (Wire& wire : wires) {
        if (wire.machine != machine || wire.kind != Wire::Socket || std::exchange(wire.broken, true))
            continue;
        wire.down = {{now, {.bytes = platform::causes::lost}}};
        // The machine may be back before the server knows that it was gone.
        wire.up = {{now + random.below(longestToNotice), {}}};
    }
}

void TestWorld::advance() {
    constexpr float ticksAMinute = 60 * ticksPerSecond;
    ++now;
    for (std::size_t index = 0; index < machines.size(); ++index) {
        Machine& machine = machines[index];
        if (random.chance(machine.line.stallsAMinute / ticksAMinute))
            machine.stalledUntil = now + random.between(1, std::max(toTicks(machine.line.longestStall), 1));
        if (random.chance(machine.line.dropsAMinute / ticksAMinute)) breakSockets(index);
    }
    for (Wire& wire : wires) {
        if (wire.member != 0 && now % (2 * ticksPerSecond) == 0)
            toGame(wire, relayFrame(RelayFrame::Alive, 0));
    }
    serve();
}

} // namespace skiff::detail
