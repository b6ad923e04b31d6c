#include "net/rollback/packets.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr std::size_t longestVersion = 40;
constexpr int lagOffset = 128;

ByteWriter beginPacket(std::uint8_t to, Packet packet) {
    ByteWriter out;
    out.byte(static_cast<std::uint8_t>(RelayFrame::Data));
    out.byte(to);
    out.byte(static_cast<std::uint8_t>(packet));
    return out;
}

void writeCount(ByteWriter& out, int count) {
    out.whole(static_cast<std::uint64_t>(count));
}

int readCount(ByteReader& in) {
    return static_cast<int>(std::min<std::uint64_t>(in.whole(), maxMatchTicks));
}

/// Runs of equal inputs, each after its length, and then a 0.
void writeStretch(ByteWriter& out, const Play::Stretch& stretch) {
    const std::vector<PlayerInput>& inputs = stretch.inputs;
    for (std::size_t first = 0, end = 0; first < inputs.size(); first = end) {
        while (end < inputs.size() && inputs[end] == inputs[first]) ++end;
        out.whole(end - first);
        out.whole(inputs[first].buttons);
        for (const std::int8_t axis : inputs[first].axes) out.byte(static_cast<std::uint8_t>(axis));
    }
    out.byte(0);
    if (!inputs.empty()) writeCount(out, stretch.from);
}

bool readStretch(ByteReader& in, Play::Stretch& stretch) {
    while (const auto run = static_cast<std::size_t>(readCount(in))) {
        if (stretch.inputs.size() + run > mostInputsInAPacket) return false;
        PlayerInput input{static_cast<std::uint16_t>(in.whole())};
        for (std::int8_t& axis : input.axes) axis = static_cast<std::int8_t>(in.byte());
        stretch.inputs.resize(stretch.inputs.size() + run, input);
    }
    if (!stretch.inputs.empty()) stretch.from = readCount(in);
    return stretch.from + std::ssize(stretch.inputs) <= maxMatchTicks;
}

} // namespace

std::string encode(std::uint8_t to, const Hello& hello) {
    ByteWriter out = beginPacket(to, Packet::Hello);
    out.whole(hello.build);
    out.text(hello.version);
    out.byte(hello.seated ? 1 : 0);
    out.whole(hello.machine);
    writeCount(out, hello.players);
    writeCount(out, hello.desync);
    for (std::size_t seat = 0; seat < maxSeats; ++seat) {
        const Claim& claim = hello.claims[seat];
        out.whole(claim.round);
        out.whole(claim.owner);
        writeCount(out, claim.inherited);
        out.whole(claim.inheritedHash);
        writeCount(out, hello.counts[seat]);
    }
    return out.bytes();
}

std::optional<Hello> readHello(ByteReader& in, std::uint64_t ownBuild) {
    Hello hello{in.whole(), std::string(in.text().substr(0, longestVersion)), in.byte() != 0};
    if (hello.build == ownBuild) {
        hello.machine = in.whole();
        hello.players = readCount(in);
        hello.desync = readCount(in);
        for (std::size_t seat = 0; seat < maxSeats; ++seat) {
            hello.claims[seat] = {in.whole(), in.whole(), readCount(in), in.whole()};
            hello.counts[seat] = readCount(in);
        }
    }
    if (in.failed()) return std::nullopt;
    return hello;
}

std::string encode(std::uint8_t to, const Play& play) {
    ByteWriter out = beginPacket(to, Packet::Play);
    for (const Play::Stretch& stretch : play.stretches) writeStretch(out, stretch);
    if (!play.lags) return out.bytes();
    for (const int lag : *play.lags) out.byte(static_cast<std::uint8_t>(std::clamp(lag + lagOffset, 0, 255)));
    writeCount(out, play.hashesAfter);
    for (const std::uint32_t hash : play.hashes) out.whole(hash);
    return out.bytes();
}

std::optional<Play> readPlay(ByteReader& in) {
    Play play;
    for (Play::Stretch& stretch : play.stretches) {
        if (!readStretch(in, stretch)) return std::nullopt;
    }
    if (!in.rest().empty()) {
        for (int& lag : play.lags.emplace()) lag = in.byte() - lagOffset;
        play.hashesAfter = readCount(in);
    }
    while (!in.rest().empty() && play.hashes.size() < mostHashesInAPacket)
        play.hashes.push_back(static_cast<std::uint32_t>(in.whole()));
    if (in.failed()) return std::nullopt;
    return play;
}

std::string encode(std::uint8_t to, const Want& want) {
    ByteWriter out = beginPacket(to, Packet::Want);
    out.whole(want.seat);
    writeCount(out, want.from);
    return out.bytes();
}

std::optional<Want> readWant(ByteReader& in) {
    const Want want{in.byte(), readCount(in)};
    if (in.failed() || want.seat >= maxSeats) return std::nullopt;
    return want;
}

std::string encodeBeat() {
    return beginPacket(everyone, Packet::Beat).bytes();
}

} // namespace skiff::detail
