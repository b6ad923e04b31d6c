#include "platform/sdl/gamepads.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace skiff::platform {
namespace {

std::optional<Pad> controlOf(Uint8 button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return Pad::South;
    case SDL_CONTROLLER_BUTTON_B: return Pad::East;
    case SDL_CONTROLLER_BUTTON_X: return Pad::West;
    case SDL_CONTROLLER_BUTTON_Y: return Pad::North;
    case SDL_CONTROLLER_BUTTON_BACK: return Pad::Select;
    case SDL_CONTROLLER_BUTTON_START: return Pad::Start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return Pad::LeftStickPress;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return Pad::RightStickPress;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Pad::LeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Pad::RightShoulder;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Pad::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Pad::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Pad::Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Pad::Right;
    default: return std::nullopt;
    }
}

/// The negative and positive ends of the sticks' axes, in SDL's order.
constexpr std::array<std::pair<Pad, Pad>, 4> stickAxes{{{Pad::LeftStickLeft, Pad::LeftStickRight},
                                                        {Pad::LeftStickUp, Pad::LeftStickDown},
                                                        {Pad::RightStickLeft, Pad::RightStickRight},
                                                        {Pad::RightStickUp, Pad::RightStickDown}}};

} // namespace

Gamepads::Gamepads(Post post)
    : post_(std::move(post)), started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepads::~Gamepads() {
    slots_ = {};
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
    case SDL_CONTROLLERAXISMOTION: moveAxis(event.caxis); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const auto control = controlOf(event.cbutton.button)) {
            set(event.cbutton.which, *control, event.cbutton.state == SDL_PRESSED ? 1 : 0);
        }
        break;
    default: break;
    }
}

void Gamepads::vibrate(int milliseconds) {
    for (const Slot& slot : slots_) {
        if (!slot.device) continue;
        SDL_GameControllerRumble(slot.device.get(), 0x6000, 0x6000, static_cast<Uint32>(milliseconds));
    }
}

void Gamepads::rumble(std::string_view request) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view part : split(request, ',')) numbers.push_back(parseInteger(part).value_or(0));
    const Slot& slot = slots_.at(static_cast<std::size_t>(numbers.at(0)));
    const auto motor = [&](std::size_t place) {
        return static_cast<Uint16>(numbers.at(place) * 0xffff / 100);
    };
    if (slot.device)
        SDL_GameControllerRumble(slot.device.get(), motor(2), motor(3), static_cast<Uint32>(numbers.at(1)));
}

Gamepads::Slot* Gamepads::slotOf(const SDL_GameController* device) {
    auto* slot = std::ranges::find(slots_, device, [](const Slot& other) { return other.device.get(); });
    return slot == slots_.end() ? nullptr : slot;
}

void Gamepads::plug(int deviceIndex) {
    Owned<SDL_GameController, SDL_GameControllerClose> device(SDL_GameControllerOpen(deviceIndex));
    Slot* free = slotOf(nullptr);
    if (free == nullptr || slotOf(device.get()) != nullptr) return;
    free->device = std::move(device);
    set(*free, detail::padPlugged, 1);
}

void Gamepads::unplug(SDL_JoystickID id) {
    Slot* slot = slotOf(SDL_GameControllerFromInstanceID(id));
    if (slot == nullptr) return;
    for (std::size_t control = 0; control < slot->values.size(); ++control) set(*slot, control, 0);
    slot->device.reset();
}

void Gamepads::moveAxis(const SDL_ControllerAxisEvent& event) {
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    if (event.axis < stickAxes.size()) {
        set(event.which, stickAxes[event.axis].first, -value);
        set(event.which, stickAxes[event.axis].second, value);
    } else {
        set(event.which, event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? Pad::LeftTrigger : Pad::RightTrigger,
            value);
    }
}

void Gamepads::set(SDL_JoystickID id, Pad control, float value) {
    Slot* slot = slotOf(SDL_GameControllerFromInstanceID(id));
    if (slot == nullptr || !slot->device) return;
    set(*slot, static_cast<std::size_t>(control), value > 0 ? std::min(value, 1.0F) : 0);
}

void Gamepads::set(Slot& slot, std::size_t control, float value) {
    if (std::exchange(slot.values[control], value) == value) return;
    post_({.type = detail::Event::PadValue,
           .id = static_cast<int>(&slot - slots_.data()),
           .code = static_cast<int>(control),
           .a = {value, 0}});
}

} // namespace skiff::platform
