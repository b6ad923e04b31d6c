#include "platformer/scenes/game.hpp"

#include "platformer/rules/campaign.hpp"
#include "platformer/scenes/campaign_screen.hpp"
#include "platformer/scenes/classic_screen.hpp"
#include "platformer/scenes/level_picker.hpp"
#include "platformer/scenes/own_map_screen.hpp"
#include "platformer/scenes/race_offer.hpp"

#ifndef __EMSCRIPTEN__
#include <filesystem>
#endif

namespace platformer {

using namespace skiff;

namespace {

void preload(Loader& load) {
    load.atlas(atlas, "platformer/sprites.json");
    load.bitmapFont(Readout::font, "platformer/digits.fnt");
    load.shader("platformer/rewind", "platformer/rewind.glsl");
    load.later(Scenery::preloadAll);
}

std::optional<std::size_t> linkedLevel(const System& system) {
    const std::int64_t level = parseInteger(system.parameter("level")).value_or(0);
    if (level < 1 || level > std::ssize(campaign)) return std::nullopt;
    return static_cast<std::size_t>(level - 1);
}

bool preloadLink(const System& system, Loader& load) {
    if (system.parameter("mode") == "classic") {
        Scenery::preload(load, Biome::Meadow);
        return true;
    }
    const std::optional<std::size_t> level = linkedLevel(system);
    if (level) preloadLevel(load, *level);
    return level.has_value();
}

// A page cannot read the player's disk, so the web build leaves this out.
bool openOwnMap([[maybe_unused]] kit::Screen& title) {
#ifndef __EMSCRIPTEN__
    if (const std::string path = title.system().parameter("file"); !path.empty()) {
        // The loader would look for a relative path among the assets.
        title.go<OwnMapScreen>(std::filesystem::absolute(path).generic_string());
        return true;
    }
#endif
    return false;
}

bool openLink(kit::Screen& title) {
    if (openOwnMap(title)) return true;
    const System& system = title.system();
    if (system.parameter("mode") == "classic") {
        title.go<ClassicScreen>();
    } else if (const std::optional<std::size_t> level = linkedLevel(system)) {
        if (!openRace(title, *level)) title.go<CampaignScreen>(*level);
    } else {
        return false;
    }
    return true;
}

kit::Merged mergeLevel(const SaveDifference& save) {
    const LevelBest own = readRecord(save.present);
    const LevelBest other = readRecord(save.incoming);
    Json merged = save.present;
    if (bestOf(own, other) != own) addRecord(merged, other, readGhost(save.incoming));
    return {kit::Merged::Record, std::move(merged)};
}

} // namespace

const kit::GameInfo& game() {
    static const kit::GameInfo game{
        .id = "platformer",
        .accent = kit::rose,
        .preload = preload,
        .play = [](kit::Screen& title) { title.go<LevelPicker>(); },
        .openLink = openLink,
        .preloadLink = preloadLink,
        .merge = mergeLevel,
        .sounds = {SOUND_PATHS},
        .help = {{"right", "platformer.sign.run"},
                 {"jump", "platformer.sign.hold"},
                 {"steps", "platformer.sign.wall"},
                 {"rewind", "platformer.sign.rewind"},
                 {"star", "platformer.help.stars"},
                 {"ghost", "platformer.help.ghost"}},
        .actions = {{action::left, {Key::Left, Key::A, Pad::Left, Pad::LeftStickLeft}},
                    {action::right, {Key::Right, Key::D, Pad::Right, Pad::LeftStickRight}},
                    {action::jump, {Key::Space, Key::Up, Key::W, Pad::South}},
                    {action::down, {Key::Down, Key::S, Pad::Down, Pad::LeftStickDown}},
                    {action::rewind, {Key::R, Pad::West, Pad::LeftShoulder, Pad::LeftTrigger}},
                    {action::retry, {Key::Backspace, Pad::North}}},
        .options = {{"platformer.ghost", true}}};
    return game;
}

} // namespace platformer
