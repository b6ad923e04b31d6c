#include "kit/session.hpp"

#include <algorithm>

namespace kit {

using namespace skiff;

namespace {

Save settingsSave() {
    return {Settings::saveName, 1};
}

std::string keysName(std::string_view action) {
    return concat("keys.", action);
}

Json namesOf(std::span<const Control> controls) {
    Json names = Json::array();
    for (const Control control : controls) names.push(control.name());
    return names;
}

} // namespace

void Settings::load(Stage& stage) {
    values_ = stage.saves().read(settingsSave());
    apply(stage);
}

void Settings::set(Stage& stage, std::string_view name, const Json& value) {
    values_ = stage.saves().update(settingsSave(), [&](Json& values) {
        if (value.isNull()) {
            values.remove(name);
        } else {
            values.set(name, value);
        }
    });
    apply(stage);
}

void Settings::apply(Stage& stage) const {
    // Loudness follows the square of a slider better than it follows the slider.
    stage.audio().setSoundVolume(soundVolume() * soundVolume());
    stage.audio().setMusicVolume(musicVolume() * musicVolume());
    stage.use<Translations>().choose(values_["language"].text());
}

std::vector<Control> Settings::controlsOf(const Action& action) const {
    const Json& names = values_[keysName(action.name)];
    if (names.type() != Json::Type::Array) return action.controls;
    std::vector<Control> controls;
    for (const Json& name : names.items()) {
        if (const auto control = Control::named(name.text())) controls.push_back(*control);
    }
    return controls;
}

void Settings::bindActions(Stage& stage, const GameInfo& game) const {
    for (const Action& action : game.actions) stage.input().bind(action.name, controlsOf(action));
}

const Action* Settings::keepBinding(Stage& stage, const GameInfo& game, std::string_view action,
                                    Control control) {
    const std::vector<Control> before = controlsOf(*std::ranges::find(game.actions, action, &Action::name));
    const auto givenUp = std::ranges::find(before, control.device(), &Control::device);
    const Json names = namesOf(stage.input().bindings(action));
    const Action* loser = nullptr;
    for (const Action& other : game.actions) {
        std::vector<Control> controls = controlsOf(other);
        if (other.name == action || std::erase(controls, control) == 0) continue;
        const bool bare = std::ranges::find(controls, control.device(), &Control::device) == controls.end();
        if (bare && givenUp != before.end() && *givenUp != control) controls.push_back(*givenUp);
        set(stage, keysName(other.name), namesOf(controls));
        loser = &other;
    }
    set(stage, keysName(action), names);
    bindActions(stage, game);
    return loser;
}

void Settings::restoreBindings(Stage& stage, const GameInfo& game, const Settings& earlier) {
    for (const Action& action : game.actions)
        set(stage, keysName(action.name), earlier[keysName(action.name)]);
    bindActions(stage, game);
}

bool Settings::firstTime(Stage& stage, std::string_view key) {
    const Save seen{hintsName, 1};
    if (stage.saves().read(seen).has(key)) return false;
    stage.saves().update(seen, [key](Json& keys) { keys.set(key, true); });
    return true;
}

void exportProgress(Stage& stage) {
    stage.system().saveFile(stage.shared<Session>().progressFile, stage.saves().exportAll());
}

} // namespace kit
