#pragma once

#include "replay/recording.hpp"
#include "replay/typing_mask.hpp"

#include <optional>

namespace skiff::detail {

/// Reads a recording back, tick by tick. Ticks count from 0.
class Replayer {
public:
    struct Answer {
        std::string_view bytes;
        /// True the first time that it is given.
        bool fresh = false;
    };

    /// `recording` must outlive the replayer.
    explicit Replayer(const Recording& recording);

    const Recording& recording() const { return *recording_; }

    /// Adds the events of `tick` to `events`, the first time that it is called for that tick.
    void readEvents(int tick, std::vector<Event>& events);
    /// What the host answered to this asking of `question` in `tick`, or else last before it. Where that is
    /// nothing, `lookAhead` takes the first answer to come.
    std::optional<Answer> answer(std::uint32_t question, int tick, bool lookAhead);
    /// The answer last given, for a question between ticks.
    std::optional<std::string_view> lastAnswer(std::uint32_t question) const;

    /// The parts of the state that the recording knows at the end of `tick`.
    unsigned partsKnownAt(int tick) const;
    /// Those of them that differ in `hash`.
    unsigned compare(int tick, const StateHash& hash);

private:
    /// How far the answers to one question have been given.
    struct Cursor {
        std::uint32_t given = 0;
        /// One more than the place of the last that had bytes.
        std::uint32_t latest = 0;
    };

    /// The index of a question's first answer.
    std::optional<std::size_t> find(std::uint32_t question) const;

    const Recording* recording_;
    EntryReader reader_;
    TypingUnmask typing_;
    std::size_t standIns_ = 0;
    /// In step with the recording's answers, and used at each question's first.
    std::vector<Cursor> cursors_;
    std::array<std::uint16_t, StateHash::partCount> checks_{};
};

} // namespace skiff::detail
