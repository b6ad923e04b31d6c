#include "sokoban/scenes/game.hpp"

#include "kit/palette.hpp"
#include "sokoban/scenes/board/backdrop.hpp"
#include "sokoban/scenes/library/exchange.hpp"
#include "sokoban/scenes/library/merging.hpp"
#include "sokoban/scenes/picker.hpp"
#include "sokoban/scenes/play.hpp"
#include "sokoban/scenes/title_picture.hpp"

namespace sokoban {
namespace {

void preload(skiff::Loader& load) {
    load.atlas(atlas, "sokoban/warehouse.json");
    Library::preload(load);
}

/// Goes on with the level last played, by way of the picker if its pack takes long to read.
void play(kit::Screen& title) {
    const Library library(title);
    const Bookmark bookmark = Bookmark::read(title.saves());
    const SharedPack pack = bookmark.pack.empty() ? nullptr : library.openIfQuick(bookmark.pack);
    if (pack && bookmark.index < pack->collection.puzzles.size())
        return title.go<Play>(Place{pack, bookmark.index});
    const auto first = bookmark.pack.empty() ? library.builtInLevel(1) : std::nullopt;
    if (first) return title.go<Play>(*first);
    title.go<Picker>();
}

bool continues(kit::Screen& title) {
    return !Bookmark::read(title.saves()).pack.empty();
}

bool openLink(kit::Screen& title) {
    const std::string level = title.system().parameter("level");
    const std::string file = title.system().inBrowser() ? std::string() : title.system().parameter("file");
    if (!file.empty()) {
        title.go<Picker>(file);
    } else if (!level.empty()) {
        openLevelParameter(title, level);
    }
    return !level.empty() || !file.empty();
}

void titleArt(kit::Screen& title, skiff::Group group) {
    acceptFiles(title);
    title.system().pasted.on(title, [&title](const std::string& text) {
        if (title.inFront()) openPasted(title, text);
    });
    addBackdrop(title, 0);
    addTitlePicture(title, group);
}

} // namespace

const kit::GameInfo& game() {
    static const kit::GameInfo game{.id = "sokoban",
                                    .accent = kit::amber,
                                    .preload = preload,
                                    .play = play,
                                    .openLink = openLink,
                                    .titleArt = titleArt,
                                    .continues = continues,
                                    .merge = mergeSave,
                                    .sounds = {SOUND_PATHS},
                                    .help = {{"target", "sokoban.help.aim"},
                                             {"steps", "sokoban.tip.move"},
                                             {"box", "sokoban.help.send"},
                                             {"undo", "sokoban.help.undo"},
                                             {"hint", "sokoban.help.hint"},
                                             {"star", "sokoban.help.stars"},
                                             {"import", "sokoban.importHelp"}},
                                    .actions = actions(),
                                    .options = {{"sokoban.warn", true}}};
    return game;
}

} // namespace sokoban
