#pragma once

#include "input/event.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/core/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace skiff::detail {

inline constexpr int maxRecordingTicks = 50'000'000;

/// What follows the header, each as this byte and then its fields. docs/replay.md describes the format.
enum class EntryKind : std::uint8_t { Wait, Event, Answer, Hash, End, Cut };

struct RecordingHeader {
    std::string gameId;
    std::string gameVersion;
    std::uint64_t seed = 0;
};

/// One entry other than Wait, with the tick that it belongs to.
struct RecordingEntry {
    EntryKind kind = EntryKind::End;
    int tick = 0;
    /// For an Answer, only `data` is set.
    Event event;
    /// Of the state, or of an Answer's question.
    std::uint32_t hash = 0;
};

/// A recording that has been checked from end to end.
struct Recording {
    RecordingHeader header;
    std::string entries;
    int ticks = 0;
};

bool looksLikeRecording(std::string_view bytes);
Result<Recording> parseRecording(std::string_view bytes, std::string_view fileName);

void writeHeader(ByteWriter& out, const RecordingHeader& header);
void writeEvent(ByteWriter& out, const Event& event);
void writeHash(ByteWriter& out, std::uint32_t hash);
/// Replaces `entry` with the one after it. Returns false if that one is damaged.
bool readEntry(ByteReader& in, RecordingEntry& entry);

} // namespace skiff::detail
