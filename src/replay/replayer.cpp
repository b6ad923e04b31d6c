#include "replay/replayer.hpp"

#include <algorithm>

namespace skiff::detail {

Replayer::Replayer(const Recording& recording)
    : recording_(&recording), reader_(recording.entries), cursors_(recording.answers.size()) {
    reader_.next();
}

void Replayer::readEvents(int tick, std::vector<Event>& events) {
    for (const RecordingEntry& entry = reader_.entry; entry.tick <= tick && !entry.ends(); reader_.next()) {
        if (entry.kind == RecordingEntry::Checks) checks_ = entry.checks;
        if (entry.kind != RecordingEntry::HostEvent) continue;
        Event& event = events.emplace_back(*entry.event);
        typing_.unmask(event, isNewStandIn(event) ? recording_->revealed[standIns_++] : std::string_view());
    }
}

std::optional<std::size_t> Replayer::find(std::uint32_t question) const {
    const std::vector<Recording::Answer>& answers = recording_->answers;
    const auto first = std::ranges::lower_bound(answers, question, {}, &Recording::Answer::question);
    if (first == answers.end() || first->question != question) return std::nullopt;
    return static_cast<std::size_t>(first - answers.begin());
}

std::optional<Replayer::Answer> Replayer::answer(std::uint32_t question, int tick, bool lookAhead) {
    const std::optional<std::size_t> first = find(question);
    if (!first) return std::nullopt;
    const std::vector<Recording::Answer>& answers = recording_->answers;
    Cursor& cursor = cursors_[*first];
    const std::uint32_t before = cursor.latest;
    // A changed program may not have asked at the ticks in between.
    for (std::size_t at = *first + cursor.given; at < answers.size(); ++at) {
        const Recording::Answer& next = answers[at];
        if (next.question != question || (next.tick > tick && !(lookAhead && cursor.latest == 0))) break;
        ++cursor.given;
        if (!next.same) cursor.latest = cursor.given;
        if (next.tick >= tick) break;
    }
    if (cursor.latest == 0) return std::nullopt;
    return Answer{answers[*first + cursor.latest - 1].bytes, cursor.latest != before};
}

std::optional<std::string_view> Replayer::lastAnswer(std::uint32_t question) const {
    const std::optional<std::size_t> first = find(question);
    if (!first || cursors_[*first].latest == 0) return std::nullopt;
    return recording_->answers[*first + cursors_[*first].latest - 1].bytes;
}

unsigned Replayer::partsKnownAt(int tick) const {
    if (recording_->fromFormat1) return 0;
    if (tick + 1 < recording_->ticks) return StateHash::dueAt(tick + 1);
    // The last tick of a recording made in a crash is known only in part.
    if (recording_->last.kind == RecordingEntry::Cut) return 0;
    return StateHash::dueAt(tick + 1) | recording_->last.parts;
}

unsigned Replayer::compare(int tick, const StateHash& hash) {
    if (tick + 1 == recording_->ticks) checks_ = recording_->last.checks;
    unsigned different = 0;
    for (std::size_t index = 0; index < checks_.size(); ++index) {
        if (hash.check(index) != checks_[index]) different |= 1U << index;
    }
    return different & partsKnownAt(tick);
}

} // namespace skiff::detail
