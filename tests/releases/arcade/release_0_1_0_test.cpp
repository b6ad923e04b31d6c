// What players stored with release 0.1.0, as today's games read it.
#include "boot.hpp"
#include "bubbles/scenes/records.hpp"
#include "games.hpp"
#include "kit/session.hpp"
#include "minesweeper/rules/board_formats.hpp"
#include "minesweeper/scenes/play.hpp"
#include "minesweeper/scenes/progress.hpp"
#include "platformer/scenes/progress.hpp"
#include "sokoban/scenes/library/progress.hpp"
#include "sokoban/scenes/library/workbench.hpp"
#include "sokoban/scenes/play.hpp"
#include "support/scratch_folder.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace {

using namespace skiff;

const std::string fixtures = "tests/releases/0.1.0/saves/";

std::string fixture(const std::string& name) {
    std::ifstream file(fixtures + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

struct Arcade : TestGame {
    explicit Arcade(const std::string& saves, std::vector<Parameter> parameters)
        : TestGame(arcade::config(), makeScene<arcade::Boot>(arcade::games()),
                   {.assets = GAME_ASSETS, .saves = saves, .parameters = std::move(parameters)}) {
        advance(60);
    }
    ~Arcade() {
        EXPECT_EQ(warnings(), std::vector<std::string>{});
        EXPECT_TRUE(scene().saves().notices().empty());
    }
};

/// Runs each test on the release's folder of saves, and on its export after an import.
class Release010 : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (GetParam() == std::string_view("Folder"))
            return std::filesystem::copy(fixtures + "native", folder_.path);
        Arcade importer(folder_.path, {});
        const auto imported = importer.scene().saves().importAll(fixture("export.txt"));
        ASSERT_TRUE(imported) << imported.error().message;
        importer.advance();
    }

    Arcade open(const char* game) const { return Arcade(folder_.path, {{"game", game}}); }

private:
    ScratchFolder folder_;
};

INSTANTIATE_TEST_SUITE_P(Saves, Release010, testing::Values("Folder", "Export"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(Release010, SettingsKeysAndSeenHintsAreKept) {
    const Arcade game = open("platformer");
    const kit::Settings& settings = game.scene().shared<kit::Session>().settings;
    EXPECT_EQ(settings.soundVolume(), 0.75F);
    EXPECT_EQ(settings["theme"].text(), "dark");
    EXPECT_EQ(game.scene().input().bindings("platformer.jump").front(), Control(Key::J));
    EXPECT_FALSE(kit::Settings::firstTime(game.scene(), "mines.tip.play"));
}

TEST_P(Release010, MinesweeperKeepsItsRecordsAndTheGameInHand) {
    const Arcade game = open("minesweeper");
    const mines::Progress progress(game.scene());
    const mines::PresetStats record = progress.record(mines::Preset::Beginner);
    EXPECT_EQ(
        (std::array{record.played, record.won, record.streak, record.bestStreak, record.bestTimeThreeBv}),
        (std::array{1, 1, 1, 1, 4}));
    EXPECT_DOUBLE_EQ(record.bestSeconds, 7 / 60.0);
    EXPECT_DOUBLE_EQ(record.bestEfficiency, 0.8);
    EXPECT_EQ(progress.saved(mines::Preset::Beginner).value().game.status(), mines::Status::Won);

    EXPECT_EQ(progress.preset(), mines::Preset::Intermediate);
    const mines::Match match = progress.unfinished(mines::Preset::Intermediate).value();
    EXPECT_EQ(match.game.shape().mines, 40);
    EXPECT_EQ(match.game.coverAt({8, 8}), mines::Cover::Open);
}

TEST_P(Release010, SokobanKeepsSolutionsPositionsAndTheDraft) {
    const Arcade game = open("sokoban");
    Saves& saves = game.scene().saves();
    const sokoban::Library library(game.scene());
    const sokoban::Place first = library.builtInLevel(1).value();
    const sokoban::Place second = library.builtInLevel(2).value();
    EXPECT_EQ(sokoban::Progress(saves, first.puzzle().level).record().fewestMoves, "drRR");
    EXPECT_EQ(sokoban::Progress(saves, second.puzzle().level).unfinished(), "R");
    EXPECT_EQ(library.openIfQuick(sokoban::Bookmark::read(saves).pack)->collection.title, "Склад");

    sokoban::Workbench bench;
    bench.load(saves);
    EXPECT_EQ(bench.title, "Round the Corner");
    EXPECT_EQ(bench.puzzle().value().level.xsb(), second.puzzle().level.xsb());
}

// The release stored files as UTF-8, whatever encoding an .slc file goes on declaring.
TEST_P(Release010, SokobanPacksKeepTheirLevelsAndTitles) {
    const Arcade game = open("sokoban");
    const sokoban::Library library(game.scene());
    std::map<std::string, std::string> levelOfPack;
    for (const auto& pack : library.shelf()) {
        if (!sokoban::Library::builtIn(pack.id))
            levelOfPack[pack.title] = library.openIfQuick(pack.id)->collection.puzzles.at(0).title;
    }
    EXPECT_EQ(levelOfPack, (std::map<std::string, std::string>{{"mine", "Café crème"},
                                                               {"Entrepôt", "Entrepôt 1"},
                                                               {"Склад", "Склад 1"},
                                                               {"My levels", "Round the Corner"},
                                                               {"From links", "Round the Corner"}}));
}

TEST_P(Release010, ThePlatformerKeepsStarsTimeAndGhost) {
    const Arcade game = open("platformer");
    const Json saved = game.scene().saves().read(platformer::saveOf(0));
    EXPECT_EQ(platformer::readRecord(saved).stars(), 3);
    EXPECT_EQ(platformer::readRecord(saved).ticks, 620);
    EXPECT_EQ(platformer::readGhost(saved).size(), 620U);
}

TEST_P(Release010, BubblesKeepsItsScores) {
    const Arcade game = open("bubbles");
    const bubbles::ScoreTable table = bubbles::readScores(game.scene().saves(), bubbles::Mode::Classic);
    ASSERT_EQ(table.scores().size(), 1U);
    EXPECT_EQ(table.best(), 1);
    EXPECT_EQ(table.scores()[0].day, 20261229);
}

Arcade follow(int line, const char* parameter) {
    const std::string links = fixture("links.txt");
    const std::string_view link = split(links, '\n').at(line);
    return Arcade(
        {}, {{"game", System::parameterIn(link, "game")}, {parameter, System::parameterIn(link, parameter)}});
}

TEST(Release010Links, AMinesweeperLinkOpensItsBoard) {
    const Arcade game = follow(0, "board");
    ASSERT_NE(game.scene<mines::Play>(), nullptr);
    const mines::Board board = mines::Progress(game.scene()).saved(mines::Preset::Shared).value().board();
    std::vector<int> mined;
    for (int index = 0; index < 81; ++index) {
        if (board.layout.mineAt({index % 9, index / 9})) mined.push_back(index);
    }
    EXPECT_EQ(mined, (std::vector{4, 18, 27, 29, 37, 38, 42, 74, 75, 76}));
    EXPECT_EQ(board.start, (Vec2i{4, 4}));
}

TEST(Release010Links, ASokobanLinkOpensItsLevel) {
    const Arcade game = follow(1, "level");
    ASSERT_NE(game.scene<sokoban::Play>(), nullptr);
    const sokoban::SharedPack pack = sokoban::Library(game.scene()).openIfQuick(sokoban::Library::linked);
    const sokoban::Puzzle& puzzle = pack->collection.puzzles.at(0);
    EXPECT_EQ(puzzle.level.xsb(), " ####\n##  #\n#@$ #\n### #\n  #.#\n  ###\n");
    EXPECT_EQ(puzzle.title, "Round the Corner");
    EXPECT_EQ(puzzle.author, "Skiff");
}

} // namespace
