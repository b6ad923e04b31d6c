#pragma once

#include "replay/recording.hpp"

#include <optional>

namespace skiff::detail {

/// All that one build of a game hands to the next.
struct CarriedRun {
    /// As `Recording::Answer`, with bytes of its own.
    struct Answer {
        std::uint32_t question = 0;
        int tick = 0;
        bool same = false;
        std::string bytes;
    };

    /// Nothing if the bytes are damaged, or from another version of Skiff.
    static std::optional<CarriedRun> read(std::string_view bytes);
    std::string write() const;

    /// Gives a recording of this run the host's answers as they were when each tick was live. A replay
    /// records only what its own build asks, and a change that is taken back must lead to the state that it
    /// left. The recording points into this object from then on.
    void restoreAnswers(Recording& parsed);

    std::string recording;
    /// In the order of `Recording::answers`, for the first `answeredTicks` ticks.
    std::vector<Answer> answers;
    int answeredTicks = 0;

    /// For a recording that the maker is only watching: the tick that it has reached.
    std::optional<int> watchedTo;
    /// The marked stretch.
    std::optional<int> loopFrom;
    std::optional<int> loopTo;

    /// The state of the debug overlay.
    bool overlayOpen = false;
    bool paused = false;
    bool slow = false;
};

} // namespace skiff::detail
