#include "input/controllers.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace detail {
namespace {

using Hold = InputState::Hold;

constexpr std::string_view secondPrefix = "2:";
constexpr std::array<std::string_view, 4> stickEndings{".left", ".right", ".up", ".down"};
constexpr std::array stickParts{&Stick::left, &Stick::right, &Stick::up, &Stick::down};
constexpr unsigned plainControllers = ((1U << controllerCount) - 1) & ~bitOf(Controller::SecondKeys);

/// The action that a controller works under a name and ending; null if there is none.
const Action* actionFor(const InputState& state, Controller controller, std::string_view name,
                        std::string_view ending = {}) {
    const std::string_view prefix = controller == Controller::SecondKeys ? secondPrefix : "";
    for (const Action& action : *state.actions) {
        const std::string_view whole = action.name;
        if (whole.size() == prefix.size() + name.size() + ending.size() && whole.starts_with(prefix) &&
            whole.substr(prefix.size()).starts_with(name) && whole.ends_with(ending))
            return &action;
    }
    return nullptr;
}

void merge(Hold& all, float value, std::uint8_t flags) {
    all.value = std::max(all.value, value);
    all.flags |= flags;
}

/// A gamepad's value has no dead zone yet.
Hold readControls(InputState& state, std::span<const Control> controls, Controller controller) {
    const int pad = gamepadOf(controller);
    Hold all;
    for (const Control control : controls) {
        if ((control.device() == Device::Gamepad) != (pad >= 0)) continue;
        const int code = InputState::codeOf(control);
        if (pad >= 0) {
            const float value =
                state.pads[static_cast<std::size_t>(pad)][static_cast<std::size_t>(code % padControls)];
            merge(all, value, state.padFlags(pad, code));
        } else {
            state.noteRead(control);
            const float value = state.valueOf(control);
            merge(all, value, state.flagsOf(control));
        }
    }
    return all;
}

Hold readBound(InputState& state, const Action* action, Controller controller) {
    if (action == nullptr) return {};
    Hold all = readControls(state, action->controls, controller);
    const auto index = static_cast<std::size_t>(action - state.actions->data());
    if (gamepadOf(controller) < 0 && index < state.holds.size())
        merge(all, state.holds[index].value, state.holds[index].flags);
    return all;
}

/// The longest direction that `valueOf(controller, part)` gives for any of the controllers.
template <class ValueOf>
Vec2 longestDirection(unsigned controllers, ValueOf valueOf) {
    Vec2 longest;
    for (int index = 0; index < controllerCount; ++index) {
        const auto controller = static_cast<Controller>(index);
        if ((controllers & bitOf(controller)) == 0) continue;
        std::array<float, 4> values{};
        for (std::size_t part = 0; part < values.size(); ++part) values[part] = valueOf(controller, part);
        const Vec2 pushed{values[1] - values[0], values[3] - values[2]};
        const float travel = length(pushed);
        const float kept = gamepadOf(controller) >= 0 ? beyondDeadZone(travel) : std::min(travel, 1.0F);
        if (kept > length(longest)) longest = pushed * (kept / travel);
    }
    return longest;
}

void checkBound(const InputState& state, std::string_view name, std::string_view ending) {
    if (actionFor(state, Controller::Keys, name, ending) != nullptr ||
        actionFor(state, Controller::SecondKeys, name, ending) != nullptr)
        return;
    std::vector<std::string_view> names;
    for (const Action& known : *state.actions) {
        if (known.name.ends_with(ending))
            names.emplace_back(known.name.data(), known.name.size() - ending.size());
    }
    state.warnings->add(concat("There is ", unknownName(ending.empty() ? "action" : "stick", name, names)));
}

} // namespace

Hold readAction(InputState& state, std::string_view action, unsigned controllers) {
    checkBound(state, action, {});
    Hold all;
    for (int index = 0; index < controllerCount; ++index) {
        const auto controller = static_cast<Controller>(index);
        if ((controllers & bitOf(controller)) == 0) continue;
        const Hold own = readBound(state, actionFor(state, controller, action), controller);
        merge(all, gamepadOf(controller) >= 0 ? beyondDeadZone(own.value) : own.value, own.flags);
    }
    return all;
}

Vec2 readStick(InputState& state, std::string_view name, unsigned controllers) {
    checkBound(state, name, stickEndings[0]);
    return longestDirection(controllers, [&](Controller controller, std::size_t part) {
        return readBound(state, actionFor(state, controller, name, stickEndings[part]), controller).value;
    });
}

bool inUse(InputState& state, Controller controller) {
    return std::ranges::any_of(*state.actions, [&](const Action& action) {
        return action.name.starts_with(secondPrefix) == (controller == Controller::SecondKeys) &&
               (readBound(state, &action, controller).flags & (InputState::Held | InputState::Pressed)) != 0;
    });
}

void putFirst(std::vector<Control>& controls, Control control) {
    const auto first = std::ranges::find(controls, control.device(), &Control::device);
    if (first == controls.end()) return controls.push_back(control);
    std::ranges::replace(controls, control, Control(*first));
    *first = control;
}

} // namespace detail

std::string secondKeys(std::string_view action) {
    return concat(detail::secondPrefix, action);
}

Vec2 Input::stick(const Stick& controls) const {
    return detail::longestDirection(detail::plainControllers, [&](Controller controller, std::size_t part) {
        return detail::readControls(*state_, {&(controls.*detail::stickParts[part]), 1}, controller).value;
    });
}

Vec2 Input::stick(std::string_view name) const {
    return detail::readStick(*state_, name, detail::plainControllers);
}

void Input::bindStick(std::string_view name, const std::vector<Stick>& sticks) {
    for (std::size_t part = 0; part < detail::stickParts.size(); ++part) {
        std::vector<Control> controls;
        controls.reserve(sticks.size());
        for (const Stick& stick : sticks) controls.push_back(stick.*detail::stickParts[part]);
        bind(concat(name, detail::stickEndings[part]), std::move(controls));
    }
}

void Input::holdStick(std::string_view name, Vec2 direction) {
    detail::checkBound(*state_, name, detail::stickEndings[0]);
    const std::array values{-direction.x, direction.x, -direction.y, direction.y};
    for (std::size_t part = 0; part < values.size(); ++part) {
        if (const auto* action =
                detail::actionFor(*state_, Controller::Keys, name, detail::stickEndings[part]))
            hold(action->name, values[part] > 0 ? values[part] : 0);
    }
}

} // namespace skiff
