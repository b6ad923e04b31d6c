#pragma once

#include "scene/node_store.hpp"

#include <skiff/nodes/tween.hpp>

#include <array>
#include <span>
#include <vector>

namespace skiff::detail {

/// A scene's tweens. A Run is what a Tween handle stands for, and has one Track for each of its nodes.
class TweenStore {
public:
    enum Channel : std::uint8_t { X, Y, ScaleX, ScaleY, Rotation, Alpha, Width, Height, Tint, Number };

    enum class State : std::uint8_t {
        Completed,
        /// Other tweens took all its properties, or its nodes are gone.
        Interrupted,
        Cancelled,
        Running,
    };

    /// Times are in ticks.
    struct Run {
        /// How the last 32 runs in this slot ended: two bits each, the latest lowest.
        std::uint64_t endings = 0;
        std::uint32_t generation = 0;
        std::uint32_t track = 0;
        std::uint32_t bornInPass = 0;
        int elapsed = 0;
        /// Up to this `elapsed`, short of the end of its leg, `cruise` can move it on. Any change clears it.
        int cruisesUntil = 0;
        float duration = 18;
        float delay = 0;
        float stagger = 0;
        int repeats = 0;
        Ease ease;
        bool yoyo = false;
        bool live = false;
        /// Whether any of its nodes has reached the end, or it never had one.
        bool arrived = false;
        bool hasCallbacks = false;
        bool realTime = false;
    };

    struct Callbacks {
        Function<void()> onComplete;
        Function<void(float)> apply;
        float from = 0;
        float to = 0;
    };

    explicit TweenStore(NodeStore& nodes);

    Tween add(std::span<const Node> targets);
    void update();
    /// The same for only those that run, each of which is known by its first node.
    void update(const Function<bool(Owner owner, bool realTime)>& runs);
    /// Ends everything.
    void clear();

    /// Null once the tween has ended.
    static Run* find(const Tween& tween);
    static Callbacks* callbacksOf(const Tween& tween);
    /// Gives a channel of each of the tween's nodes a goal, taking it from those of their other tweens that
    /// are under way.
    static void aim(const Tween& tween, Channel channel, float goal, Color tint = {});
    /// Has `apply` called in each tick with the tween's progress, after any that it has already.
    static void drive(const Tween& tween, Function<void(float)> apply);
    /// Moves the tween's nodes along a curve.
    static void follow(const Tween& tween, const Curve& curve, bool turning);
    static State stateOf(const Tween& tween);
    static void cancel(const Tween& tween);
    static void finish(const Tween& tween);

private:
    struct Span {
        float from = 0;
        float to = 0;
    };

    struct Track {
        NodeIndex node = noNode;
        std::uint32_t nodeGeneration = 0;
        int leg = 0;
        /// These link the tracks of one run, and of one node; 0 ends a list.
        std::uint32_t nextOfRun = 0;
        std::uint32_t nextOfNode = 0;
        std::uint32_t previousOfNode = 0;
        std::uint32_t run = 0;
        /// Its place in a stagger.
        float rank = 0;
        /// As of the latest tick, for a track with the channel `Number`.
        float progress = 0;
        std::uint16_t channels = 0;
        /// The channels whose starting values are known.
        std::uint16_t started = 0;
        bool replaced = false;
        std::array<Span, ScaleX> place;
    };

    /// A track's other channels, which one that only moves its node never reads.
    struct Looks {
        Color fromTint;
        Color toTint;
        std::array<Span, Tint - ScaleX> spans;
    };

    Looks& looksOf(const Track& track) { return looks_[static_cast<std::size_t>(&track - tracks_.data())]; }
    Span& spanOf(Track& track, std::size_t channel) {
        return channel < ScaleX ? track.place[channel] : looksOf(track).spans[channel - ScaleX];
    }

    static constexpr unsigned bit(Channel channel) { return 1U << channel; }
    bool running(const Track& track) const {
        return !track.replaced && nodes_.generations[track.node] == track.nodeGeneration;
    }
    /// Moves on the runs from `first` up to but not including `last`.
    void advance(std::uint32_t first, std::size_t last, bool toEnd);
    void advanceOne(std::uint32_t index, bool toEnd);
    /// Moves on the commonest runs: those in mid-leg that only move one node, along a polynomial. Returns the
    /// first other one that is due, or `last`.
    std::uint32_t cruise(std::uint32_t index, std::size_t last);
    /// Settles a track's channels with the node's other tweens, and notes their starting values.
    void begin(Track& track);
    float delayOf(const Track& track) const {
        return runs_[track.run].delay + track.rank * runs_[track.run].stagger;
    }
    void giveUp(Track& track, unsigned channels);
    /// Has this tick drawn from the starting values, and not back from those at the end.
    void glideFromStart(Track& track);
    void apply(Track& track, float progress);
    void release(std::uint32_t track);
    void end(std::uint32_t index, State state);

    NodeStore& nodes_;
    std::vector<Run> runs_;
    std::vector<Callbacks> callbacks_;
    std::vector<Track> tracks_;
    std::vector<Looks> looks_;
    std::vector<std::uint32_t> freeRuns_;
    std::vector<std::uint32_t> freeTracks_;
    /// Odd while tweens are being updated.
    std::uint32_t pass_ = 0;
};

} // namespace skiff::detail
