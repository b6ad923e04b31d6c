#pragma once

#include "physics/state.hpp"

namespace skiff::detail::physics {

/// The first thing in a body's way.
struct Hit {
    int gap = never;
    /// `noBody` for the world's bounds.
    int body = noBody;
    Solid solid;
    Vec2i cell;

    explicit operator bool() const { return gap != never; }
};

/// What a body in motion may do to dynamic bodies in its way.
enum class Push : std::uint8_t {
    Nothing,
    /// Move those that are pushable.
    Pushable,
    /// Move any, because a static or moving body is behind the push.
    Anything,
};

/// Moves bodies along one axis at a time. Every change of position is a sweep that stops at the first
/// solid, so nothing here can leave a body inside one, whatever order things happen in.
class Motion {
public:
    /// Pushes pass along no more bodies than this, which bounds the stack.
    static constexpr int maxPushDepth = 100;

    /// In a throng, every body would push all those ahead of it, at a cost that grows as the square of their
    /// number. So a push moves no more walking bodies in a row than this, and no more bodies push one in a
    /// step. What stops a push for these reasons is jammed, and so is all that then runs into it.
    static constexpr int mostWalkersPushed = 4;
    static constexpr int mostPushers = 8;

    struct SlideResult {
        int distance = 0;
        /// What kept it from going all the way.
        Hit stop;
    };

    explicit Motion(State& state) : state_(state) {}

    /// The first thing that a dynamic body would meet in less than `distance`.
    Hit sweep(int index, Way way, int distance) const;
    /// Moves a dynamic body as far as it can go, up slopes and pushing others. `asked` says that those are
    /// known to have room.
    SlideResult slide(int index, Way way, int distance, Push push, int depth = 0, bool asked = false);
    /// Moves a static or moving body, pushing dynamic ones aside and stopping short of crushing them.
    void drive(int index, Way way, int distance);
    /// Moves a body without looking.
    void shift(int index, Vec2i by) {
        state_.boxes.shift(index, by);
        state_[index].moved += by;
    }
    /// Notes that a dynamic body pressed on something that lies `way` from it.
    void report(int index, Way way, const Hit& hit, bool crushed = false);
    /// Whether a body gives way to a push.
    bool yields(int pusher, int index, Way way, Push push) const;
    /// Names the dynamic body that is behind the pushes from now on. Until one is named, nothing jams.
    void setPusher(int index) { pusher_ = index; }
    /// Marks a body as jammed if the `other` that it has run into is.
    void joinJam(int index, int other, Way way) {
        if (other != noBody) state_[index].jammed |= state_[other].jammed & bitOf(way);
    }

private:
    static std::uint8_t bitOf(Way way) { return static_cast<std::uint8_t>(1 << static_cast<int>(way)); }

    /// The body that is in the middle of a step along a slope.
    struct Climb {
        int body = noBody;
        Way aside = Way::Up;
    };

    int reach(int index, Way way, int distance, Push push, int depth, int walkers = 0);
    bool jams(Body& body, int walkers) const;
    int pushAhead(int index, Way way, int distance, Push push, int depth, bool asked = false);
    int climb(int index, Way way, int distance, const Solid& slope, Push push, int depth);
    int gapAhead(int driver, int index, Way way) const;
    void reportCrush(int driver, int index, Way way);

    State& state_;
    std::uint32_t stamp_ = 0;
    int pusher_ = noBody;
    /// Whether the latest `reach` met a slope, along which a push may end elsewhere than foreseen.
    bool metSlope_ = false;
    Climb climbing_;
};

/// Of length 1, pointing back at a body that went `way` into something.
Vec2 normalOf(const Hit& hit, Way way);

} // namespace skiff::detail::physics
