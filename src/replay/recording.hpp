#pragma once

#include "replay/entry.hpp"

#include <skiff/core/result.hpp>

#include <memory>
#include <string>
#include <vector>

namespace skiff::detail {

struct RecordingHeader {
    std::string gameId;
    std::string gameVersion;
    std::uint64_t seed = 0;
};

/// A recording that has been checked from end to end, and indexed. Its views point into `file`.
struct Recording {
    struct Answer {
        std::uint32_t question = 0;
        int tick = 0;
        /// Its place among all answers.
        std::uint32_t order = 0;
        /// True for "the same as before", which has no bytes.
        bool same = false;
        std::string_view bytes;
    };

    Recording() = default;
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    std::string file;
    RecordingHeader header;
    std::string_view entries;
    int ticks = 0;
    /// End, Cut or Full, with the checks as they stand then.
    RecordingEntry last;
    /// Format 1 gives no hashes to check, and its Loaded events say when each file arrives.
    bool fromFormat1 = false;

    /// By question, and then in their order.
    std::vector<Answer> answers;
    /// For each stand-in in turn, what it stands for; empty if the game never read it.
    std::vector<std::string_view> revealed;
};

bool looksLikeRecording(std::string_view bytes);
/// Reads any format.
Result<std::unique_ptr<Recording>> parseRecording(std::string_view bytes, std::string_view fileName);

/// Reads what follows the format's number.
RecordingHeader readHeader(ByteReader& in);
/// Appends the checksum of all that `file` holds.
void addChecksum(std::string& file);

} // namespace skiff::detail
