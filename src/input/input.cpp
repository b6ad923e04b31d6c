#include "input/input_state.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::InputState;

/// The number of actions if there is no such action.
std::size_t indexOf(const InputState& state, std::string_view action) {
    const auto& actions = *state.actions;
    return static_cast<std::size_t>(std::ranges::find(actions, action, &detail::Action::name) -
                                    actions.begin());
}

/// The same, for an action that the game takes to be bound.
std::size_t indexOfBound(const InputState& state, std::string_view action) {
    const std::size_t index = indexOf(state, action);
    if (index == state.actions->size()) {
        std::vector<std::string_view> names;
        for (const detail::Action& known : *state.actions) names.emplace_back(known.name);
        state.warnings->add(concat("There is ", detail::unknownName("action", action, names)));
    }
    return index;
}

InputState::Hold holdOf(const InputState& state, std::string_view action) {
    const std::size_t index = indexOfBound(state, action);
    return index < state.holds.size() ? state.holds[index] : InputState::Hold{};
}

std::uint8_t readFlags(InputState& state, Control control) {
    state.noteRead(control);
    return state.flagsOf(control);
}

bool actionHas(InputState& state, std::string_view action, InputState::Flag flag) {
    int flags = holdOf(state, action).flags;
    for (const Control control : Input(state).bindings(action)) flags |= readFlags(state, control);
    return (flags & flag) != 0;
}

} // namespace

bool Input::down(Control control) const {
    return (readFlags(*state_, control) & InputState::Held) != 0;
}

bool Input::down(std::string_view action) const {
    return actionHas(*state_, action, InputState::Held);
}

bool Input::pressed(Control control) const {
    return (readFlags(*state_, control) & InputState::Pressed) != 0;
}

bool Input::pressed(std::string_view action) const {
    return actionHas(*state_, action, InputState::Pressed);
}

bool Input::repeated(Control control) const {
    return (readFlags(*state_, control) & InputState::Repeated) != 0;
}

bool Input::repeated(std::string_view action) const {
    return actionHas(*state_, action, InputState::Repeated);
}

bool Input::released(Control control) const {
    return (readFlags(*state_, control) & InputState::Released) != 0;
}

bool Input::released(std::string_view action) const {
    return actionHas(*state_, action, InputState::Released);
}

float Input::value(Control control) const {
    state_->noteRead(control);
    return state_->valueOf(control);
}

float Input::value(std::string_view action) const {
    float strongest = holdOf(*state_, action).value;
    for (const Control control : bindings(action)) strongest = std::max(strongest, value(control));
    return strongest;
}

float Input::value(Pad control, int gamepad) const {
    if (gamepad < 0 || gamepad >= detail::maxPads) return 0;
    return detail::beyondDeadZone(
        state_->pads[static_cast<std::size_t>(gamepad)][static_cast<std::size_t>(control)]);
}

bool Input::connected(int gamepad) const {
    return gamepad >= 0 && gamepad < detail::maxPads && state_->plugged[static_cast<std::size_t>(gamepad)];
}

std::span<const Press> Input::presses() const {
    for (const Press& press : state_->presses) state_->noteRead(press.control);
    return state_->presses;
}

void Input::consume(Control control) {
    state_->consume(control);
}

std::string_view Input::typed() const {
    state_->noteTypedRead();
    return state_->typed;
}

bool Input::shift() const {
    return down(Key::ShiftLeft) || down(Key::ShiftRight) || released(Key::ShiftLeft) ||
           released(Key::ShiftRight);
}

bool Input::command() const {
    // A modifier that came up in this tick still counts, for a shortcut typed within one tick.
    return std::ranges::any_of(std::array{Key::ControlLeft, Key::ControlRight, Key::MetaLeft, Key::MetaRight},
                               [this](Key key) { return down(key) || released(key); });
}

void Input::bind(std::string_view action, std::vector<Control> controls) {
    const std::size_t index = indexOf(*state_, action);
    if (index == state_->actions->size()) state_->actions->push_back({std::string(action), {}});
    detail::Action& bound = (*state_->actions)[index];
    bound.controls = controls;
    bound.defaults = std::move(controls);
}

std::span<const Control> Input::bindings(std::string_view action) const {
    const std::size_t index = indexOf(*state_, action);
    if (index == state_->actions->size()) return {};
    return (*state_->actions)[index].controls;
}

void Input::hold(std::string_view action, float value) {
    const std::size_t index = indexOfBound(*state_, action);
    if (index == state_->actions->size()) return;
    state_->holds.resize(state_->actions->size());
    InputState::Hold& hold = state_->holds[index];
    InputState::change(hold.flags, InputState::holdsAt(hold.flags, value));
    hold.value = std::clamp(value, 0.0F, 1.0F);
}

Vec2 Input::pointer() const {
    return state_->pointer;
}

std::span<const Pointer> Input::pointers() const {
    return state_->pointers;
}

Vec2 Input::wheel() const {
    return state_->wheel;
}

Device Input::device() const {
    return state_->device;
}

} // namespace skiff
