// The bookmark, the draft and the packs stay unless the player says otherwise, and the board stays in place.

#include "harness.hpp"

#include "kit/title_screen.hpp"
#include "sokoban/rules/files/link.hpp"
#include "sokoban/scenes/library/merging.hpp"

namespace sokoban {
namespace {

skiff::SceneFactory titleOfALink() {
    return kit::open<kit::TitleScreen>(game(), true);
}

TEST(SokobanKeeping, ALinkLeavesTheAddressOnceItsLevelIsSolvedOrLeft) {
    for (const bool solves : {true, false}) {
        Harness game(titleOfALink(), {.parameters = {{"level", "1"}}});
        const std::string solution(game.await<Play>().place().puzzle().shortestSolution());
        EXPECT_EQ(game.scene().system().parameter("level"), "1");
        if (solves) game.walk(solution);
        if (!solves) game.tapButton("kit.levels");
        EXPECT_EQ(game.scene().system().parameter("level"), "");
    }
}

TEST(SokobanKeeping, ImportingAPackAgainLeavesTheBookmark) {
    Harness game(kit::open<Picker>(sokoban::game()));
    const skiff::File file{"two.sok", yard + "\n#####\n#@$.#\n#####\n"};
    game.openFile(file);
    game.advance(1s);
    Bookmark::write(game.scene().saves(), {game.await<Picker>().pack(), 1});
    game.openFile(file);
    game.advance(1s);
    EXPECT_EQ(Bookmark::read(game.scene().saves()).index, 1U);
}

TEST(SokobanKeeping, APackWhoseFileWasNeverStoredIsNotListed) {
    Harness game(kit::open<Picker>(sokoban::game()));
    const std::size_t packs = Library(game.scene()).shelf().size();
    game.scene().saves().write({"sokoban.spine.00000000000000ab"},
                               skiff::Json::object({{"title", "Lost"}, {"levels", 9}}));
    EXPECT_EQ(Library(game.scene()).shelf().size(), packs);
}

TEST(SokobanKeeping, ACopyAsksBeforeItReplacesADraftAndANewLevelDropsItsAuthor) {
    Harness game(kit::open<Editor>(sokoban::game()));
    const Workbench& bench = game.scene().shared<Workbench>();
    game.press(Key::Enter);
    const std::string drawn = bench.draft.xsb();
    const auto editACopy = [&](const char* answer) {
        game.scene<Editor>()->go<Editor>(placeOf(yard + "Author: Ann\n"));
        game.tapButton(answer);
        game.await<Editor>();
    };
    editACopy("kit.cancel");
    EXPECT_EQ(bench.draft.xsb(), drawn);
    editACopy("sokoban.replace");
    EXPECT_EQ(bench.author, "Ann");
    game.tapButton("sokoban.thisLevel");
    game.tapButton("sokoban.newLevel");
    EXPECT_EQ(bench.author, "");
    EXPECT_EQ(bench.draft.xsb(), Draft().xsb());
}

TEST(SokobanKeeping, APinchPaintsNothingAndTakesNoStepHoweverLateItsSecondFinger) {
    const auto pinch = [](Harness& game) {
        game.touch({150, 400});
        game.touch({190, 400});
        game.advance(20);
        game.touch({120, 400}, 2);
        game.touch({60, 400}, 2);
        game.lift(2);
        game.touch({260, 400});
        game.lift();
    };
    Harness editor(kit::open<Editor>(sokoban::game()));
    pinch(editor);
    EXPECT_EQ(editor.scene<Editor>()->draft().xsb(), Draft().xsb());
    Harness play(yard);
    pinch(play);
    EXPECT_EQ(play.attempt().moves(), "");
}

TEST(SokobanKeeping, ABannerNeitherMovesNorCoversTheBoard) {
    for (const Vec2 window : {Vec2{320, 568}, {390, 844}, {667, 320}, {1280, 720}}) {
        Harness game("#######\n#     #\n#@$  .#\n#     #\n#     #\n#     #\n#######\n", {.window = window});
        game.walk("R");
        game.advance(1s);
        const Vec2 corner = game.scene<Play>()->onScreen({0, 6});
        game.walk("drU");
        ASSERT_TRUE(game.shows("can never reach a goal"));
        game.advance(1s);
        EXPECT_EQ(game.scene<Play>()->onScreen({0, 6}), corner);
        const Vec2 banner = game.find("banner").toScreen(game.find("banner").size() * Vec2{1, 0});
        EXPECT_TRUE(banner.y > corner.y || banner.x < corner.x) << window.x;
    }
}

TEST(SokobanKeeping, TheSolvedSheetCopiesTheSolutionAndStays) {
    Harness game(yard);
    game.walk("udRRR");
    game.tapButton("sokoban.copySolution");
    EXPECT_EQ(game.clipboard(), "udRRR");
    EXPECT_TRUE(game.findText("Solved!").alive() && game.shows("Copied"));
}

TEST(SokobanKeeping, ALinkWithoutASolutionGetsAParFromTheSolver) {
    Harness game(titleOfALink(), {.parameters = {{"level", writeLinkCode(placeOf(yard).puzzle())}}});
    game.await<Play>();
    game.walk("udRRR");
    EXPECT_TRUE(game.shows("Moves for three stars: 3 or fewer"));
}

TEST(SokobanMerging, KeepsTheFewestMovesTheFewestPushesAndTheLevelsOfBoth) {
    const auto record = [](const char* moves, const char* pushes) {
        return BestSolutions{moves, pushes}.toJson();
    };
    EXPECT_EQ(mergeSave({"sokoban.record.a", record("RRR", "RRR"), 1, record("udlrR", "udlrR")}).value,
              record("RRR", "udlrR"));

    const auto pack = [](const std::string& text) { return skiff::Json::object({{"text", text}}); };
    const kit::Merged both =
        mergeSave({"sokoban.file.drawn", pack(yard), 1, pack("#####\n#@$.#\n#####\n\n" + yard)});
    EXPECT_EQ(readCollection(both.value["text"].text(), "drawn")->puzzles.size(), 2U);
}

} // namespace
} // namespace sokoban
