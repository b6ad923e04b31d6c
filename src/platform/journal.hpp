#pragma once

#include "platform/recording.hpp"

#include <skiff/core/function.hpp>
#include <skiff/core/hasher.hpp>

#include <optional>
#include <vector>

namespace skiff::detail {

/// The one stream through which the host's events and answers reach a game. It writes them down in a live
/// run, and reads them back in a replay.
class Journal {
public:
    /// Records a live run. It stops growing near `limit` bytes; what it has by then still replays.
    Journal(const RecordingHeader& header, std::size_t limit);
    /// Replays `recording`, which must outlive the journal.
    explicit Journal(const Recording& recording);

    bool replaying() const { return source_ != nullptr; }
    /// The ticks that have ended.
    int tick() const { return tick_; }
    bool inTick() const { return inTick_; }
    /// In a replay: the first tick, counting from 1, that went differently.
    std::optional<int> firstDifference() const { return firstDifference_; }

    /// In a replay, adds this tick's events to `events`.
    void readEvents(std::vector<Event>& events);
    /// Starts a tick. In a live run, writes its events down.
    void beginTick(const std::vector<Event>& events);
    /// What `host` answers, or in a replay what it answered to that `question` in this tick. Answers are
    /// matched by question because compilers evaluate a call's arguments, and so ask, in different orders.
    std::string ask(const Hasher& question, const Function<void(ByteWriter&)>& host);
    /// Ends a tick, and writes down or checks the state's hash if there is one.
    void endTick(std::optional<std::uint64_t> hash);

    /// The run so far as a file. In the middle of a tick, it includes what that tick has had.
    std::string file() const;

private:
    /// Starts an entry, unless the journal is full.
    bool open(EntryKind kind, std::size_t size);
    bool comesNext(EntryKind kind) const { return next_.kind == kind && next_.tick == tick_; }
    void noteDifference();
    std::optional<std::string> takeAnswer(std::uint32_t question);

    int tick_ = 0;
    bool inTick_ = false;
    std::uint32_t lastHash_ = 0;

    ByteWriter out_;
    std::size_t limit_ = 0;
    int writtenTick_ = 0;
    /// The tick in which the journal filled up.
    std::optional<int> fullAt_;

    const Recording* source_ = nullptr;
    ByteReader in_;
    RecordingEntry next_;
    /// This tick's answers that were passed in the search for another.
    std::vector<RecordingEntry> passed_;
    std::optional<int> firstDifference_;
};

} // namespace skiff::detail
