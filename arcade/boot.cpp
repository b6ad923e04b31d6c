#include "boot.hpp"

#include "kit/session.hpp"
#include "kit/title_screen.hpp"
#include "menu.hpp"

namespace arcade {

using namespace skiff;

namespace {

void followAddress(kit::Screen& screen) {
    const kit::GameInfo* game = screen.shared<GameList>().find(screen.system().parameter("game"));
    screen.go(game != nullptr ? kit::open<kit::TitleScreen>(*game, true) : makeScene<Menu>());
}

/// Loads all that the first screen needs: the menu's, or that of the game that the address names.
class Loading final : public kit::Screen {
    void preload(Loader& load) override {
        Screen::preload(load);
        if (shared<kit::Session>().game != nullptr) return kit::TitleScreen::preloadArt(*this, load, true);
        Menu::preloadCards(load);
        use<Translations>().load(Menu::catalogues);
    }

    void create() override { followAddress(*this); }
};

} // namespace

Config config() {
    Config arcade = kit::config();
    arcade.id = "skiff-arcade";
    arcade.title = "Skiff Arcade";
    arcade.version = ARCADE_VERSION;
    arcade.parameters = {"game", "file", "board", "level", "mode", "room"};
    return arcade;
}

void Boot::create() {
    auto& session = shared<kit::Session>();
    shared<GameList>().games = std::move(games_);
    session.games = shared<GameList>().games;
    session.titles = Menu::catalogues;
    session.home = makeScene<Menu>();
    session.preloadCards = Menu::preloadCards;
    session.followAddress = followAddress;
    session.progressFile = config().id + "-progress.txt";
    session.game = shared<GameList>().find(system().parameter("game"));
    start<Loading>();
}

} // namespace arcade
