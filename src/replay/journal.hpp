#pragma once

#include "replay/debug_tools.hpp"
#include "replay/recorder.hpp"
#include "replay/replayer.hpp"

#include <skiff/core/function.hpp>

namespace skiff::detail {

struct ResumedRun;

/// The one stream through which the host's events and answers reach a game. It records what the game reads
/// of them. In a replay they come from a recording, and are recorded anew, so that live play can take over
/// at any tick.
class Journal {
public:
    using HostAnswer = Function<void(ByteWriter&)>;

    /// What the recording holds besides input and the screen's size and language.
    enum Content : std::uint8_t {
        Saves = 1,
        Typed = 2,
        Pasted = 4,
        Files = 8,
        Address = 16,
        Clock = 32,
        Network = 64
    };

    /// Where a replay first went differently.
    struct Difference {
        /// Counts from 1.
        int tick = 0;
        /// Bits of StateHash::Part.
        unsigned parts = 0;
    };

    /// Records a live run, in at most `limit` bytes.
    Journal(const RecordingHeader& header, std::size_t limit) : recorder_(header, limit) {}
    /// Starts a replay of `recording`, which like `resumedRun` must last until `takeOver`.
    void replay(const Recording& recording, ResumedRun* resumedRun = nullptr) {
        replayer_.emplace(recording);
        if (hasDevTools) resumedRun_ = resumedRun;
    }
    /// Between ticks: ends the replay, and goes on live.
    void takeOver() { replayer_.reset(); }

    bool replaying() const { return hasDebugTools && replayer_.has_value(); }
    /// Null unless this is the replay of a run that will go on.
    ResumedRun* resumedRun() const { return hasDevTools && replaying() ? resumedRun_ : nullptr; }
    bool replayingFormat1() const { return replaying() && replayer_->recording().fromFormat1; }
    /// The ticks that have ended.
    int tick() const { return recorder_.tick(); }
    bool inTick() const { return inTick_; }

    /// In a replay, adds the next tick's events to `events`, unless it already has.
    void readEvents(std::vector<Event>& events) { replayer_->readEvents(tick(), events); }
    void beginTick() { inTick_ = true; }
    /// Records an event that the game is about to get. What it types is kept only after `reveal`.
    void record(Event& event);
    void reveal(const Event& event);
    /// The parts of the state that `endTick` needs.
    unsigned partsDue() const;
    void endTick(const StateHash& hash);

    /// \name Questions
    /// A replay finds an answer by its question, so their order is free, and an answer stands until the
    /// recording has another. Where it has none, `host` answers. What is asked between ticks, by tests and
    /// drawing code, does not steer the game and is not recorded.
    /// @{

    /// For a fact, such as the size of a text. A changed program may ask before the recorded one did.
    std::string ask(const Hasher& question, const HostAnswer& host) {
        return answer(question, host, Asking::Fact);
    }
    /// For the state of something under way, which must not come early.
    std::string poll(const Hasher& question, const HostAnswer& host) {
        return answer(question, host, Asking::State);
    }
    bool poll(const Hasher& question, bool hostsAnswer);
    /// For a load, whose answer is nothing until it ends, and then a text with its failure, if any.
    std::string pollLoad(const Hasher& question, const HostAnswer& host) {
        return answer(question, host, hasDevTools ? Asking::Load : Asking::State);
    }
    /// For a thing that the caller keeps track of: what it has become, if that is news. `known` says whether
    /// the caller has an idea of it at all.
    std::optional<std::string> askForNews(const Hasher& question, bool known,
                                          const Function<std::optional<std::string>()>& host);
    /// @}

    /// In all but the nodes, and in those.
    std::optional<Difference> difference() const { return difference_; }
    std::optional<Difference> nodesDifference() const { return nodesDifference_; }

    /// Notes that the recording now has something of this kind.
    void note(Content content) { contents_ |= inTick_ ? unsigned{content} : 0U; }
    unsigned contents() const { return contents_; }
    /// True once the run has outgrown the limit.
    bool full() const { return recorder_.full(); }
    /// The run so far. In the middle of a tick, it includes what that tick has had. Between ticks, `end` may
    /// give every part of the state, to be checked at the end of a replay.
    std::string file(const StateHash* end = nullptr) const { return recorder_.file(inTick_, end); }

private:
    enum class Asking : std::uint8_t { State, Fact, Load };

    std::string answer(const Hasher& question, const HostAnswer& host, Asking asking);

    Recorder recorder_;
    TypingMask typing_;
    std::optional<Replayer> replayer_;
    ResumedRun* resumedRun_ = nullptr;
    bool inTick_ = false;
    unsigned contents_ = 0;
    std::optional<Difference> difference_;
    std::optional<Difference> nodesDifference_;
};

} // namespace skiff::detail
