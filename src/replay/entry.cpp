#include "replay/entry.hpp"

#include <algorithm>

namespace skiff::detail {

void writeFixed(ByteWriter& out, std::uint64_t number, std::size_t bytes) {
    for (; bytes > 0; --bytes, number >>= 8) out.byte(static_cast<std::uint8_t>(number));
}

std::uint64_t readFixed(ByteReader& in, std::size_t bytes) {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < bytes; ++index) number |= std::uint64_t{in.byte()} << 8 * index;
    return number;
}

void EntryReader::readChecks(unsigned parts) {
    entry.parts = parts;
    for (std::size_t index = 0; index < entry.checks.size(); ++index) {
        if ((parts >> index & 1) != 0) entry.checks[index] = static_cast<std::uint16_t>(readFixed(in_, 2));
    }
}

bool EntryReader::next() {
    using Entry = RecordingEntry;
    std::uint64_t ticksLater = entry.kind == Entry::Checks ? 1 : 0;
    std::uint8_t first = in_.byte();
    if (first == Entry::Wait) {
        ticksLater += std::min<std::uint64_t>(in_.whole(), maxRecordingTicks + 1U);
        first = in_.byte();
    }
    if (ticksLater > static_cast<std::uint64_t>(maxRecordingTicks - entry.tick)) return false;
    entry.tick += static_cast<int>(ticksLater);
    entry.kind = first >= Entry::Checks  ? Entry::Checks
                 : first < Entry::Answer ? Entry::HostEvent
                                         : static_cast<Entry::Kind>(first);
    entry.parts = 0;
    switch (entry.kind) {
    case Entry::HostEvent: entry.event = events.read(in_, first); return entry.event != nullptr;
    case Entry::Answer:
    case Entry::SameAnswer:
        entry.number = static_cast<std::uint32_t>(readFixed(in_, 4));
        entry.bytes = entry.kind == Entry::Answer ? in_.text() : std::string_view();
        break;
    case Entry::Reveal:
        entry.number = static_cast<std::uint32_t>(in_.whole());
        entry.bytes = in_.text();
        break;
    case Entry::Checks: readChecks(first - unsigned{Entry::Checks}); break;
    case Entry::End: readChecks(in_.byte()); break;
    case Entry::Cut:
    case Entry::Full: break;
    default: return false;
    }
    return !in_.failed() && entry.parts <= StateHash::everything;
}

} // namespace skiff::detail
