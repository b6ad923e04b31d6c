#include "replay/event_coder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace skiff::detail {
namespace {

constexpr float farthestCoordinate = 1e6F;

bool sameBits(float one, float other) {
    return std::bit_cast<std::uint32_t>(one) == std::bit_cast<std::uint32_t>(other);
}

/// The real that a step code leads to. Of `code - 1`, bit 0 asks for steps of 1/256 instead of 1, bit 1
/// makes them negative, and the rest count them.
float afterSteps(float from, std::uint64_t code) {
    const std::uint64_t bits = code - 1;
    const double way = static_cast<double>(bits >> 2) / ((bits & 1) != 0 ? 256 : 1);
    return static_cast<float>(std::floor(from) + ((bits & 2) != 0 ? -way : way));
}

void writeCoordinate(ByteWriter& out, float from, float to) {
    const double way = static_cast<double>(to) - std::floor(from);
    for (const unsigned fine : {0U, 1U}) {
        const auto steps = static_cast<std::uint64_t>(std::fabs(way) * (fine != 0 ? 256 : 1));
        const std::uint64_t code = (steps << 2 | (way < 0 ? 2U : 0U) | fine) + 1;
        if (sameBits(afterSteps(from, code), to)) return out.whole(code);
    }
    out.whole(0);
    out.real(to);
}

float readCoordinate(ByteReader& in, float from) {
    const std::uint64_t code = in.whole();
    return code == 0 ? in.real() : afterSteps(from, code);
}

void writeChangedText(ByteWriter& out, std::string_view from, std::string_view to) {
    const auto front = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
    from.remove_prefix(front);
    to.remove_prefix(front);
    const auto back = static_cast<std::size_t>(
        std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin());
    out.whole(front);
    out.whole(back);
    out.text(to.substr(0, to.size() - back));
}

} // namespace

bool isPlausible(const Event& event) {
    for (const float number : {event.a.x, event.a.y, event.b.x, event.b.y}) {
        if (!(std::fabs(number) <= farthestCoordinate)) return false;
    }
    const bool pointer = event.type >= Event::PointerDown && event.type <= Event::PointerCancel;
    return event.type >= Event::KeyDown && event.type <= Event::lastType && event.id >= 0 &&
           event.code >= 0 && (!pointer || event.id <= maxTouches);
}

void EventCoder::write(ByteWriter& out, const Event& event) {
    Event& last = latest_[event.type].event;
    const std::array from{last.a.x, last.a.y, last.b.x, last.b.y};
    const std::array to{event.a.x, event.a.y, event.b.x, event.b.y};
    unsigned changed = (event.id != last.id ? 1U : 0U) | (event.code != last.code ? 2U : 0U) |
                       (event.text != last.text ? 64U : 0U) | (event.data != last.data ? 128U : 0U);
    for (std::size_t index = 0; index < to.size(); ++index) {
        if (!sameBits(from[index], to[index])) changed |= 4U << index;
    }

    out.byte(static_cast<std::uint8_t>(changed));
    if ((changed & 1) != 0) out.whole(static_cast<std::uint32_t>(event.id));
    if ((changed & 2) != 0) out.whole(static_cast<std::uint32_t>(event.code));
    for (std::size_t index = 0; index < to.size(); ++index) {
        if ((changed & 4U << index) != 0) writeCoordinate(out, from[index], to[index]);
    }
    if ((changed & 64) != 0) writeChangedText(out, last.text, event.text);
    if ((changed & 128) != 0) writeChangedText(out, last.data, event.data);
    last = event;
}

bool EventCoder::readText(ByteReader& in, std::string& text, std::size_t& size) const {
    const std::uint64_t front = in.whole();
    const std::uint64_t back = in.whole();
    const std::string_view middle = in.text();
    if (front > size || back > size - front) return false;
    const std::size_t replaced = size - static_cast<std::size_t>(front + back);
    if (!skipsTexts) text.replace(static_cast<std::size_t>(front), replaced, middle);
    size = size - replaced + middle.size();
    return true;
}

const Event* EventCoder::read(ByteReader& in, std::uint8_t type) {
    if (type > Event::lastType) return nullptr;
    auto& [event, sizes] = latest_[type];
    event.type = static_cast<Event::Type>(type);
    const unsigned changed = in.byte();
    if ((changed & 1) != 0) event.id = static_cast<int>(in.whole());
    if ((changed & 2) != 0) event.code = static_cast<int>(in.whole());
    unsigned bit = 4;
    for (float* real : {&event.a.x, &event.a.y, &event.b.x, &event.b.y}) {
        if ((changed & bit) != 0) *real = readCoordinate(in, *real);
        bit <<= 1;
    }
    if ((changed & 64) != 0 && !readText(in, event.text, sizes[0])) return nullptr;
    if ((changed & 128) != 0 && !readText(in, event.data, sizes[1])) return nullptr;
    textBytes = sizes[0] + sizes[1];
    return isPlausible(event) && !in.failed() ? &event : nullptr;
}

} // namespace skiff::detail
