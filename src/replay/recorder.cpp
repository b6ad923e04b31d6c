#include "replay/recorder.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// Enough for an hour or so of play, so that frames do not allocate.
constexpr std::size_t firstCapacity = std::size_t{1} << 20;
/// For the last entry and the checksum.
constexpr std::size_t roomForTheEnd = 32;
constexpr std::size_t recentQuestions = 2048;

void writeKind(ByteWriter& out, unsigned firstByte, int ticksLater) {
    if (ticksLater > 0) {
        out.byte(RecordingEntry::Wait);
        out.whole(static_cast<std::uint64_t>(ticksLater));
    }
    out.byte(static_cast<std::uint8_t>(firstByte));
}

void writeChecks(ByteWriter& out, const StateHash& hash, unsigned parts) {
    for (std::size_t index = 0; index < StateHash::partCount; ++index) {
        if ((parts >> index & 1) != 0) writeFixed(out, hash.check(index), 2);
    }
}

} // namespace

Recorder::Recorder(const RecordingHeader& header, std::size_t limit)
    : limit_(limit), recent_(recentQuestions) {
    out_.reserve(std::min(limit, firstCapacity));
    for (const char letter : recordingMagic) out_.byte(static_cast<std::uint8_t>(letter));
    out_.whole(recordingFormat);
    out_.text(header.gameId);
    out_.text(header.gameVersion);
    out_.whole(header.seed);
    skipTicks(0);
}

void Recorder::beginEntry(unsigned firstByte) {
    writeKind(out_, firstByte, tick_ - readersTick_);
    readersTick_ = tick_;
}

void Recorder::checkRoom() {
    const bool fits = out_.bytes().size() + roomForTheEnd <= limit_ && tick_ < maxRecordingTicks;
    if (!fits && !full()) fitted_ = tickStart_;
}

void Recorder::writeEvent(const Event& event) {
    if (full()) return;
    beginEntry(event.type);
    events_.write(out_, event);
    checkRoom();
}

void Recorder::writeReveal(int standInsBack, std::string_view content) {
    if (full()) return;
    beginEntry(RecordingEntry::Reveal);
    out_.whole(static_cast<std::uint64_t>(standInsBack));
    out_.text(content);
    checkRoom();
}

void Recorder::putAnswer(std::uint32_t question, std::optional<std::string_view> answer) {
    beginEntry(answer ? RecordingEntry::Answer : RecordingEntry::SameAnswer);
    writeFixed(out_, question, 4);
    if (answer) out_.text(*answer);
    checkRoom();
}

void Recorder::writeAnswer(std::uint32_t question, std::optional<std::string_view> answer, bool news) {
    if (full()) return;
    Recent& recent = recent_[question % recentQuestions];
    if (recent.question != question) {
        // The other question still needs its count.
        if (recent.tick == tick_) return putAnswer(question, answer);
        recent = {question};
    }
    if (recent.tick != tick_) recent.leftOut = 0;
    recent.tick = tick_;
    const std::uint64_t hash = answer ? Hasher().add(*answer).value() : 0;
    if (!answer || (!news && hash == recent.answerHash)) {
        ++recent.leftOut;
        return;
    }
    // Or else a replay would give this answer to the tick's first asking.
    for (; recent.leftOut > 0; --recent.leftOut) putAnswer(question, std::nullopt);
    recent.answerHash = hash;
    putAnswer(question, answer);
}

void Recorder::endTick(const StateHash& hash) {
    unsigned changed = 0;
    for (std::size_t index = 0; index < checks_.size(); ++index) {
        if ((StateHash::dueAt(tick_ + 1) >> index & 1) == 0 || hash.check(index) == checks_[index]) continue;
        checks_[index] = hash.check(index);
        changed |= 1U << index;
    }
    if (changed != 0 && !full()) {
        beginEntry(RecordingEntry::Checks + changed);
        writeChecks(out_, hash, changed);
        ++readersTick_;
        checkRoom();
    }
    skipTicks(1);
}

void Recorder::skipTicks(int ticks) {
    tick_ += ticks;
    tickStart_ = {out_.bytes().size(), readersTick_, tick_};
    checkRoom();
}

std::string Recorder::file(bool inTick, const StateHash* end) const {
    const Mark last = fitted_.value_or(Mark{out_.bytes().size(), readersTick_, tick_});
    const auto kind = full() ? RecordingEntry::Full : inTick ? RecordingEntry::Cut : RecordingEntry::End;
    ByteWriter tail;
    writeKind(tail, kind, last.tick - last.readersTick);
    if (kind == RecordingEntry::End) {
        tail.byte(end != nullptr ? StateHash::everything : 0);
        if (end != nullptr) writeChecks(tail, *end, StateHash::everything);
    }
    std::string file;
    file.reserve(last.size + roomForTheEnd);
    file.append(out_.bytes(), 0, last.size).append(tail.bytes());
    addChecksum(file);
    return file;
}

} // namespace skiff::detail
