#include "platform/recording.hpp"

#include <skiff/core/strings.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

constexpr std::string_view magic = "SKIFFRUN";
constexpr std::uint64_t formatVersion = 1;

bool plausible(const Event& event) {
    for (const float number : {event.a.x, event.a.y, event.b.x, event.b.y}) {
        if (!(std::fabs(number) <= 1e6F)) return false;
    }
    const bool pointer = event.type >= Event::PointerDown && event.type <= Event::PointerCancel;
    return event.id >= 0 && event.code >= 0 && (!pointer || event.id <= maxTouches);
}

bool readEvent(ByteReader& in, Event& event) {
    const std::uint8_t type = in.byte();
    if (type < Event::KeyDown || type > Event::StorageFailed) return false;
    event.type = static_cast<Event::Type>(type);
    unsigned present = in.byte();
    const auto has = [&present] { return ((std::exchange(present, present >> 1)) & 1) != 0; };
    for (int* whole : {&event.id, &event.code}) *whole = has() ? static_cast<int>(in.whole()) : 0;
    for (float* real : {&event.a.x, &event.a.y, &event.b.x, &event.b.y}) *real = has() ? in.real() : 0;
    for (std::string* text : {&event.text, &event.data}) *text = has() ? in.text() : "";
    return plausible(event);
}

} // namespace

void writeHeader(ByteWriter& out, const RecordingHeader& header) {
    for (const char letter : magic) out.byte(static_cast<std::uint8_t>(letter));
    out.whole(formatVersion);
    out.text(header.gameId);
    out.text(header.gameVersion);
    out.whole(header.seed);
}

void writeEvent(ByteWriter& out, const Event& event) {
    const std::array wholes{event.id, event.code};
    const std::array reals{event.a.x, event.a.y, event.b.x, event.b.y};
    const std::array<std::string_view, 2> texts{event.text, event.data};
    unsigned present = 0;
    unsigned bit = 0;
    for (const int whole : wholes) present |= (whole != 0 ? 1U : 0U) << bit++;
    for (const float real : reals) present |= (real != 0 ? 1U : 0U) << bit++;
    for (const std::string_view text : texts) present |= (text.empty() ? 0U : 1U) << bit++;

    out.byte(event.type);
    out.byte(static_cast<std::uint8_t>(present));
    for (const int whole : wholes) {
        if (whole != 0) out.whole(static_cast<std::uint32_t>(whole));
    }
    for (const float real : reals) {
        if (real != 0) out.real(real);
    }
    for (const std::string_view text : texts) {
        if (!text.empty()) out.text(text);
    }
}

void writeHash(ByteWriter& out, std::uint32_t hash) {
    for (int shift = 0; shift < 32; shift += 8) out.byte(static_cast<std::uint8_t>(hash >> shift));
}

bool readEntry(ByteReader& in, RecordingEntry& entry) {
    std::uint8_t kind = in.byte();
    if (kind == static_cast<std::uint8_t>(EntryKind::Wait)) {
        const std::uint64_t ticks = in.whole();
        if (ticks > static_cast<std::uint64_t>(maxRecordingTicks - entry.tick)) return false;
        entry.tick += static_cast<int>(ticks);
        kind = in.byte();
    }
    entry.kind = static_cast<EntryKind>(kind);
    switch (entry.kind) {
    case EntryKind::Event: return readEvent(in, entry.event) && !in.failed();
    case EntryKind::Answer:
    case EntryKind::Hash:
        entry.hash = 0;
        for (int shift = 0; shift < 32; shift += 8) entry.hash |= std::uint32_t{in.byte()} << shift;
        if (entry.kind == EntryKind::Answer) entry.event.data = in.text();
        break;
    case EntryKind::End:
    case EntryKind::Cut: break;
    default: return false;
    }
    return !in.failed();
}

bool looksLikeRecording(std::string_view bytes) {
    return bytes.starts_with(magic);
}

Result<Recording> parseRecording(std::string_view bytes, std::string_view fileName) {
    const auto refuse = [fileName](std::string_view cause) { return Error{concat(fileName, ": ", cause)}; };
    if (!looksLikeRecording(bytes)) return refuse("this is not a Skiff recording");
    if (bytes.size() > maxFileBytes) return refuse("a recording may have at most 32 MiB");
    ByteReader in(bytes.substr(magic.size()));
    const std::uint64_t version = in.whole();
    if (version > formatVersion) return refuse(concat("recording format ", version, " needs a newer Skiff"));

    Recording recording;
    recording.header.gameId = in.text();
    recording.header.gameVersion = in.text();
    recording.header.seed = in.whole();
    recording.entries = in.rest();
    RecordingEntry entry;
    do {
        const std::size_t at = bytes.size() - in.rest().size();
        if (!readEntry(in, entry)) {
            return refuse(concat("byte ", at, ": the recording is ", in.failed() ? "cut short" : "damaged"));
        }
    } while (entry.kind != EntryKind::End && entry.kind != EntryKind::Cut);
    recording.ticks = entry.tick + (entry.kind == EntryKind::Cut ? 1 : 0);
    return recording;
}

} // namespace skiff::detail
