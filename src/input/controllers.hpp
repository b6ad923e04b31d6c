// Actions and sticks as some of the controllers alone work them.
#pragma once

#include "input/input_state.hpp"

namespace skiff::detail {

inline constexpr int controllerCount = static_cast<int>(Controller::Gamepad0) + maxPads;

/// A set of controllers has a bit for each.
constexpr unsigned bitOf(Controller controller) {
    return 1U << static_cast<unsigned>(controller);
}

/// Its number, or less than 0 if it is no gamepad.
constexpr int gamepadOf(Controller controller) {
    return static_cast<int>(controller) - static_cast<int>(Controller::Gamepad0);
}

/// The flags of all that is bound to an action together, and the greatest value. It warns of an unknown name.
InputState::Hold readAction(InputState& state, std::string_view action, unsigned controllers);
Vec2 readStick(InputState& state, std::string_view name, unsigned controllers);
/// Whether it is working any action.
bool inUse(InputState& state, Controller controller);

/// Puts `control` in place of the first of its device, or trades places with that if it is there already.
void putFirst(std::vector<Control>& controls, Control control);

} // namespace skiff::detail
