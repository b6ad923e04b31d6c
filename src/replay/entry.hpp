#pragma once

#include "replay/event_coder.hpp"
#include "replay/state_hash.hpp"

#include <string_view>

namespace skiff::detail {

inline constexpr std::string_view recordingMagic = "SKIFFRUN";
inline constexpr std::uint64_t recordingFormat = 2;
inline constexpr std::size_t checksumBytes = 8;
/// More than a year.
inline constexpr int maxRecordingTicks = 2'000'000'000;

/// One item of a recording. docs/replay.md describes the format.
struct RecordingEntry {
    /// The byte that it starts with. An event starts with its type instead, and Checks adds its parts.
    enum Kind : std::uint8_t {
        Wait = 0,
        HostEvent = 1,
        Answer = 64,
        SameAnswer = 65,
        Reveal = 66,
        End = 67,
        /// The end, in the middle of a tick.
        Cut = 68,
        /// The end of what fitted.
        Full = 69,
        Checks = 128,
    };

    bool ends() const { return kind >= End && kind <= Full; }

    Kind kind = Wait;
    /// Counts from 0.
    int tick = 0;
    const Event* event = nullptr;
    /// An answer's question, or how many stand-ins back a Reveal points.
    std::uint32_t number = 0;
    /// An answer, or what a stand-in stands for.
    std::string_view bytes;
    /// For Checks and End: the parts whose values in `checks` it sets.
    unsigned parts = 0;
    std::array<std::uint16_t, StateHash::partCount> checks{};
};

/// Reads the entries of a recording in turn.
class EntryReader {
public:
    /// `entries` must outlive the reader.
    explicit EntryReader(std::string_view entries) : in_(entries) {}

    /// Moves `entry` on to the next that is no Wait. Returns false if that one is damaged.
    bool next();
    std::size_t bytesLeft() const { return in_.rest().size(); }

    RecordingEntry entry;
    EventCoder events;

private:
    void readChecks(unsigned parts);

    ByteReader in_;
};

/// A number of `bytes` bytes, little-endian.
void writeFixed(ByteWriter& out, std::uint64_t number, std::size_t bytes);
std::uint64_t readFixed(ByteReader& in, std::size_t bytes);

} // namespace skiff::detail
