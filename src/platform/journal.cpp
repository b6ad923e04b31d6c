#include "platform/journal.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// Enough for the better part of an hour of play, so that frames do not allocate.
constexpr std::size_t firstCapacity = std::size_t{1} << 20;
constexpr std::size_t entryOverhead = 64;
/// How far out of order an answer may be. It bounds the search in a replay that has gone astray.
constexpr std::size_t mostPassed = 1024;

void writeKind(ByteWriter& out, EntryKind kind, int ticksLater) {
    if (ticksLater > 0) {
        out.byte(static_cast<std::uint8_t>(EntryKind::Wait));
        out.whole(static_cast<std::uint64_t>(ticksLater));
    }
    out.byte(static_cast<std::uint8_t>(kind));
}

} // namespace

Journal::Journal(const RecordingHeader& header, std::size_t limit) : limit_(limit) {
    out_.reserve(std::min(limit, firstCapacity));
    writeHeader(out_, header);
}

Journal::Journal(const Recording& recording) : source_(&recording), in_(recording.entries) {
    readEntry(in_, next_);
}

bool Journal::open(EntryKind kind, std::size_t size) {
    if (!fullAt_ && out_.bytes().size() + size + entryOverhead > limit_) fullAt_ = tick_;
    if (fullAt_) return false;
    writeKind(out_, kind, tick_ - writtenTick_);
    writtenTick_ = tick_;
    return true;
}

void Journal::noteDifference() {
    // The last tick of a recording made in a crash is known only in part.
    if (!firstDifference_ && !comesNext(EntryKind::Cut)) firstDifference_ = tick_ + 1;
}

void Journal::readEvents(std::vector<Event>& events) {
    for (; comesNext(EntryKind::Event); readEntry(in_, next_)) events.push_back(next_.event);
}

void Journal::beginTick(const std::vector<Event>& events) {
    inTick_ = true;
    if (replaying()) return;
    if (tick_ == maxRecordingTicks - 1 && !fullAt_) fullAt_ = tick_;
    for (const Event& event : events) {
        if (open(EntryKind::Event, event.text.size() + event.data.size())) writeEvent(out_, event);
    }
}

std::optional<std::string> Journal::takeAnswer(std::uint32_t question) {
    for (std::size_t index = 0; index < mostPassed; ++index) {
        if (index == passed_.size()) {
            if (!comesNext(EntryKind::Answer)) break;
            passed_.push_back(next_);
            readEntry(in_, next_);
        }
        if (passed_[index].hash != question) continue;
        std::string answer = std::move(passed_[index].event.data);
        passed_.erase(passed_.begin() + static_cast<std::ptrdiff_t>(index));
        return answer;
    }
    return std::nullopt;
}

std::string Journal::ask(const Hasher& question, const Function<void(ByteWriter&)>& host) {
    const auto key = static_cast<std::uint32_t>(question.value());
    if (replaying() && inTick_) {
        if (std::optional<std::string> recorded = takeAnswer(key)) return std::move(*recorded);
    }
    ByteWriter answer;
    host(answer);
    // Between ticks only tests and drawing code ask, and they do not steer the game.
    if (inTick_ && replaying()) noteDifference();
    if (inTick_ && !replaying() && open(EntryKind::Answer, answer.bytes().size())) {
        writeHash(out_, key);
        out_.text(answer.bytes());
    }
    return answer.bytes();
}

void Journal::endTick(std::optional<std::uint64_t> hash) {
    // A hash is stored only when it changes, so an idle screen adds nothing to the recording.
    const auto folded = static_cast<std::uint32_t>(hash.value_or(lastHash_));
    if (replaying()) {
        for (; next_.tick == tick_ && next_.kind < EntryKind::End; readEntry(in_, next_)) {
            if (next_.kind == EntryKind::Hash) lastHash_ = next_.hash;
            if (next_.kind != EntryKind::Hash || !hash) noteDifference();
        }
        if (!passed_.empty() || (hash && folded != lastHash_)) noteDifference();
        passed_.clear();
    } else if (folded != lastHash_ && open(EntryKind::Hash, 0)) {
        writeHash(out_, folded);
        lastHash_ = folded;
    }
    inTick_ = false;
    ++tick_;
}

std::string Journal::file() const {
    ByteWriter tail;
    if (replaying()) {
        writeHeader(tail, source_->header);
        return tail.bytes() + source_->entries;
    }
    writeKind(tail, inTick_ || fullAt_ ? EntryKind::Cut : EntryKind::End,
              fullAt_.value_or(tick_) - writtenTick_);
    return out_.bytes() + tail.bytes();
}

} // namespace skiff::detail
