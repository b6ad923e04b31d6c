#include "replay/format_1.hpp"

#include "replay/recorder.hpp"

#include <skiff/core/strings.hpp>

#include <utility>

namespace skiff::detail {
namespace {

enum class Format1Entry : std::uint8_t { Wait, Event, Answer, Hash, End, Cut };

constexpr std::uint64_t mostFormat1Ticks = 50'000'000;

/// Its type, a bit for each field that is not zero or empty, and those fields.
Event readFormat1Event(ByteReader& in) {
    Event event{.type = static_cast<Event::Type>(in.byte())};
    unsigned present = in.byte();
    const auto has = [&present] { return (std::exchange(present, present >> 1) & 1) != 0; };
    for (int* whole : {&event.id, &event.code}) *whole = has() ? static_cast<int>(in.whole()) : 0;
    for (float* real : {&event.a.x, &event.a.y, &event.b.x, &event.b.y}) *real = has() ? in.real() : 0;
    for (std::string* text : {&event.text, &event.data}) *text = has() ? in.text() : "";
    return event;
}

/// Returns false if the entry is damaged.
bool convertFormat1Entry(Format1Entry kind, ByteReader& in, Recorder& out) {
    switch (kind) {
    case Format1Entry::Wait: {
        const std::uint64_t ticks = in.whole();
        if (ticks > mostFormat1Ticks - static_cast<std::uint64_t>(out.tick())) return false;
        out.skipTicks(static_cast<int>(ticks));
        return true;
    }
    case Format1Entry::Event: {
        const Event event = readFormat1Event(in);
        if (!isPlausible(event)) return false;
        out.writeEvent(event);
        return true;
    }
    case Format1Entry::Answer: {
        const auto question = static_cast<std::uint32_t>(readFixed(in, 4));
        out.writeAnswer(question, in.text(), true);
        return true;
    }
    case Format1Entry::Hash: readFixed(in, 4); return true;
    case Format1Entry::End:
    case Format1Entry::Cut: return true;
    }
    return false;
}

} // namespace

Result<std::string> convertFormat1(std::string_view file) {
    if (file.size() > maxFileBytes) return Error{"a recording of format 1 may have at most 32 MiB"};
    ByteReader in(file.substr(recordingMagic.size()));
    in.whole();
    Recorder out(readHeader(in), maxRecordingBytes);
    while (true) {
        const std::size_t at = file.size() - in.rest().size();
        const auto kind = static_cast<Format1Entry>(in.byte());
        if (!convertFormat1Entry(kind, in, out) || in.failed()) {
            return Error{concat("byte ", at, ": the recording is ", in.failed() ? "cut short" : "damaged")};
        }
        if (kind >= Format1Entry::End) return out.file(kind == Format1Entry::Cut, nullptr);
    }
}

} // namespace skiff::detail
