#include "input/controllers.hpp"
#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/bindings.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Action;

std::string memberFor(const Action& action) {
    return concat("keys.", action.name);
}

std::vector<Control> chosenControls(const Json& choices, const Action& action) {
    const Json& names = choices[memberFor(action)];
    if (names.type() != Json::Type::Array) return action.defaults;
    std::vector<Control> controls;
    for (const Json& name : names.items()) {
        if (const auto control = Control::named(name.text())) controls.push_back(*control);
    }
    return controls;
}

void choose(Json& choices, const Action& action, std::span<const Control> controls) {
    Json names = Json::array();
    for (const Control control : controls) names.push(control.name());
    choices.set(memberFor(action), names);
}

/// The bound actions that have these names, or all.
std::vector<Action*> actionsNamed(const Stage& stage, const std::vector<std::string>& names) {
    std::vector<Action*> found;
    for (Action& action : detail::StageState::of(stage).services.actions) {
        if (names.empty() || std::ranges::count(names, action.name) > 0) found.push_back(&action);
    }
    return found;
}

} // namespace

Bindings::Bindings(const Stage& stage, std::vector<std::string> actions, Save save)
    : stage_(&stage), actions_(std::move(actions)), save_(std::move(save)) {}

Json Bindings::chosen() const {
    return stage_->saves().read(save_);
}

void Bindings::apply(const Json& choices) const {
    for (Action* action : actionsNamed(*stage_, actions_))
        action->controls = chosenControls(choices, *action);
}

std::string Bindings::conflict(std::string_view action, Control control) const {
    for (const Action* other : actionsNamed(*stage_, actions_)) {
        if (other->name != action && std::ranges::count(other->controls, control) > 0) return other->name;
    }
    return {};
}

std::string Bindings::rebind(std::string_view action, Control control) const {
    const std::vector<Action*> actions = actionsNamed(*stage_, actions_);
    const auto own = std::ranges::find(actions, action, &Action::name);
    if (own == actions.end()) {
        std::vector<std::string_view> names;
        for (const Action* known : actions) names.emplace_back(known->name);
        detail::warn(concat("These bindings have ", detail::unknownName("action", action, names)));
        return {};
    }
    std::string loser = conflict(action, control);
    apply(stage_->saves().update(save_, [&](Json& choices) {
        std::vector<Control> controls = chosenControls(choices, **own);
        const auto first = std::ranges::find(controls, control.device(), &Control::device);
        std::optional<Control> givenUp;
        if (first != controls.end() && std::ranges::count(controls, control) == 0) givenUp = *first;
        detail::putFirst(controls, control);
        choose(choices, **own, controls);
        for (const Action* other : actions) {
            controls = chosenControls(choices, *other);
            if (other == *own || std::erase(controls, control) == 0) continue;
            if (givenUp && std::ranges::count(controls, control.device(), &Control::device) == 0)
                controls.push_back(*givenUp);
            choose(choices, *other, controls);
        }
    }));
    return loser;
}

void Bindings::rebindForNow(const Stage& stage, std::string_view action, Control control) {
    std::vector<Action>& actions = detail::StageState::of(stage).services.actions;
    const auto known = std::ranges::find(actions, action, &Action::name);
    if (known == actions.end()) return actions.push_back({std::string(action), {control}});
    detail::putFirst(known->controls, control);
}

void Bindings::restore(const Json& earlier) const {
    apply(stage_->saves().update(save_, [&](Json& choices) {
        for (const Action* action : actionsNamed(*stage_, actions_)) {
            const std::string member = memberFor(*action);
            choices.remove(member);
            if (earlier.has(member)) choices.set(member, earlier[member]);
        }
    }));
}

} // namespace skiff
