#include "boot.hpp"
#include "games.hpp"
#include "kit/play_screen.hpp"
#include "kit/title_screen.hpp"
#include "menu.hpp"
#include "platformer/scenes/progress.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace {

using namespace skiff;

/// The least that a game can be. It borrows Sokoban's name and catalogues.
class Play : public kit::PlayScreen {
public:
    int ticks = 0;
    int again = 0;
    Rect area;
    kit::Counter left;

    void finish(bool closable) {
        showResults({.heading = "Cleared!",
                     .stars = 2,
                     .figures = {{"Time", "0:41", true}, {"Moves", "12"}},
                     .buttons = {{"restart", "Once more", [this] { ++again; }}},
                     .closable = closable});
    }

private:
    void create() override { hint("kit.help.menus"); }
    void build() override { left = counter(topBar(), "kit.score"); }
    void arrange(const Rect& free) override { area = free; }
    void update() override { ++ticks; }
};

kit::GameInfo plainGame() {
    return {.id = "sokoban",
            .accent = kit::indigo,
            .play = [](kit::Screen& title) { title.go<Play>(); },
            .openLink =
                [](kit::Screen& title) {
                    const bool linked = !title.system().parameter("board").empty();
                    if (linked) title.go<Play>();
                    return linked;
                },
            .help = {{"flag", "kit.start"}},
            .actions = {{"kit.undo", {Key::A}}, {"kit.redo", {Key::D}}},
            .options = {{"kit.hint", true}},
            .card = [](const Painter&, const Assets&, const Rect&, float) {}};
}

TestOptions withAssets(TestOptions options) {
    options.assets = GAME_ASSETS;
    return options;
}

struct Arcade : TestGame {
    explicit Arcade(const TestOptions& options = {}, const std::vector<kit::GameInfo>& games = {plainGame()})
        : TestGame(arcade::config(), makeScene<arcade::Boot>(games), withAssets(options)) {
        advance(40);
    }
    ~Arcade() { EXPECT_EQ(warnings().size(), expectedWarnings); }

    std::size_t expectedWarnings = 0;

    /// Presses the widget with this tag, and waits for what follows to settle.
    void use(std::string_view tag) {
        ASSERT_TRUE(find(tag).alive()) << tag;
        choose(find(tag));
    }

    void choose(Node node) {
        const Vec2 middle = scene().size() / 2;
        if (const float below = node.toScreen({}).y - middle.y; std::abs(below) > middle.y - 150) {
            moveMouse(middle);
            turnWheel({0, below});
        }
        tap(node);
        advance(30);
    }

    void key(Control control) {
        press(control);
        advance(30);
    }

    bool shows(std::string_view text) const { return findText(text).alive(); }
};

const TestOptions linked{.parameters = {{"game", "sokoban"}, {"board", "x"}}};

TEST(Arcade, GoesFromMenuToPlayAndBackStepByStepByKeyboardAlone) {
    Arcade game;
    ASSERT_TRUE(game.scene<arcade::Menu>());
    EXPECT_FALSE(game.scene().assets().has("sokoban/lang/en.json"));
    game.key(Key::Enter);
    ASSERT_TRUE(game.scene<kit::TitleScreen>());
    EXPECT_TRUE(game.shows("Click, tap or press Space to start"));
    EXPECT_EQ(game.scene().system().parameter("game"), "sokoban");
    game.key(Key::Space);
    ASSERT_TRUE(game.scene<Play>());

    game.key(Key::Escape);
    for (int i = 0; i < 4; ++i) game.press(Key::Down);
    game.key(Key::Enter);
    ASSERT_TRUE(game.scene<kit::TitleScreen>());
    game.key(Key::Escape);
    ASSERT_TRUE(game.scene<arcade::Menu>());
    EXPECT_EQ(game.scene().system().parameter("game"), "");
    EXPECT_TRUE(game.replay(game.recording()));
}

TEST(Arcade, OpensWhatItsAddressNames) {
    EXPECT_TRUE(Arcade({.parameters = {{"game", "sokoban"}}}).scene<kit::TitleScreen>());
    EXPECT_TRUE(Arcade(linked).scene<Play>());
    const Arcade lost({.parameters = {{"game", "chess"}}});
    EXPECT_TRUE(lost.scene<arcade::Menu>());
    EXPECT_TRUE(lost.shows("chess"));
}

TEST(Arcade, SaysWhichFileIsMissingAndOffersTheWayBack) {
    kit::GameInfo broken = plainGame();
    broken.preload = [](Loader& load) { load.atlas("lost", "sokoban/lost.json"); };
    Arcade game({}, {broken});
    game.expectedWarnings = 1;
    game.use("sokoban");
    EXPECT_TRUE(game.shows("Check your connection"));
    game.use("kit.retry");
    game.use("kit.details");
    EXPECT_TRUE(game.shows("lost.json"));
    game.use("kit.back");
    EXPECT_TRUE(game.find("sokoban").alive());
}

TEST(PlayScreen, PausesWhenTheKeyboardIsLostAndOnStart) {
    Arcade game(linked);
    const Play& play = *game.scene<Play>();
    game.loseFocus();
    const int ticks = play.ticks;
    game.advance(20);
    EXPECT_TRUE(game.shows("Paused"));
    EXPECT_EQ(play.ticks, ticks);
    game.key(Pad::Start);
    EXPECT_GT(play.ticks, ticks);
    game.key(Pad::Start);
    game.use("kit.restart");
    EXPECT_LT(game.scene<Play>()->ticks, 40);
}

TEST(PlayScreen, ShowsAHintOnlyOnce) {
    Arcade game(linked);
    EXPECT_TRUE(game.shows("Escape pauses"));
    game.scene().restart();
    game.advance(30);
    EXPECT_FALSE(game.shows("Escape pauses"));
}

TEST(PlayScreen, SpeaksOfNoKeysOnATouchScreen) {
    const Arcade game({.touchScreen = true, .parameters = linked.parameters});
    ASSERT_TRUE(game.scene<Play>());
    EXPECT_FALSE(game.shows("Escape pauses"));
}

TEST(PlayScreen, ResultsCloseOrExit) {
    Arcade game(linked);
    Play& play = *game.scene<Play>();
    play.finish(true);
    game.advance(1s);
    EXPECT_TRUE(game.shows("New best"));
    game.key(Key::Enter);
    EXPECT_EQ(play.again, 1);
    play.finish(false);
    game.advance(1s);
    game.key(Key::Escape);
    EXPECT_TRUE(game.scene<kit::TitleScreen>());
}

TEST(PlayScreen, ResultsIgnoreWhatWasStillMeantForTheGame) {
    Arcade game(linked);
    Play& play = *game.scene<Play>();
    play.finish(true);
    game.advance(10);
    for (const Key key : {Key::Space, Key::Enter, Key::Escape}) game.press(key);
    game.tap({20, 300});
    game.tap(game.findText("Once more"));
    game.touch(game.findText("Once more").toScreen({}));
    game.advance(1s);
    game.lift();
    EXPECT_TRUE(game.shows("Cleared!"));
    EXPECT_EQ(play.again, 0);
}

TEST(PlayScreen, TwoReasonsToPauseInOneTickOpenOneSheet) {
    Arcade game(linked);
    game.scene().system().focusLost.emit();
    game.loseFocus();
    game.advance(30);
    game.use("kit.resume");
    EXPECT_TRUE(game.scene<Play>());
}

TEST(PlayScreen, BackClosesOneSheetAtATime) {
    Arcade game(linked);
    for (const char* button : {"kit.pause", "kit.settings"}) game.use(button);
    game.goBack();
    game.advance(2);
    EXPECT_TRUE(game.shows("Paused"));
    game.goBack();
    EXPECT_TRUE(game.scene<Play>());
}

TEST(Settings, AKeyThatIsTakenFromAnotherActionIsToldOfAndCanBeGivenBack) {
    Arcade game(linked);
    for (const char* button : {"kit.pause", "kit.settings", "kit.undo"}) game.use(button);
    game.key(Key::D);
    EXPECT_TRUE(game.shows("D was taken from “Redo”."));
    game.use("kit.undoRebinding");
    EXPECT_EQ(game.scene().input().bindings("kit.undo")[0], Control(Key::A));
    EXPECT_EQ(game.scene().input().bindings("kit.redo")[0], Control(Key::D));
}

TEST(Settings, HelpNamesTheKeysAsTheyAreBound) {
    for (const kit::GameInfo& each : arcade::games()) {
        Arcade game({.parameters = {{"game", std::string(each.id)}}}, arcade::games());
        const auto left =
            std::ranges::find_if(each.actions, [](const auto& one) { return one.name.ends_with(".left"); });
        game.scene().input().bind(left->name, {Key::F7});
        game.press(Key::Q);
        const kit::Screen& title = *game.scene<kit::TitleScreen>();
        std::string help;
        for (const kit::HelpTopic& topic : each.help) help += title.trForDevice(topic.key);
        EXPECT_NE(help.find("F7"), std::string::npos) << each.id;
        EXPECT_EQ(help.find("arrow"), std::string::npos) << each.id;
    }
}

TEST(Settings, AnImportSaysWhatItChangesKeepsBetterRecordsAndCanBeUndone) {
    const auto setTime = [](Arcade& game, std::size_t level, int ticks) {
        game.scene().saves().update(platformer::saveOf(level), [ticks](Json& saved) {
            platformer::addRecord(saved, {true, false, false, ticks}, {});
        });
    };
    Arcade there({}, arcade::games());
    for (std::size_t level = 0; level < 4; ++level) setTime(there, level, 500);
    const File file{"progress.txt", there.scene().saves().exportAll()};

    Arcade game({}, arcade::games());
    const auto times = [&game] {
        std::array<int, 4> all{};
        for (std::size_t level = 0; level < all.size(); ++level)
            all[level] = platformer::readRecord(game.scene().saves().read(platformer::saveOf(level))).ticks;
        return all;
    };
    setTime(game, 0, 400);
    setTime(game, 1, 600);
    game.use("kit.settings");
    game.openFile(file);
    game.advance(30);
    EXPECT_TRUE(game.shows("Platformer") && game.shows("New or better records: 3"));
    EXPECT_EQ(times(), (std::array{400, 600, 0, 0}));
    game.use("kit.import");
    EXPECT_EQ(times(), (std::array{400, 500, 500, 500}));

    setTime(game, 3, 300);
    game.use("kit.undoImport");
    EXPECT_EQ(times(), (std::array{400, 600, 0, 300}));
    EXPECT_FALSE(game.find("kit.undoImport").alive());
}

TEST(PlayScreen, CounterPadsItsNumber) {
    const Arcade game(linked);
    const kit::Counter& counter = game.scene<Play>()->left;
    counter.set(7);
    EXPECT_EQ(counter.digits.text(), "007");
    EXPECT_EQ(counter.plate.text(), "7");
    counter.set(-3);
    EXPECT_EQ(counter.digits.text(), "-03");
}

TEST(Settings, ReachThePausedGameAndTravelThroughExportAndImport) {
    Arcade game(linked);
    const Play& play = *game.scene<Play>();
    game.use("kit.pause");
    game.use("kit.settings");
    game.use("kit.hint");
    game.choose(game.findText("Dark"));
    game.use("kit.undo");
    game.key(Key::D);
    game.choose(game.findText("العربية"));
    EXPECT_TRUE(game.shows("الإعدادات"));
    EXPECT_GT(play.left.plate.toScreen({}).x, play.size().x / 2);
    game.use("kit.export");

    Arcade other(linked);
    const Play& there = *other.scene<Play>();
    other.use("kit.pause");
    other.use("kit.settings");
    other.openFile({"notes.txt", "not a save"});
    other.advance(5);
    EXPECT_TRUE(other.shows("could not be imported"));
    other.key(Key::Enter);
    other.openFile(game.savedFile());
    other.advance(30);
    EXPECT_TRUE(other.shows("The file’s settings replace yours."));
    other.key(Key::Enter);
    EXPECT_TRUE(other.shows("الإعدادات"));
    EXPECT_TRUE(there.dark());
    EXPECT_FALSE(there.option("kit.hint"));
    EXPECT_EQ(there.input().bindings("kit.undo")[0], Control(Key::D));
    EXPECT_EQ(there.input().bindings("kit.redo")[0], Control(Key::A));
}

TEST(Settings, OfferARecordingThatReplays) {
    Arcade game(linked);
    for (const char* button : {"kit.pause", "kit.settings", "kit.saveRecording"}) game.use(button);
    const File file = game.savedFile();
    Arcade other;
    ASSERT_TRUE(other.replay(file.bytes));
    EXPECT_TRUE(other.shows("Save a recording"));
}

TEST(Settings, SayWhatARecordingHoldsInThePlayersLanguage) {
    for (const char* language : {"en", "ru", "pl", "ar", "fa"}) {
        TestOptions options = linked;
        options.language = language;
        Arcade game(options);
        for (const char* button : {"kit.pause", "kit.settings"}) game.use(button);
        const auto says = [&game](std::string_view key) {
            return game.findText(game.scene().use<Translations>().text(key)).alive();
        };
        EXPECT_TRUE(says("kit.recording.opening") && says("kit.recording.input")) << language;
        EXPECT_TRUE(says("kit.recording.address")) << language;
        EXPECT_FALSE(says("kit.recording.pasted")) << language;
    }
}

TEST(Notices, TellOfADamagedSaveAndOfOneThatCannotBeWritten) {
    namespace fs = std::filesystem;
    const fs::path folder = fs::path(testing::TempDir()) / concat("skiff-notices-", getpid());
    TestOptions options = linked;
    options.saves = folder.string();
    EXPECT_FALSE(Arcade(options).shows("save"));
    for (const auto& save : fs::directory_iterator(folder)) std::ofstream(save.path()) << "scribble";
    EXPECT_TRUE(Arcade(options).shows("A save was damaged"));

    fs::remove_all(folder);
    std::ofstream(folder) << "a file in the folder's place";
    const Arcade blocked(options);
    EXPECT_TRUE(blocked.shows("cannot be saved"));
    EXPECT_GT(blocked.scene<Play>()->ticks, 0);
    fs::remove(folder);
}

/// Fails if a text or a tagged widget sticks out of the screen's sides, or two of the widgets overlap.
void expectTidy(const Arcade& game, std::initializer_list<std::string_view> tags) {
    const Rect screen = Rect::at({}, game.scene().size()).grown(1);
    std::vector<Rect> taken;
    for (const std::string_view tag : tags) {
        const Node node = game.find(tag);
        const Rect area = Rect::at(node.toScreen({}), node.size());
        EXPECT_TRUE(screen.contains(area.position()) && screen.contains({area.right(), area.bottom()}))
            << tag;
        EXPECT_GE(std::min(area.width, area.height), 48) << tag;
        EXPECT_LE(node.bounds().width, area.width + 1) << tag;
        for (const Rect& other : taken) EXPECT_FALSE(overlap(area, other)) << tag;
        taken.push_back(area);
    }
}

class Screens : public testing::TestWithParam<const char*> {
protected:
    /// Opens the real arcade in the language, takes it to a screen, and checks that at each size.
    static void expectTidyAtEverySize(std::vector<Parameter> address, std::initializer_list<Key> keys,
                                      std::initializer_list<std::string_view> tags) {
        SCOPED_TRACE(address.empty() ? "menu" : address[0].value);
        Arcade game({.language = GetParam(), .reducedMotion = true, .parameters = std::move(address)},
                    arcade::games());
        for (const Key key : keys) game.key(key);
        for (const Vec2 window :
             {Vec2{320, 480}, {480, 320}, {390, 844}, {844, 390}, {1440, 900}, {3840, 2160}}) {
            SCOPED_TRACE(concat(window.x, 'x', window.y));
            game.resize(window);
            game.advance(2);
            expectTidy(game, tags);
        }
    }
};

INSTANTIATE_TEST_SUITE_P(InLanguage, Screens, testing::Values("en", "ru", "pl", "ar", "fa"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(Screens, TheMenuAndEachGamesTitleAndPauseFitEverySize) {
    expectTidyAtEverySize({}, {}, {"minesweeper", "sokoban", "platformer", "bubbles", "kit.settings"});
    const std::map<std::string, Parameter> play{{"minesweeper", {"mode", "beginner"}},
                                                {"sokoban", {"level", "1"}},
                                                {"platformer", {"level", "1"}},
                                                {"bubbles", {"mode", "zen"}}};
    for (const kit::GameInfo& each : arcade::games()) {
        const Parameter game{"game", std::string(each.id)};
        expectTidyAtEverySize({game}, {}, {"kit.back", "kit.help", "kit.settings", "kit.play"});
        expectTidyAtEverySize({game, play.at(game.value)}, {Key::Escape},
                              {"kit.close", "kit.resume", "kit.help", "kit.settings", "kit.exit"});
    }
}

TEST(Games, EachOpensFromItsCardWithAllItsTextsAndArt) {
    Arcade game({.language = "fa"}, arcade::games());
    for (const kit::GameInfo& each : arcade::games()) {
        SCOPED_TRACE(each.id);
        for (int i = 0; i < 28; ++i) {
            game.advance(15);
            game.draw();
        }
        game.use(each.id);
        ASSERT_TRUE(game.scene<kit::TitleScreen>());
        for (const char* sheet : {"kit.help", "kit.settings"}) {
            game.use(sheet);
            game.use("kit.close");
        }
        game.use("kit.back");
    }
    EXPECT_TRUE(game.scene<arcade::Menu>());
}

} // namespace
