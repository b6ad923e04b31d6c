#include "replay/journal.hpp"

namespace skiff::detail {

void Journal::record(Event& event) {
    switch (event.type) {
    // Each part of the address that the game reads is a question.
    case Event::Location: return recorder_.writeEvent({.type = event.type, .code = event.code});
    case Event::Edit: note(Typed); return recorder_.writeEvent(event);
    case Event::Paste: note(Pasted); return recorder_.writeEvent(event);
    case Event::File: note(Files); return recorder_.writeEvent(event);
    case Event::Loaded: return;
    default:
        if (const std::optional<Event> masked = typing_.mask(event)) recorder_.writeEvent(*masked);
    }
}

void Journal::reveal(const Event& event) {
    // Also between ticks: the input state reports each event only once.
    if (event.type == Event::Text) contents_ |= Typed;
    recorder_.writeReveal(typing_.standIns() - event.standIn, TypingMask::contentOf(event));
}

std::string Journal::answer(const Hasher& question, const HostAnswer& host, Asking asking) {
    const auto key = static_cast<std::uint32_t>(question.value());
    std::optional<std::string_view> bytes;
    if (replaying() && !inTick_) {
        bytes = replayer_->lastAnswer(key);
    } else if (replaying()) {
        if (const auto recorded = replayer_->answer(key, tick(), asking == Asking::Fact))
            bytes = recorded->bytes;
    }
    // The maker may have mended the file since.
    if (resumedRun() != nullptr && asking == Asking::Load && bytes && !ByteReader(*bytes).text().empty())
        bytes.reset();
    ByteWriter live;
    if (!bytes) {
        host(live);
        bytes = live.bytes();
    }
    if (inTick_) recorder_.writeAnswer(key, bytes, false);
    return std::string(*bytes);
}

bool Journal::poll(const Hasher& question, bool hostsAnswer) {
    const auto host = [hostsAnswer](ByteWriter& out) {
        if (hostsAnswer) out.byte(1);
    };
    return !poll(question, host).empty();
}

std::optional<std::string> Journal::askForNews(const Hasher& question, bool known,
                                               const Function<std::optional<std::string>()>& host) {
    if (!inTick_) return host();
    const auto key = static_cast<std::uint32_t>(question.value());
    const auto recorded = replaying() ? replayer_->answer(key, tick(), !known) : std::nullopt;
    std::optional<std::string> news = recorded && recorded->fresh ? std::string(recorded->bytes) : host();
    recorder_.writeAnswer(key, news, true);
    return news;
}

unsigned Journal::partsDue() const {
    return StateHash::dueAt(tick() + 1) | (replaying() ? replayer_->partsKnownAt(tick()) : 0);
}

void Journal::endTick(const StateHash& hash) {
    const unsigned different = replaying() ? replayer_->compare(tick(), hash) : 0;
    const unsigned inNodes = different & StateHash::Nodes;
    if (different != inNodes && !difference_) difference_ = {tick() + 1, different};
    if (inNodes != 0 && !nodesDifference_) nodesDifference_ = {tick() + 1, inNodes};
    recorder_.endTick(hash);
    inTick_ = false;
}

} // namespace skiff::detail
