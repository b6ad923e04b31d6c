#include "fixture.hpp"

#include "minesweeper/rules/board_formats.hpp"
#include "minesweeper/rules/solver/daily.hpp"
#include "minesweeper/scenes/motion.hpp"
#include "minesweeper/scenes/review.hpp"
#include "support/allocations.hpp"

#include <skiff/core/ease.hpp>

#include <filesystem>
#include <set>

namespace mines {
namespace {

TEST(MinesMotion, CellsFlyInFor600MsAfter50ARowAnd10AColumn) {
    EXPECT_EQ(motion::flightTime, 600ms);
    EXPECT_DOUBLE_EQ(motion::flightDelay({3, 2}, {8, 8}).count(), 0.13);
    EXPECT_DOUBLE_EQ(motion::flightDelay({8, 10}, {9, 11}).count(), 0.58);
    EXPECT_FLOAT_EQ(motion::flown(150ms), skiff::Ease(skiff::Ease::ElasticOut, 1, 1)(0.25F));
    EXPECT_EQ(motion::flown(600ms), 1);
}

TEST(MinesMotion, AFlipTakesTwice150Ms) {
    const skiff::Ease ease(skiff::Ease::ElasticInOut, 1, 1);
    EXPECT_EQ(motion::flipScale(0ms), 1);
    EXPECT_FLOAT_EQ(motion::flipScale(60ms), 1 - ease(0.4F));
    EXPECT_EQ(motion::flipScale(150ms), 0);
    EXPECT_NEAR(motion::flipScale(210ms), ease(0.4F), 1e-6);
    EXPECT_EQ(motion::flipScale(300ms), 1);
}

TEST(MinesMotion, DelaysShrinkOnLargeBoards) {
    EXPECT_NEAR(motion::flightDelay({199, 199}, {200, 200}).count(), 0.6, 1e-9);
    EXPECT_NEAR(motion::flipDelay(398, 398).count(), 0.6, 1e-9);
}

TEST(MinesArt, EachNumberHasItsOwnColour) {
    for (const bool dark : {false, true}) {
        std::set<std::tuple<int, int, int>> colours;
        for (const Color colour : paletteFor(dark).numbers) colours.emplace(colour.r, colour.g, colour.b);
        EXPECT_EQ(colours.size(), 8U);
    }
}

TEST_F(MinesPlay, ThePhoneBoardIsCentredWith56PixelCells) {
    open({.window = {640, 1136}}, blank(Preset::Phone));
    EXPECT_NEAR(viewport().cellSize() * play().pixelsPerUnit(), 56, 0.01);
    EXPECT_NEAR(length(at({4, 5}) - play().size() / 2) * play().pixelsPerUnit(), 0, 4);
}

TEST_F(MinesPlay, ATapOnTheMinimapOpensNoCellWhileItFadesOrJustAfter) {
    for (const int late : {0, 5, 12, 28, 45}) {
        open({.window = {375, 667}, .touchScreen = true},
             Match::blank(Preset::Custom, {{100, 60}, 900}, false));
        const skiff::Node map = app->find("mines.minimap");
        ASSERT_TRUE(app->advanceUntil([&] { return map.alpha() == 1; }));
        const Vec2 place = map.toScreen(map.size() / 2);
        ASSERT_TRUE(app->advanceUntil([&] { return map.alpha() < 1; }));
        app->advance(late);
        app->tap(place);
        app->advance(40);
        EXPECT_EQ(game().moves().size(), late == 45 ? 1U : 0U) << late << " ticks after it began to fade";
    }
}

TEST_F(MinesPlay, EveryPresetFitsEveryScreen) {
    for (const Preset preset : {Preset::Phone, Preset::Expert}) {
        open({}, blank(preset));
        for (const Vec2 window : {Vec2{320, 480}, {390, 844}, {844, 390}, {1440, 900}, {3840, 2160}}) {
            app->resize(window);
            app->advance(3);
            // Expert is too large for the smallest screen, and starts zoomed in there.
            if (preset == Preset::Expert && window.x == 320) {
                EXPECT_GE(viewport().cellSize(), 30);
                continue;
            }
            const Rect board = viewport().toScreen(viewport().bounds());
            EXPECT_TRUE(viewport().area().contains(board.position())) << window.x;
            EXPECT_TRUE(viewport().area().contains(board.position() + board.size())) << window.x;
        }
    }
}

TEST_F(MinesPlay, CellsFlyInFromBeyondTheCornerAndTakeClicksMeanwhile) {
    open({}, blank(Preset::Classic));
    const Rect waiting = viewport().toScreen(poseOf({7, 7}).box);
    EXPECT_NEAR(waiting.right(), 0, 0.01);
    EXPECT_NEAR(waiting.bottom(), 0, 0.01);
    app->click(at({7, 7}));
    EXPECT_EQ(game().pictureAt({7, 7}), Picture::Empty);
    EXPECT_EQ(poseOf({7, 7}).picture, Picture::Closed);
    app->advance(150ms);
    EXPECT_EQ(poseOf({7, 7}).picture, Picture::Empty);
    app->advance(1s);
    EXPECT_EQ(poseOf({7, 7}).box, viewport().boxOf({7, 7}));
}

TEST_F(MinesPlay, ReducedMotionShowsEveryChangeAtOnce) {
    openSmallBoard({.reducedMotion = true});
    EXPECT_EQ(poseOf({1, 3}).picture, Picture::Empty);
    EXPECT_EQ(poseOf({1, 3}).box, viewport().boxOf({1, 3}));
}

TEST_F(MinesPlay, TheMouseFlagsChordsAndWins) {
    openSmallBoard();
    app->click(at({3, 0}), MouseButton::Right);
    EXPECT_TRUE(shows("003"));
    app->click(at({3, 1}), MouseButton::Middle);
    EXPECT_EQ(game().coverAt({3, 1}), Cover::Closed);
    app->click(at({2, 0}), MouseButton::Middle);
    EXPECT_EQ(picturesOf(game()), (Rows{"001F##", "0022##", "002###", "002###"}));
    clickEverySafeCell();
    EXPECT_TRUE(showsSoon("Cleared!"));
    EXPECT_EQ(Progress(app->scene()).record(Preset::Beginner).streak, 1);
    EXPECT_GT(Progress(app->scene()).record(Preset::Beginner).bestSeconds, 0);
}

TEST_F(MinesPlay, KeysAndAGamepadMoveDigAndFlag) {
    open({}, Match::on(Preset::Beginner, smallBoard()));
    for (const Key key : {Key::Space, Key::Left, Key::Right, Key::D, Key::Right, Key::F}) app->press(key);
    for (const Pad button : {Pad::Down, Pad::South, Pad::Down, Pad::West}) app->press(button);
    EXPECT_EQ(picturesOf(game()), (Rows{"001F##", "0022##", "002F##", "002###"}));
    EXPECT_TRUE(marks().cursorShown);
}

TEST_F(MinesPlay, ALongPressOrTheSwitchSetsAFlag) {
    openSmallBoard();
    app->touch(at({3, 0}));
    app->advance(500ms);
    EXPECT_EQ(marks().finger.kind, Marks::Finger::Flagging);
    app->lift();
    press("mines.digMode");
    app->tap(at({3, 2}));
    app->touch(at({3, 1}));
    app->advance(500ms);
    app->lift();
    EXPECT_EQ(picturesOf(game()), (Rows{"001F##", "0022##", "002F##", "002###"}));
}

TEST_F(MinesPlay, APinchZoomsAndADragPansButNeitherIsATap) {
    open({.window = {390, 844}, .touchScreen = true}, blank(Preset::Expert));
    EXPECT_EQ(viewport().places(), (Vec2i{16, 30}));
    const float fitted = viewport().cellSize();
    app->touch({170, 400}, 1);
    app->touch({220, 400}, 2);
    app->touch({290, 400}, 2);
    app->lift(1);
    app->lift(2);
    EXPECT_GT(viewport().cellSize(), 1.5F * fitted);
    const Vec2 before = at({0, 0});
    app->touch({200, 400});
    app->touch({200, 460});
    app->lift();
    EXPECT_GT(at({0, 0}).y, before.y + 30);
    app->advance(1s);
    EXPECT_EQ(match().clicks, 0);
}

TEST_F(MinesPlay, TheClockRunsFromTheFirstCellAndStopsInAPause) {
    open({}, blank(Preset::Expert));
    app->advance(1s);
    EXPECT_EQ(match().ticks, 0);
    app->click(at({15, 8}));
    app->advance(2s);
    EXPECT_TRUE(shows("002"));
    const Match& running = match();
    app->loseFocus();
    app->advance(2);
    const int paused = running.ticks;
    app->advance(2s);
    EXPECT_EQ(running.ticks, paused);
}

TEST_F(MinesPlay, AHintExplainsThenPlaysAndSetsNoRecord) {
    openSmallBoard();
    EXPECT_FALSE(match().assisted);
    press("mines.hint");
    EXPECT_TRUE(shows("The circled 2 already touches all its mines"));
    const Vec2i hinted = marks().hint.value_or(Hint{}).cell;
    press("mines.hint");
    EXPECT_EQ(game().coverAt(hinted), Cover::Open);
    clickEverySafeCell();
    EXPECT_TRUE(showsSoon("assisted"));
    EXPECT_EQ(Progress(app->scene()).record(Preset::Beginner).bestSeconds, 0);
}

TEST_F(MinesPlay, HintsAloneClearANoGuessExpertBoard) {
    open({}, blank(Preset::Expert));
    app->press(Key::Space);
    for (int presses = 0; presses < 2000 && game().status() == Status::Playing; ++presses) {
        app->press(Key::H);
        ASSERT_LT(marks().hint.value_or(Hint{Reason::Full}).reason, Reason::Guess);
    }
    EXPECT_EQ(game().status(), Status::Won);
}

TEST_F(MinesPlay, TheOddsFollowEachMove) {
    openSmallBoard();
    EXPECT_FALSE(shows("Chance of a mine"));
    press("mines.odds");
    EXPECT_TRUE(match().assisted && shows("Chance of a mine"));
    EXPECT_EQ(Rows{skiff::concat(marks().chances[{3, 0}], ' ', marks().chances[{3, 1}], ' ',
                                 marks().chances[{5, 0}])},
              Rows{"100 0 13"});
    app->click(at({3, 1}));
    EXPECT_EQ((marks().chances[{5, 0}]), 20);
}

TEST_F(MinesPlay, ALossNamesTheSafeMoveAndCanBeSteppedThrough) {
    openSmallBoard();
    app->click(at({5, 2}));
    app->click(at({3, 0}), MouseButton::Right);
    EXPECT_EQ(game().moves().size(), 2U);
    EXPECT_TRUE(showsSoon("There was a safe move at row 2, column 4."));
    app->advance(1s);
    app->tap(app->findText("Review"));
    ASSERT_TRUE(showsSoon("You played row 3, column 6. That hit a mine."));
    EXPECT_TRUE(shows("The cell at row 2, column 4 was sure to be safe."));
    EXPECT_FALSE(shows("this cell"));
    EXPECT_EQ(app->scene<Review>()->table().marks().cursor, (Vec2i{5, 2}));
    app->advance(1s);
    app->press(Key::Left);
    EXPECT_EQ(picturesOf(app->scene<Review>()->game())[0], "######");
    press("mines.nextMove");
    EXPECT_EQ(picturesOf(app->scene<Review>()->game())[0], "001###");
}

TEST_F(MinesPlay, UndoTakesBackALossButNotItsRecord) {
    openSmallBoard();
    app->click(at({5, 2}));
    app->press(Key::U);
    EXPECT_TRUE(match().underWay() && match().assisted);
    clickEverySafeCell();
    EXPECT_EQ(Progress(play()).record(Preset::Beginner), (PresetStats{.played = 1}));
}

TEST_F(MinesPlay, AGameResumesAfterARestart) {
    const std::string data = testing::TempDir() + "skiff-mines-resume";
    std::filesystem::remove_all(data);
    open({.saves = data}, blank(Preset::Expert));
    app->click(at({15, 8}));
    app->advance(1s);
    app->click(at({0, 0}), MouseButton::Right);
    const Match before = match();
    open({.saves = data, .seed = 2});
    EXPECT_EQ(picturesOf(game()), picturesOf(before.game));
    EXPECT_EQ(game().layout(), before.game.layout());
    EXPECT_NEAR(match().ticks, before.ticks, 5);
}

TEST_F(MinesPlay, AnotherPresetLeavesTheFirstToBeContinued) {
    openSmallBoard();
    press("mines.boards");
    press("daily");
    EXPECT_EQ(match().board(), dailyBoard(match().day));
    EXPECT_EQ(marks().start, match().start);
    press("mines.boards");
    press("beginner");
    EXPECT_EQ(picturesOf(game())[0], "001###");
}

TEST_F(MinesPlay, ALinkOrFileCarriesTheBoardToAnotherPlayer) {
    openSmallBoard();
    clickEverySafeCell();
    ASSERT_TRUE(showsSoon("Cleared!"));
    app->advance(1s);
    press("kit.share");
    press("mines.copyLink");
    press("mines.saveFile");
    const std::string link = app->clipboard();
    const skiff::File file = app->savedFile();

    open({.parameters = {{"board", skiff::System::parameterIn(link, "board")}}});
    EXPECT_EQ(match().board(), smallBoard());
    app->click(at({3, 0}));
    EXPECT_TRUE(game().moves().empty() && shows("Start at the marked cell"));
    open({});
    app->openFile(file);
    EXPECT_EQ(game().layout(), smallBoard().layout);
    app->paste(link);
    EXPECT_EQ(match().board(), smallBoard());
}

TEST_F(MinesPlay, ADamagedLinkOrFileIsExplainedAndTheGameGoesOn) {
    openSmallBoard();
    app->paste("?board=AQUDBAIREKm2");
    EXPECT_TRUE(shows("It is damaged or cut short"));
    app->press(Key::Enter);
    app->openFile({"a.mbf", "\2\2"});
    app->advance(30);
    EXPECT_TRUE(shows("It holds no Minesweeper board"));
    EXPECT_FALSE(shows("a.mbf: not an .mbf board"));
    press("kit.details");
    EXPECT_TRUE(shows("a.mbf: not an .mbf board"));
    press("kit.ok");
    EXPECT_EQ(match().board(), smallBoard());
}

TEST_F(MinesPlay, ABoardTooDenseForLogicIsOfferedAsAnOrdinaryOne) {
    open({}, Match::blank(Preset::Custom, {{9, 9}, 75}, true));
    const Match& asked = match();
    app->click(at({4, 4}));
    ASSERT_TRUE(showsSoon("Too many mines"));
    EXPECT_FALSE(asked.game.laid());
    app->advance(1s);
    press("mines.ordinary");
    EXPECT_FALSE(match().noGuess);
    EXPECT_EQ(game().coverAt({4, 4}), Cover::Open);
}

TEST_F(MinesPlay, TheCustomFormRefusesAnImpossibleSizeAndDealsTheLargest) {
    open({.window = {800, 1000}});
    Progress(play()).setCustomShape({{20, 200}, 1});
    press("mines.boards");
    const auto tryWidthEndingIn = [&](std::string_view digit) {
        press("mines.preset.custom");
        press("mines.width");
        app->type(digit);
        press("kit.play");
    };
    tryWidthEndingIn("1");
    EXPECT_TRUE(shows("go from 1 to 200"));
    press("kit.close");
    tryWidthEndingIn("0");
    ASSERT_NE(app->scene<Play>(), nullptr);
    EXPECT_EQ(toString(game().shape()), "200x200/1");
    app->click(at({100, 100}));
    // A mine one step from the edge shields up to three cells from the flood.
    EXPECT_LE(game().cellsLeft(), 3);
}

TEST_F(MinesPlay, AMatchThatAnImportMovedOnIsFollowedNotOverwritten) {
    openSmallBoard();
    app->click(at({3, 1}));
    const std::string exported = play().saves().exportAll();
    openSmallBoard();
    ASSERT_TRUE(play().saves().importAll(exported));
    app->advance(2);
    EXPECT_EQ(game().coverAt({3, 1}), Cover::Open);
}

TEST_F(MinesPlay, ASteadyFrameAllocatesNothing) {
    open({.drawing = true}, blank(Preset::Expert));
    for (const Key key : {Key::Space, Key::O, Key::H}) {
        app->press(key);
        app->advance(2s);
    }
    ASSERT_TRUE(marks().hint && marks().chances.contains({0, 0}));
    const auto runASecond = [&] {
        for (int frame = 0; frame < 6; ++frame) {
            app->advance(10);
            app->draw();
        }
    };
    app->advance(10s);
    runASecond();
    const long before = skiff::test::allocations;
    runASecond();
    EXPECT_EQ(skiff::test::allocations - before, 0);
}

} // namespace
} // namespace mines
