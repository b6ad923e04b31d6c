#include "harness.hpp"

#include "kit/title_screen.hpp"
#include "sokoban/scenes/watch.hpp"
#include "support/allocations.hpp"

#include <unistd.h>

#include <filesystem>

namespace sokoban {
namespace {

const std::string hangar = "100#|#@$.95-#|97(#98-#|)100#\n";

TEST(SokobanPlay, SpaceStartsFromTheTitleAndRestartsTheLevel) {
    Harness game(kit::open<kit::TitleScreen>(sokoban::game()));
    game.press(Key::Space);
    EXPECT_EQ(game.await<Play>().place().puzzle().number, 1);
    game.walk(game.scene<Play>()->place().puzzle().shortestSolution().substr(0, 1));
    game.press(Key::Space);
    EXPECT_EQ(game.attempt().moves(), "");
    game.press(Key::Z);
    EXPECT_EQ(game.attempt().moves().size(), 1U);
}

TEST(SokobanPlay, MovesFasterThanTheAnimationAreAllMadeAndShown) {
    Harness game(yard);
    game.walk("urrrrddlllluR");
    EXPECT_EQ(game.attempt().moves(), "urrrrddlllluR");
    game.advance(1s);
    EXPECT_EQ(skiff::toCell(game.find("keeper").position() / squareSide), (Vec2i{2, 2}));
}

TEST(SokobanPlay, AHeldKeyRepeatsAndAGamepadSteers) {
    Harness game(yard);
    game.press(skiff::Pad::Up);
    game.hold(Key::D);
    game.advance(1s);
    EXPECT_EQ(game.attempt().moves(), "urrrr");
}

TEST(SokobanPlay, ASwipeIsOneStepHoweverLong) {
    Harness game(yard);
    for (int x = 60; x < 340; x += 20) game.touch({static_cast<float>(x), 300});
    game.lift();
    EXPECT_EQ(game.attempt().moves(), "R");
}

TEST(SokobanPlay, TapsWalkAndSendACrateAndUndoAsOneStep) {
    Harness game(yard);
    game.tapSquare({4, 1});
    EXPECT_EQ(game.attempt().level().player(), (Vec2i{4, 1}));
    game.tapSquare({2, 2});
    game.tapSquare({4, 2});
    EXPECT_TRUE(game.attempt().level().hasBox({4, 2}));
    game.tapButton("kit.undo");
    EXPECT_EQ(game.attempt().level().player(), (Vec2i{4, 1}));
    game.tapButton("kit.redo");
    EXPECT_EQ(game.attempt().pushes(), 2);
}

TEST(SokobanPlay, TheCursorSendsACrateByKeyboard) {
    Harness game(yard);
    game.hold(Key::ShiftLeft);
    game.walk("r");
    game.press(Key::Enter);
    game.walk("rrr");
    game.press(Key::Enter);
    EXPECT_TRUE(game.shows("Solved!"));
}

TEST(SokobanPlay, PositionsAndRecordsSurviveARestartAndAnotherFile) {
    const std::string data = testing::TempDir() + "sokoban-" + std::to_string(getpid());
    Harness(yard, {.saves = data}).walk("udR");
    {
        Harness game("Another title\n\n" + yard, {.saves = data});
        EXPECT_EQ(game.attempt().moves(), "udR");
        game.walk("RR");
    }
    {
        Harness game(yard, {.saves = data});
        EXPECT_EQ(game.attempt().moves(), "");
        game.tapButton("sokoban.thisLevel");
        EXPECT_TRUE(game.shows("Fewest moves: 5. Fewest pushes: 3."));
    }
    std::filesystem::remove_all(data);
}

TEST(SokobanPlay, AFatalPushIsWarnedOfAndCanBeTakenBack) {
    Harness game(yard);
    game.walk("urDr");
    ASSERT_TRUE(game.shows("can never reach a goal"));
    game.tapButton("banner.button");
    EXPECT_EQ(game.attempt().moves(), "ur");
    EXPECT_FALSE(game.findText("can never").alive());
}

TEST(SokobanPlay, HintsShowAPushAndMakeItOrSayHowFarToUndo) {
    Harness game(yard);
    game.walk("urDrr");
    game.press(Key::H);
    ASSERT_TRUE(game.shows("Unsolvable: undo 3 moves."));
    game.tapButton("banner.button");
    game.press(Key::H);
    ASSERT_TRUE(game.shows("Push this crate"));
    game.walk("r");
    game.press(Key::H);
    EXPECT_TRUE(game.shows("Solved!"));
}

TEST(SokobanPlay, MovesAreCopiedAndPastedAsLurd) {
    Harness game(yard);
    game.walk("udR");
    game.hold(Key::ControlLeft);
    game.press(Key::C);
    game.hold(Key::ControlLeft, 0);
    EXPECT_EQ(game.clipboard(), "udR");
    game.paste("1r\n");
    EXPECT_EQ(game.attempt().moves(), "R");
    game.paste("uu");
    EXPECT_TRUE(game.shows("Move 2 is blocked."));
}

TEST(SokobanPlay, PastedMovesGoOnFromHereIfThatSolvesTheLevel) {
    Harness game(yard);
    game.walk("udR");
    game.paste("2r");
    EXPECT_EQ(game.attempt().moves(), "udRRR");
}

TEST(SokobanPlay, WatchingASolutionLeavesThePositionAndSetsNoRecord) {
    Harness game(yard);
    game.walk("u");
    game.tapButton("sokoban.thisLevel");
    game.tapButton("sokoban.watch");
    const Watch& watch = game.await<Watch>();
    EXPECT_TRUE(game.advanceUntil([&] { return watch.attempt().complete(); }));
    game.press(Key::Escape);
    EXPECT_EQ(game.attempt().moves(), "u");
    EXPECT_FALSE(Progress(game.scene().saves(), game.attempt().start()).record().solved());
}

TEST(SokobanPlay, TheLargestLevelFollowsTheKeeperAndCanBeSeenWhole) {
    Harness game(hangar, {.window = {320, 480}});
    const Play& play = *game.scene<Play>();
    const Rect screen = Rect::at({}, play.size());
    game.paste("97d97r");
    game.advance(2s);
    EXPECT_TRUE(screen.contains(play.onScreen({98, 98})));
    EXPECT_FALSE(screen.contains(play.onScreen({0, 0})));
    game.tapButton("sokoban.overview");
    game.advance(2s);
    EXPECT_TRUE(screen.contains(play.onScreen({0, 0})) && screen.contains(play.onScreen({99, 99})));
}

TEST(SokobanPlay, SteadyFramesAllocateNothing) {
    Harness game(yard);
    const auto framesThatAllocate = [&](int frames) {
        std::size_t count = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const long before = skiff::test::allocations;
            game.advance();
            game.draw();
            count += skiff::test::allocations > before ? 1 : 0;
        }
        return count;
    };
    for (const Vec2i square : {Vec2i{2, 2}, Vec2i{4, 2}, Vec2i{4, 2}}) game.tapSquare(square);
    framesThatAllocate(120);
    EXPECT_EQ(framesThatAllocate(60), 0U);

    const std::size_t before = game.attempt().moves().size();
    game.tapSquare({2, 2});
    const std::size_t steps = game.attempt().moves().size() - before;
    ASSERT_EQ(steps, 6U);
    framesThatAllocate(2);
    EXPECT_EQ(framesThatAllocate(120), 0U);
}

TEST(SokobanPlay, AStillBoardDrawsNoFrames) {
    Harness game(yard);
    game.walk("R");
    game.advance(15s);
    game.draw();
    game.advance();
    EXPECT_FALSE(game.draw().changed);
}

} // namespace
} // namespace sokoban
