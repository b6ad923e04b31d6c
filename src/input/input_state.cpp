#include "input/input_state.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr int repeatDelay = 15;
constexpr int repeatPeriod = 5;
constexpr float deadZone = 0.2F;

} // namespace

InputState::InputState(std::vector<Action>& actions, Warnings& warnings)
    : actions(&actions), warnings(&warnings) {
    pointers.reserve(maxTouches + 1);
    pointers.emplace_back();
    presses.reserve(8);
    repeating_.reserve(8);
    unread_.reserve(16);
}

void InputState::noteRead(Event::Type type, int code) {
    std::erase_if(unread_, [&](const Event& event) {
        const bool read = event.type == type && event.code == code;
        if (read) onRead(event);
        return read;
    });
}

void InputState::noteRead(Control control) {
    if (control.device_ == Device::Keyboard) noteRead(Event::KeyDown, control.code_);
}

void InputState::noteTypedRead() {
    typedAsked = true;
    noteRead(Event::Text, 0);
}

std::uint8_t& InputState::flagsOf(Control control) {
    std::size_t slot = control.code_;
    if (control.device_ == Device::Gamepad) slot = 256 + slot % padControls;
    if (control.device_ == Device::Mouse) slot = 256 + padControls + slot % mouseButtons;
    return flags_[slot];
}

float InputState::valueOf(Control control) {
    if (control.device_ != Device::Gamepad) return (flagsOf(control) & Held) != 0 ? 1 : 0;
    float strongest = 0;
    for (const auto& pad : pads) strongest = std::max(strongest, pad[control.code_ % padControls]);
    return strongest;
}

bool InputState::change(std::uint8_t& flags, bool down) {
    if (down == ((flags & Held) != 0)) return false;
    flags = static_cast<std::uint8_t>(down ? flags | Held | Pressed | Repeated : (flags & ~Held) | Released);
    return true;
}

void InputState::set(Control control, bool down, char32_t character) {
    if (!change(flagsOf(control), down)) return;
    if (down) presses.push_back({control, character, false});

    const bool modifier = control.code_ >= static_cast<int>(Key::ControlLeft);
    if (control.device_ == Device::Mouse || modifier) return;
    if (down || (!repeating_.empty() && repeating_.back().control == control)) {
        ticksToRepeat_ = repeatDelay + 1;
    }
    std::erase_if(repeating_, [control](const Press& press) { return press.control == control; });
    if (down) repeating_.push_back({control, character, true});
}

void InputState::applyPointer(const Event& event) {
    const bool down = event.type == Event::PointerDown;
    const bool moved = event.type == Event::PointerMove;
    if (event.id == 0) {
        for (int button = 0; button < mouseButtons && !moved; ++button) {
            if (button == event.code || event.type == Event::PointerCancel) {
                set(static_cast<MouseButton>(button), down);
            }
        }
        pointers[0] = {0, pointer, ((flags_.back() | flags_.end()[-2] | flags_.end()[-3]) & Held) != 0};
        if (event.type != Event::PointerCancel) device = Device::Mouse;
        return;
    }
    device = Device::Touch;
    const auto finger = std::ranges::find(pointers, event.id, &Pointer::id);
    if (finger == pointers.end()) {
        if (down) pointers.push_back({event.id, pointer, true});
    } else if (down || moved) {
        finger->position = pointer;
    } else {
        pointers.erase(finger);
    }
}

void InputState::applyPad(const Event& event) {
    if (event.id < 0 || event.id >= maxPads || event.code < 0 || event.code >= padControls) return;
    const float value = std::clamp((event.a.x - deadZone) / (1 - deadZone), 0.0F, 1.0F);
    pads[static_cast<std::size_t>(event.id)][static_cast<std::size_t>(event.code)] = value;
    const Control control = static_cast<Pad>(event.code);
    set(control, holdsAt(flagsOf(control), valueOf(control)));
    if (value >= 0.5F) device = Device::Gamepad;
}

void InputState::releaseAll() {
    for (std::uint8_t& flags : flags_) change(flags, false);
    for (Hold& hold : holds) {
        hold.value = 0;
        change(hold.flags, false);
    }
    pads = {};
    repeating_.clear();
    pointers.resize(1);
    pointers[0].down = false;
}

void InputState::apply(const Event& event, const Transform& toScreen) {
    if (event.standIn != 0) unread_.push_back(event);
    switch (event.type) {
    case Event::KeyDown:
        device = Device::Keyboard;
        // The engine makes its own repeats, so that they are the same on every system.
        if (event.a.x == 0) set(static_cast<Key>(event.code), true, static_cast<char32_t>(event.id));
        break;
    case Event::KeyUp: set(static_cast<Key>(event.code), false); break;
    case Event::Text: typed += event.text; break;
    case Event::PointerDown:
    case Event::PointerMove:
    case Event::PointerUp: pointer = toScreen(event.a); [[fallthrough]];
    case Event::PointerCancel: applyPointer(event); break;
    case Event::Wheel: wheel += event.b * Vec2{toScreen.across.x, toScreen.down.y}; break;
    case Event::PadValue: applyPad(event); break;
    case Event::Preferences:
        // Until a mouse has moved, the best guess on a touch screen is a finger.
        if ((event.code & Event::TouchScreen) != 0 && device == Device::Mouse && pointer == Vec2{})
            device = Device::Touch;
        break;
    case Event::Focus:
        if (event.code == 0) releaseAll();
        break;
    default: break;
    }
}

void InputState::beginTick() {
    typedAsked = false;
    if (repeating_.empty() || --ticksToRepeat_ > 0) return;
    ticksToRepeat_ = repeatPeriod;
    flagsOf(repeating_.back().control) |= Repeated;
    presses.push_back(repeating_.back());
}

void InputState::endTick() {
    for (std::uint8_t& flags : flags_) flags &= Held;
    for (Hold& hold : holds) hold.flags &= Held;
    presses.clear();
    typed.clear();
    std::erase_if(unread_, [this](const Event& event) {
        return event.type == Event::Text || flagsOf(static_cast<Key>(event.code)) == 0;
    });
    wheel = {};
}

void InputState::inherit(const InputState& other, const Transform& toScreen) {
    flags_ = other.flags_;
    pads = other.pads;
    pointers = other.pointers;
    for (Pointer& each : pointers) each.position = toScreen(each.position);
    pointer = toScreen(other.pointer);
    device = other.device;
    onRead = other.onRead;
    unread_ = other.unread_;
    holds.clear();
    repeating_.clear();
    endTick();
}

} // namespace skiff::detail
