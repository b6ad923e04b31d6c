#pragma once

#include <skiff/core/hasher.hpp>

#include <array>
#include <cstdint>
#include <string>

namespace skiff::detail {

/// Hashes of a game's state, part by part, so that a replay can say in what it differs.
struct StateHash {
    /// Recordings store these bits.
    enum Part : std::uint8_t { Generator = 1, Physics = 2, SceneState = 4, Taps = 8, Nodes = 16 };
    static constexpr std::size_t partCount = 5;
    static constexpr unsigned everything = (1U << partCount) - 1;
    /// What neither art nor the engine's internals can change.
    static constexpr unsigned simulation = Generator | Physics | SceneState;

    /// The parts that are checked at the end of a tick, counting from 1. It is part of the format. Bodies
    /// and nodes may number tens of thousands, so they are checked less often.
    static constexpr unsigned dueAt(int tick) {
        return everything & ~(tick % 4 == 0 ? 0U : unsigned{Physics}) &
               ~(tick % 16 == 0 ? 0U : unsigned{Nodes});
    }

    Hasher& operator[](Part part) {
        return hashers[static_cast<std::size_t>(std::countr_zero(unsigned{part}))];
    }
    /// What a recording keeps of a part.
    std::uint16_t check(std::size_t index) const {
        return static_cast<std::uint16_t>(hashers[index].value());
    }
    /// Adds some of the parts to `hasher`.
    void addTo(Hasher& hasher, unsigned parts) const;

    std::array<Hasher, partCount> hashers;
};

/// Such as "the generator and physics".
std::string namesOfParts(unsigned parts);

} // namespace skiff::detail
