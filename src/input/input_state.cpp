#include "input/input_state.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr int repeatDelay = 15;
constexpr int repeatPeriod = 5;
constexpr float deadZone = 0.2F;

} // namespace

float beyondDeadZone(float travel) {
    return std::clamp((travel - deadZone) / (1 - deadZone), 0.0F, 1.0F);
}

InputState::InputState(std::vector<Action>& actions, Warnings& warnings)
    : actions(&actions), warnings(&warnings) {
    pointers.reserve(maxTouches + 1);
    pointers.push_back({});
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
    if (control.device_ == Device::Mouse) slot = flags_.size() - mouseButtons + slot % mouseButtons;
    return flags_[slot];
}

float InputState::valueOf(Control control) {
    if (control.device_ != Device::Gamepad) return (flagsOf(control) & Held) != 0 ? 1 : 0;
    float strongest = 0;
    for (const auto& pad : pads) strongest = std::max(strongest, pad[control.code_ % padControls]);
    return beyondDeadZone(strongest);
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
    if (event.id < 0 || event.id >= maxPads || event.code < 0 || event.code > padPlugged) return;
    const auto pad = static_cast<std::size_t>(event.id);
    // Any touch counts, as the news of the plug may have come during a replay, or before there was such news.
    if (event.code == padPlugged || event.a.x > 0) plugged[pad] = event.a.x > 0;
    if (event.code == padPlugged) return;
    pads[pad][static_cast<std::size_t>(event.code)] = event.a.x;
    const float value = beyondDeadZone(event.a.x);
    std::uint8_t& own = padFlags(event.id, event.code);
    change(own, holdsAt(own, value));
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
    pointers.erase(pointers.begin() + 1, pointers.end());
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
    case Event::PointerUp:
        pointer = toScreen(event.a);
        mouseIsLatest = event.id == 0;
        [[fallthrough]];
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

void InputState::addChanges(const InputState& earlier) {
    constexpr std::uint8_t changes = Pressed | Released | Repeated;
    for (std::size_t slot = 0; slot < flags_.size(); ++slot) flags_[slot] |= earlier.flags_[slot] & changes;
    holds.resize(std::max(holds.size(), earlier.holds.size()));
    for (std::size_t index = 0; index < earlier.holds.size(); ++index)
        holds[index].flags |= earlier.holds[index].flags & changes;
    presses.insert(presses.begin(), earlier.presses.begin(), earlier.presses.end());
    typed.insert(0, earlier.typed);
    wheel += earlier.wheel;
    for (const Event& event : earlier.unread_) {
        if (std::ranges::count(unread_, event.standIn, &Event::standIn) == 0) unread_.push_back(event);
    }
}

void InputState::forgetChanges() {
    endTick();
    unread_.clear();
}

void InputState::consume(Control control) {
    flagsOf(control) &= Held | Released;
    for (int pad = 0; pad < maxPads && control.device_ == Device::Gamepad; ++pad)
        padFlags(pad, control.code_) &= Held | Released;
    std::erase_if(presses, [control](const Press& press) { return press.control == control; });
}

void InputState::inherit(const InputState& other, const Transform& toScreen) {
    flags_ = other.flags_;
    pads = other.pads;
    plugged = other.plugged;
    pointers = other.pointers;
    for (Pointer& each : pointers) each.position = toScreen(each.position);
    pointer = toScreen(other.pointer);
    mouseIsLatest = other.mouseIsLatest;
    device = other.device;
    onRead = other.onRead;
    unread_ = other.unread_;
    holds.clear();
    repeating_.clear();
    endTick();
}

} // namespace skiff::detail
