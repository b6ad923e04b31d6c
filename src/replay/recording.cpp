#include "replay/recording.hpp"

#include "core/sort.hpp"
#include "replay/format_1.hpp"
#include "replay/typing_mask.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::detail {
namespace {

std::uint64_t recordingChecksum(std::string_view bytes) {
    return Hasher().add(bytes).value();
}

/// Notes an entry in the recording's indexes. Returns false if it points at nothing.
bool addToIndex(Recording& recording, const RecordingEntry& entry) {
    if (entry.kind == RecordingEntry::Answer || entry.kind == RecordingEntry::SameAnswer) {
        const auto order = static_cast<std::uint32_t>(recording.answers.size());
        recording.answers.push_back(
            {entry.number, entry.tick, order, entry.kind == RecordingEntry::SameAnswer, entry.bytes});
    } else if (entry.kind == RecordingEntry::HostEvent && isNewStandIn(*entry.event)) {
        recording.revealed.emplace_back();
    } else if (entry.kind == RecordingEntry::Reveal) {
        if (entry.number >= recording.revealed.size()) return false;
        recording.revealed[recording.revealed.size() - 1 - entry.number] = entry.bytes;
    }
    return true;
}

Result<> checkAndIndex(Recording& recording) {
    const std::string_view body =
        std::string_view(recording.file).substr(0, recording.file.size() - checksumBytes);
    ByteReader stored(std::string_view(recording.file).substr(body.size()));
    if (body.size() <= recordingMagic.size() || readFixed(stored, checksumBytes) != recordingChecksum(body)) {
        return Error{"the recording is damaged or cut short: its checksum is wrong"};
    }
    ByteReader in(body.substr(recordingMagic.size()));
    in.whole();
    recording.header = readHeader(in);
    recording.entries = in.rest();

    EntryReader reader(recording.entries);
    reader.events.skipsTexts = true;
    const RecordingEntry& entry = reader.entry;
    // A replay holds a tick's events at once, and a few bytes can repeat a whole file.
    std::size_t bytesOfTick = 0;
    for (int tick = 0; !entry.ends(); tick = entry.tick) {
        const std::size_t at = body.size() - reader.bytesLeft();
        const bool sound = reader.next() && addToIndex(recording, entry);
        if (entry.tick != tick) bytesOfTick = 0;
        if (entry.kind == RecordingEntry::HostEvent) bytesOfTick += sizeof(Event) + reader.events.textBytes;
        if (!sound || bytesOfTick > maxRecordingBytes || (entry.ends() && reader.bytesLeft() > 0)) {
            return Error{concat("byte ", at, ": the recording is damaged")};
        }
    }
    recording.last = entry;
    recording.last.event = nullptr;
    recording.ticks = entry.tick + (entry.kind == RecordingEntry::Cut ? 1 : 0);
    sortItems(recording.answers, [](const Recording::Answer& one, const Recording::Answer& other) {
        return one.question != other.question ? one.question < other.question : one.order < other.order;
    });
    return {};
}

} // namespace

RecordingHeader readHeader(ByteReader& in) {
    return {std::string(in.text()), std::string(in.text()), in.whole()};
}

void addChecksum(std::string& file) {
    ByteWriter checksum;
    writeFixed(checksum, recordingChecksum(file), checksumBytes);
    file += checksum.bytes();
}

bool looksLikeRecording(std::string_view bytes) {
    return bytes.starts_with(recordingMagic);
}

Result<std::unique_ptr<Recording>> parseRecording(std::string_view bytes, std::string_view fileName) {
    const auto refuse = [fileName](std::string_view cause) { return Error{concat(fileName, ": ", cause)}; };
    if (!looksLikeRecording(bytes)) return refuse("this is not a Skiff recording");
    if (bytes.size() > maxRecordingBytes) return refuse("a recording may have at most 256 MiB");
    const std::uint64_t format = ByteReader(bytes.substr(recordingMagic.size())).whole();
    if (format > recordingFormat) return refuse(concat("recording format ", format, " needs a newer Skiff"));

    auto recording = std::make_unique<Recording>();
    recording->fromFormat1 = format == 1;
    Result<std::string> file = recording->fromFormat1 ? convertFormat1(bytes) : std::string(bytes);
    if (!file) return refuse(file.error().message);
    recording->file = std::move(*file);
    if (const Result<> sound = checkAndIndex(*recording); !sound) return refuse(sound.error().message);
    return recording;
}

} // namespace skiff::detail
