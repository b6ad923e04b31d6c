#include "bubbles/scenes/game.hpp"

#include "bubbles/scenes/art.hpp"
#include "bubbles/scenes/lobby.hpp"
#include "bubbles/scenes/play.hpp"
#include "bubbles/scenes/records.hpp"
#include "bubbles/scenes/title_art.hpp"

namespace bubbles {
namespace {

using skiff::Key;
using skiff::Pad;

bool openLink(kit::Screen& title) {
    const std::string asked = title.system().parameter("mode");
    for (const Mode mode : modes) {
        if (asked != nameOf(mode)) continue;
        title.go<Play>(mode);
        return true;
    }
    return false;
}

} // namespace

const kit::GameInfo& game() {
    static const kit::GameInfo game{
        .id = "bubbles",
        .accent = kit::aqua,
        .preload = [](skiff::Loader& load) { load.atlas(atlas, "bubbles/sea.json"); },
        .play = [](kit::Screen& title) { title.go<Lobby>(); },
        .openLink = openLink,
        .titleArt = addTitleArt,
        .showRecords = [](kit::Screen& title) { showScores(title, Mode::Arcade); },
        .merge = mergeScores,
        .sounds = {SOUND_PATHS},
        .help = {{"bubble", "bubbles.help.pop"},
                 {"heart", "bubbles.help.lives"},
                 {"flame", "bubbles.help.combo"},
                 {"bolt", "bubbles.help.chain"},
                 {"star", "bubbles.help.specials"}},
        .actions = {{"bubbles.left", {Key::Left, Key::A, Pad::Left, Pad::LeftStickLeft}},
                    {"bubbles.right", {Key::Right, Key::D, Pad::Right, Pad::LeftStickRight}},
                    {"bubbles.up", {Key::Up, Key::W, Pad::Up, Pad::LeftStickUp}},
                    {"bubbles.down", {Key::Down, Key::S, Pad::Down, Pad::LeftStickDown}},
                    {"bubbles.pop", {Key::Space, Key::Enter, Pad::South, Pad::RightTrigger}}}};
    return game;
}

} // namespace bubbles
