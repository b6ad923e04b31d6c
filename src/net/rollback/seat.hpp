#pragma once

#include <skiff/net/rules.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace skiff::detail {

inline constexpr std::size_t maxSeats = 4;
/// Six hours. A match keeps all of its inputs, for those who come late.
inline constexpr int maxMatchTicks = 6 * 60 * 60 * 60;

/// Who plays a seat. Of two claims to one seat, every machine lets the same one stand.
struct Claim {
    /// How often the seat has changed hands.
    std::uint64_t round = 0;
    /// The number that a machine drew for itself.
    std::uint64_t owner = 0;
    /// How many of the seat's inputs the owner took over, and their hash. Any later ones are void.
    int inherited = 0;
    std::uint64_t inheritedHash = 0;

    bool beats(const Claim& other) const {
        return round != other.round ? round > other.round : owner > other.owner;
    }
    friend bool operator==(const Claim&, const Claim&) = default;
};

struct Seat {
    Claim claim;
    /// One for each tick.
    std::vector<PlayerInput> inputs;
    /// Its owner has been seen in the room, and so will not be taken to have left for good.
    bool ownerMet = false;

    int count() const { return static_cast<int>(inputs.size()); }
};

template <class T>
using PerSeat = std::array<T, maxSeats>;

} // namespace skiff::detail
