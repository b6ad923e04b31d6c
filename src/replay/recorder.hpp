#pragma once

#include "replay/recording.hpp"

#include <optional>

namespace skiff::detail {

/// Writes a recording. It leaves out whatever a replay can take to be as it was before.
class Recorder {
public:
    /// A run that outgrows `limit` bytes is kept up to the last tick that fitted. With 0, nothing is kept.
    Recorder(const RecordingHeader& header, std::size_t limit);

    /// The ticks that have ended.
    int tick() const { return tick_; }
    bool full() const { return fitted_.has_value(); }

    void writeEvent(const Event& event);
    /// `standInsBack` is 0 for the latest stand-in.
    void writeReveal(int standInsBack, std::string_view content);
    /// No `answer` means "the same as before". Unless it is `news`, so does one that equals the last.
    void writeAnswer(std::uint32_t question, std::optional<std::string_view> answer, bool news);
    /// `hash` has the parts that are due.
    void endTick(const StateHash& hash);
    void skipTicks(int ticks);

    /// `end`, if given, has every part of the state as the last tick left it.
    std::string file(bool inTick, const StateHash* end) const;

private:
    /// A place in the recording at which a tick starts.
    struct Mark {
        std::size_t size = 0;
        /// The tick that a reader is at there, and the tick that starts.
        int readersTick = 0;
        int tick = 0;
    };

    /// A recent question. They share a table of fixed size: forgetting one only costs its next answer.
    struct Recent {
        std::uint32_t question = 0;
        int tick = -1;
        /// How many of its answers in that tick were left out since the last that was not.
        int leftOut = 0;
        std::uint64_t answerHash = 0;
    };

    void beginEntry(unsigned firstByte);
    void checkRoom();
    void putAnswer(std::uint32_t question, std::optional<std::string_view> answer);

    ByteWriter out_;
    std::size_t limit_;
    int tick_ = 0;
    int readersTick_ = 0;
    Mark tickStart_;
    std::optional<Mark> fitted_;

    EventCoder events_;
    std::vector<Recent> recent_;
    std::array<std::uint16_t, StateHash::partCount> checks_{};
};

} // namespace skiff::detail
