#pragma once

#include "input/event.hpp"
#include "render/brush.hpp"

#include <array>
#include <optional>
#include <string>

namespace skiff::detail {

/// The panel that F9 opens. It lives outside the game, so using it changes no run.
class DebugOverlay {
public:
    enum class Command : std::uint8_t { None, Pause, Step, Slow, Save, Close, Seek };

    /// In points.
    static constexpr Rect panel{8, 8, 304, 152};

    struct Status {
        int tick = 0;
        /// The length of the replay, if one is playing.
        std::optional<int> replayTicks;
        int drawCalls = 0;
        int nodes = 0;
    };

    /// Returns what an event asks for, or nothing if the event is the game's.
    std::optional<Command> read(const Event& event);
    /// For Command::Seek: the share of the replay to go to.
    float seekShare() const { return seekShare_; }

    void addFrameTime(float milliseconds);
    /// `brush` is in points.
    void draw(const Brush& brush, const Status& status) const;

    bool open = false;
    bool paused = false;
    bool slow = false;
    /// A line about a replay, such as why it could not be played.
    std::string message;

private:
    std::array<float, 100> frameTimes_{};
    std::size_t nextFrame_ = 0;
    float seekShare_ = 0;
};

} // namespace skiff::detail
