#include "platformer/scenes/campaign_screen.hpp"

#include "platformer/scenes/level_picker.hpp"
#include "platformer/scenes/progress.hpp"

namespace platformer {

using namespace skiff;

void CampaignScreen::preload(Loader& load) {
    LevelScreen::preload(load);
    preloadLevel(load, level_);
}

void CampaignScreen::create() {
    LevelScreen::create();
    setRival(readGhost(saves().read(saveOf(level_))));
    const std::string path = mapPath(campaign[level_]);
    if (const Result<> begun = begin(path, path); !begun) toast(begun.error().message, "warning");
}

void CampaignScreen::startOver() {
    setRival(readGhost(saves().read(saveOf(level_))));
    LevelScreen::startOver();
}

void CampaignScreen::addPauseItems(kit::Screen& sheet, Panel items) {
    LevelScreen::addPauseItems(sheet, items);
    sheet.button(items, "grid", "kit.levels", [this] { go<LevelPicker>(level_); });
}

kit::Results CampaignScreen::finish(const LevelBest& run, const Ghost& ghost) {
    LevelBest before;
    saves().update(saveOf(level_), [&](Json& saved) {
        before = readRecord(saved);
        if (run.finished) addRecord(saved, run, ghost);
    });
    kit::Results results = resultsOf(run, before);
    if (level_ + 1 < campaign.size()) {
        results.buttons.push_back({"next", tr("kit.next"), [this] { go<CampaignScreen>(level_ + 1); }});
    } else {
        results.heading = tr("platformer.summit");
    }
    results.buttons.push_back({"restart", tr("kit.playAgain"), [this] { startOver(); }});
    results.buttons.push_back({"grid", tr("kit.levels"), [this] { go<LevelPicker>(level_); }});
    return results;
}

} // namespace platformer
