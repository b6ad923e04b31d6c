#include "kit/session.hpp"

namespace kit {

using namespace skiff;

namespace {

Save settingsSave() {
    return {Settings::saveName, 1};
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

Bindings Settings::bindingsOf(const Stage& stage, const GameInfo& game) {
    std::vector<std::string> names;
    names.reserve(game.actions.size());
    for (const Action& action : game.actions) names.emplace_back(action.name);
    return Bindings(stage, std::move(names), settingsSave());
}

void Settings::bindActions(Stage& stage, const GameInfo& game) {
    for (const Action& action : game.actions) stage.input().bind(action.name, action.controls);
    bindingsOf(stage, game).load();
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
