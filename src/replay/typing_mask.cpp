#include "replay/typing_mask.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/input/controls.hpp>

#include <algorithm>
#include <utility>

namespace skiff::detail {
namespace {

/// Codes that no Key has.
constexpr int firstStandInKey = 128;
constexpr int lastStandInKey = static_cast<int>(Key::ControlLeft) - 1;
/// In place of a key's character.
constexpr int newStandInId = 1;

bool typesCharacter(Key key) {
    return key <= Key::Digit0 || (key >= Key::Minus && key <= Key::Slash) ||
           (key >= Key::NumpadDivide && key < Key::ControlLeft && key != Key::NumpadEnter);
}

} // namespace

bool isNewStandIn(const Event& event) {
    return (event.type == Event::KeyDown || event.type == Event::Text) && event.id == newStandInId;
}

int TypingMask::freeCode() const {
    int code = firstStandInKey;
    const auto uses = [&code](const std::optional<HeldKey>& key) { return key && key->code == code; };
    while (code < lastStandInKey && std::ranges::any_of(held_, uses)) ++code;
    return code;
}

std::optional<Event> TypingMask::mask(Event& event) {
    if (event.type == Event::Focus && event.code == 0) held_ = {};
    if (event.type == Event::Text) {
        event.standIn = ++standIns_;
        return Event{.type = Event::Text, .id = newStandInId};
    }
    if (event.type != Event::KeyDown && event.type != Event::KeyUp) return event;

    const auto key = static_cast<Key>(event.code);
    std::optional<HeldKey>& held = held_[static_cast<std::size_t>(key)];
    if (event.type == Event::KeyUp) {
        // A host may report the release of a key whose press went to a text field.
        if (!held) return std::nullopt;
        return Event{.type = Event::KeyUp, .code = std::exchange(held, std::nullopt)->code};
    }
    // All that the system's auto-repeat tells a game is that the keyboard is in use.
    if (event.a.x != 0) return Event{.type = Event::KeyDown, .code = lastStandInKey, .a = {1, 0}};
    if (!typesCharacter(key)) {
        held = HeldKey{event.code};
        return Event{
            .type = Event::KeyDown, .id = event.id == newStandInId ? 0 : event.id, .code = event.code};
    }
    const bool fresh = !held;
    if (fresh) held = HeldKey{freeCode(), ++standIns_};
    event.standIn = held->standIn;
    return Event{.type = Event::KeyDown, .id = fresh ? newStandInId : 0, .code = held->code};
}

std::string TypingMask::contentOf(const Event& event) {
    if (event.type == Event::Text) return event.text;
    ByteWriter key;
    key.byte(static_cast<std::uint8_t>(event.code));
    key.whole(static_cast<std::uint32_t>(event.id));
    return key.bytes();
}

void TypingUnmask::unmask(Event& event, std::string_view content) {
    const bool fresh = isNewStandIn(event);
    if (fresh) event.id = 0;
    if (fresh && event.type == Event::Text) event.text = content;
    if (event.type != Event::KeyDown && event.type != Event::KeyUp) return;
    std::string_view& known = keys_[static_cast<std::uint8_t>(event.code)];
    if (fresh) known = content;
    if (known.empty()) return;
    ByteReader key(known);
    event.code = key.byte();
    if (event.type == Event::KeyDown) event.id = static_cast<int>(key.whole() & 0x1fffff);
}

} // namespace skiff::detail
