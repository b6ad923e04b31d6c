#pragma once

#include <skiff/nodes/script.hpp>

#include <memory>
#include <vector>

namespace skiff::detail {

/// A scene's timers and scripts. They run in the order they were started.
class Scheduler {
public:
    Scheduler();

    /// Calls `action` after `ticks`, but not in this tick, and again at that period if it `repeats`.
    Task addTimer(Owner owner, double ticks, bool repeats, Function<void()> action);
    Task addScript(Owner owner, Function<Script()> script);

    /// Moves the clock on. What is started from now on first gets its turn in the next tick.
    void beginTick(bool worldRuns);
    /// Before `beginTick`: makes those that do not run sit that tick out.
    void holdBack(const Function<bool(Owner owner, bool realTime)>& runs);
    void update();
    /// Ends everything, and sets the clock back.
    void clear();

    /// The ticks that the world has run.
    int now() const { return worldTicks_; }
    bool active(std::uint32_t id) const;
    void cancel(std::uint32_t id);
    void keepRealTime(std::uint32_t id);

    /// The scene's time scale is 0.
    bool stopped = false;
    /// The code that is running has made it so. What that waits for counts real time, or it would never come.
    bool stopping = false;

private:
    struct Entry {
        std::uint32_t id = 0;
        Owner owner;
        bool ended = false;
        bool realTime = false;
        /// Its present wait began while `stopping`.
        bool outlastsStop = false;
        /// The tick of its next turn. A fraction keeps a repeating timer from drifting.
        double due = 0;
        /// Zero for a timer that fires once.
        double period = 0;
        Function<void()> action;
        /// Declared before the script, which may refer to what it captured and so must go first.
        Function<Script()> source;
        Script script;
        Resumption resumption;

        bool active() const { return !ended && owner.alive(); }
    };

    Entry& add(Owner owner);
    Entry* find(std::uint32_t id) const;
    void resume(Entry& entry) const;
    void giveTurn(Entry& entry);
    void sweep();

    /// In order of id. An entry stays where it is while its own code starts others.
    std::vector<std::unique_ptr<Entry>> entries_;
    std::vector<std::unique_ptr<Entry>> spare_;
    std::uint32_t lastId_ = 0;
    int now_ = 0;
    int worldTicks_ = 0;
};

} // namespace skiff::detail
