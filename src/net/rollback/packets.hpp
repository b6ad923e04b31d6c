#pragma once

#include "net/rollback/seat.hpp"

#include <skiff/core/bytes.hpp>

#include <optional>
#include <string>

namespace skiff::detail {

/// The first byte of what passes between a machine and the relay; web/tools/rooms.js has the layouts.
enum class RelayFrame : std::uint8_t { Welcome = 0, Joined = 1, Left = 2, Data = 3, Alive = 4 };
/// As the address of a Data frame.
inline constexpr std::uint8_t everyone = 0;

/// The first byte of a Data frame's payload. Recordings hold packets, so a change here must go on reading
/// these.
enum class Packet : std::uint8_t { Hello = 0, Play = 1, Want = 2, Beat = 3 };
/// Part of every build's number.
inline constexpr int packetFormat = 1;

/// So many keep a packet under the relay's 16 KiB.
inline constexpr int mostInputsInAPacket = 1500;
inline constexpr int mostHashesInAPacket = 64;

/// All that a machine holds of a match. It says so again whenever that changes, or somebody comes.
struct Hello {
    /// \name Every build can read these
    /// @{
    std::uint64_t build = 0;
    std::string version;
    /// Whether the match has begun.
    bool seated = false;
    /// @}

    std::uint64_t machine = 0;
    /// The seats that it would like.
    int players = 0;
    /// The first tick at which it knows the players to differ, or 0.
    int desync = 0;
    PerSeat<Claim> claims{};
    /// How many inputs it has.
    PerSeat<int> counts{};
};

/// Inputs, and from a player who is up to date, how far they have come.
struct Play {
    struct Stretch {
        int from = 0;
        std::vector<PlayerInput> inputs;
    };

    PerSeat<Stretch> stretches;
    /// See `Pacer`.
    std::optional<PerSeat<int>> lags;
    /// The hashes of the ticks after this one.
    int hashesAfter = 0;
    std::vector<std::uint32_t> hashes;
};

/// Asks one machine for a seat's inputs.
struct Want {
    std::size_t seat = 0;
    int from = 0;
};

/// Each gives a whole Data frame for the member `to`.
std::string encode(std::uint8_t to, const Hello& hello);
std::string encode(std::uint8_t to, const Play& play);
std::string encode(std::uint8_t to, const Want& want);
std::string encodeBeat();

/// These read on from after the Packet byte, and give nothing for a damaged one. Of another build's Hello,
/// only the start is read.
std::optional<Hello> readHello(ByteReader& in, std::uint64_t ownBuild);
std::optional<Play> readPlay(ByteReader& in);
std::optional<Want> readWant(ByteReader& in);

} // namespace skiff::detail
