#include "platformer/scenes/own_map_screen.hpp"

namespace platformer {

using namespace skiff;

namespace {

// Assets are kept by key for the whole run, so each save is loaded under a new one.
struct Revisions {
    int count = 0;
};

} // namespace

void OwnMapScreen::preload(Loader& load) {
    LevelScreen::preload(load);
    Scenery::preloadAll(load);
}

void OwnMapScreen::create() {
    LevelScreen::create();
    system().fileOpened.on(*this, [this](const Result<File>& file) {
        if (file ? file->name != path_ : !inFront()) return;
        if (!file) return setProblem(file.error().message);
        load();
    });
    system().watchFile(path_);
    load();
}

void OwnMapScreen::load() {
    loading_ = concat("platformer/own-map-", ++shared<Revisions>().count);
    loader().tileMap(loading_, path_);
}

void OwnMapScreen::build() {
    LevelScreen::build();
    if (problem_.empty()) return;
    const Panel card = ui().column({.filled = true,
                                    .padding = 16,
                                    .size = {std::min(size().x - 32, 560.0F), 0},
                                    .anchor = {0.5F, 0.1F}});
    card.label(tr("platformer.badMap"), {.look = skiff::Look::Primary, .icon = icon("warning")});
    card.label(problem_);
}

void OwnMapScreen::update() {
    if (!loading_.empty() && !loader().busy()) {
        const std::string key = std::exchange(loading_, {});
        const Result<> begun = assets().has(key) ? begin(key, path_) : loader().errors().back();
        if (begun) {
            setRival({});
            best_ = {};
        }
        setProblem(begun.error().message);
    }
    LevelScreen::update();
}

void OwnMapScreen::setProblem(std::string problem) {
    problem_ = std::move(problem);
    rebuild();
}

kit::Results OwnMapScreen::finish(const LevelBest& run, const Ghost& ghost) {
    if (run.ticks > 0) setRival(ghost);
    kit::Results results = resultsOf(run, best_);
    best_ = bestOf(best_, run);
    results.buttons.push_back({"restart", tr("kit.playAgain"), [this] { startOver(); }});
    return results;
}

} // namespace platformer
