// Nothing is thrown away without a question, and nothing covers the board.

#include "fixture.hpp"

#include "kit/title_screen.hpp"
#include "minesweeper/rules/board_formats.hpp"
#include "minesweeper/rules/solver/daily.hpp"
#include "minesweeper/scenes/merging.hpp"
#include "minesweeper/scenes/review.hpp"
#include "support/scratch_folder.hpp"

namespace mines {
namespace {

using MinesKeeping = MinesPlay;

Match begunOn(Preset preset, const Board& board) {
    Match match = Match::on(preset, board);
    match.click({Move::Dig, board.start});
    return match;
}

TEST_F(MinesKeeping, TheCurrentBoardUnderBoardsGoesOnWithItsGame) {
    openSmallBoard();
    press("mines.boards");
    EXPECT_TRUE(shows("Continue"));
    press("beginner");
    EXPECT_TRUE(match().underWay());
    EXPECT_EQ(Progress(play()).record(Preset::Beginner).played, 0);
}

TEST_F(MinesKeeping, ANewGameAsksFirstAndOnlyAYesCountsALoss) {
    openSmallBoard();
    for (const Key key : {Key::N, Key::N, Key::Space}) app->press(key);
    EXPECT_TRUE(match().underWay());
    EXPECT_EQ(Progress(play()).record(Preset::Beginner).played, 0);
    press("kit.newGame");
    EXPECT_TRUE(shows("That counts as a loss."));
    press("mines.giveUp");
    EXPECT_FALSE(match().inHand());
    EXPECT_EQ(Progress(play()).record(Preset::Beginner).played, 1);
}

TEST_F(MinesKeeping, AnotherSharedOrCustomBoardAsksBeforeItEndsOneThatIsPutAside) {
    open({.window = {800, 1000}}, blank(Preset::Beginner));
    const Progress progress(play());
    for (const Preset preset : {Preset::Shared, Preset::Custom})
        progress.store(begunOn(preset, smallBoard()));
    app->paste(writeBoardCode(dailyBoard(20250101)));
    app->advance(30);
    press("kit.cancel");
    for (const char* button : {"mines.boards", "mines.preset.custom", "kit.play", "kit.cancel"})
        press(button);
    for (const Preset preset : {Preset::Shared, Preset::Custom})
        EXPECT_EQ(progress.unfinished(preset).value().board(), smallBoard());
}

TEST_F(MinesKeeping, AFinishedSharedBoardLeadsBackToTheBeginnerGameInHand) {
    openSmallBoard();
    EXPECT_TRUE(Progress(play()).resume(Preset::Shared).underWay());
}

TEST_F(MinesKeeping, YesterdaysDailyBoardCanBeFinishedAndTodaysAsksToEndIt) {
    open({.window = {800, 1000}}, blank(Preset::Beginner));
    Match yesterdays = begunOn(Preset::Daily, dailyBoard(20241231));
    yesterdays.day = 20241231;
    Progress(play()).store(yesterdays);
    for (const char* button : {"mines.boards", "continue.daily"}) press(button);
    EXPECT_TRUE(match().day == 20241231 && match().underWay());
    for (const char* button : {"mines.boards", "daily", "mines.giveUp"}) press(button);
    EXPECT_EQ(match().day, 20250101);
    EXPECT_FALSE(match().assisted);
}

TEST_F(MinesKeeping, AfterAReloadTheTitleSaysContinueAndFlagModeIsAsItWas) {
    const ScratchFolder saves;
    openSmallBoard({.saves = saves.path});
    press("mines.digMode");
    app.reset();
    app = std::make_unique<skiff::TestGame>(kit::config(), kit::open<kit::TitleScreen>(mines::game()),
                                            TestOptions{.assets = GAME_ASSETS, .saves = saves.path});
    EXPECT_TRUE(showsSoon("Continue"));
    press("kit.play");
    app->click(at({3, 0}));
    EXPECT_EQ(game().coverAt({3, 0}), Cover::Flag);
    app.reset();
}

TEST_F(MinesKeeping, OpeningShareIsNoHelpButTakingTheLinkIs) {
    openSmallBoard();
    const Match& shared = match();
    for (const char* button : {"kit.pause", "kit.share"}) press(button);
    EXPECT_TRUE(shows("marks this game as assisted"));
    EXPECT_FALSE(shared.assisted);
    press("mines.copyLink");
    EXPECT_TRUE(shared.assisted && shows("Copied"));
}

TEST_F(MinesKeeping, SlowMotionSetsNoBestTime) {
    openSmallBoard();
    for (const Key key : {Key::F9, Key::F4, Key::F9}) app->press(key);
    clickEverySafeCell();
    EXPECT_EQ(Progress(play()).record(Preset::Beginner), (PresetStats{.played = 1, .won = 1}));
}

TEST_F(MinesKeeping, RecordsAreOneTapFromTheResultsAndThePause) {
    openSmallBoard();
    for (const char* button : {"kit.pause", "kit.records"}) press(button);
    EXPECT_TRUE(shows("Finish a game"));
    for (const char* button : {"kit.close", "kit.resume"}) press(button);
    clickEverySafeCell();
    app->advance(2s);
    press("kit.records");
    EXPECT_TRUE(shows("Best streak"));
}

TEST_F(MinesKeeping, ATipCoversNeitherTheBoardNorTheHint) {
    for (const Vec2 window : {Vec2{320, 568}, {375, 667}, {667, 320}, {1280, 720}}) {
        open({.window = window}, blank(Preset::Expert));
        app->press(Key::Space);
        app->advance(2s);
        app->press(Key::H);
        ASSERT_TRUE(app->advanceUntil([&] { return marks().hint.has_value(); }));
        app->advance(2);
        const skiff::Widget tip = play().ui().toast("Tap to open a cell. Hold to set a flag.");
        app->advance(30);
        const Rect covered = Rect::at(tip.toScreen({}), tip.size()).grown(-8);
        const Rect board = intersection(viewport().area(), viewport().toScreen(viewport().bounds()));
        EXPECT_FALSE(overlap(covered, board)) << window.x;
        EXPECT_FALSE(covered.contains(app->findText("circled").toScreen({}))) << window.x;
    }
}

class MinesCard : public MinesPlay {
protected:
    void openExpert(Vec2 window, const std::string& language = "en") {
        open({.window = window, .language = language}, blank(Preset::Expert));
        app->press(Key::Space);
        ASSERT_TRUE(app->advanceUntil([&] { return match().underWay(); }));
        app->advance(10s);
    }
    void askForHint() {
        app->press(Key::H);
        ASSERT_TRUE(app->advanceUntil([&] { return marks().hint.has_value(); }));
        app->advance(1s);
    }
    Rect board() const { return viewport().toScreen(viewport().bounds()); }
    static Rect boxOf(skiff::Node node) { return Rect::at(node.toScreen({}), node.size()); }
    Rect card() const { return boxOf(app->find("mines.card")); }
};

TEST_F(MinesCard, TheWholeBoardStaysInViewBesideEachHint) {
    for (const Vec2 window : {Vec2{320, 568}, {390, 844}, {667, 320}, {1440, 900}}) {
        for (const char* language : {"en", "ru", "ar"}) {
            SCOPED_TRACE(skiff::concat(window.x, ' ', language));
            openExpert(window, language);
            for (int hints = 0; hints < 4; ++hints) {
                askForHint();
                const Rect area = play().ui().freeArea();
                EXPECT_EQ(intersection(card(), area), card());
                EXPECT_FALSE(overlap(card(), board()));
                EXPECT_TRUE(viewport().view().showsAll());
                app->press(Key::H);
            }
        }
    }
}

TEST_F(MinesCard, TheBoardStaysPutAfterTheMoveUntilThePlayerEnlargesIt) {
    openExpert({390, 844});
    const Rect whole = board();
    askForHint();
    const Rect smaller = board();
    EXPECT_LT(smaller.height, whole.height - 40);
    app->press(Key::H);
    app->advance(3s);
    EXPECT_FALSE(app->find("mines.card").alive());
    EXPECT_EQ(board(), smaller);
    EXPECT_FALSE(overlap(boxOf(app->find("mines.enlarge")), board()));
    press("mines.enlarge");
    app->advance(1s);
    EXPECT_EQ(board(), whole);
    EXPECT_FALSE(shows("Enlarge"));
}

TEST_F(MinesCard, TheRestingPlaceIsKnownAsTheGlideBegins) {
    openExpert({390, 844});
    app->press(Key::H);
    ASSERT_TRUE(app->advanceUntil([&] { return marks().hint.has_value(); }));
    const Rect foretold = viewport().restingPlace();
    EXPECT_GT(board().height, foretold.height + 20);
    app->advance(1s);
    EXPECT_LT(distance(board().position(), foretold.position()), 0.1F);
    EXPECT_LT(distance(board().size(), foretold.size()), 0.1F);
}

TEST_F(MinesCard, ABoardWithRoomToSpareDoesNotMove) {
    openSmallBoard({.window = {390, 844}});
    app->advance(10s);
    const Rect before = board();
    askForHint();
    EXPECT_EQ(board(), before);
    EXPECT_FALSE(overlap(card(), board()));
}

TEST_F(MinesCard, TheLastRowOfAZoomedBoardCanBeDraggedClearOfIt) {
    openExpert({390, 844});
    viewport().view().zoomTo(1);
    askForHint();
    EXPECT_FALSE(overlap(card(), viewport().toScreen(viewport().boxOf(marks().hint.value_or(Hint{}).cell))));
    viewport().view().centerOn({0, viewport().bounds().bottom()});
    app->advance(1s);
    EXPECT_LT(board().bottom(), card().y);
}

TEST_F(MinesCard, TheReviewCoversNoCellEither) {
    for (const Vec2 window : {Vec2{320, 568}, {390, 844}, {667, 320}}) {
        openExpert(window, "ru");
        for (int presses = 0; presses < 12; ++presses) {
            app->press(Key::H);
            app->advance(5);
        }
        app->scene<Play>()->go<Review>(match());
        app->advance(1s);
        for (int step = 0; step < 6; ++step) {
            app->press(Key::Right);
            app->advance(1s);
            const Viewport& shown = app->scene<Review>()->table().viewport();
            const Rect seen = shown.toScreen(intersection(shown.view().visible(), shown.bounds()));
            EXPECT_FALSE(overlap(card(), seen)) << window.x;
        }
    }
}

TEST(MinesMerging, EachFigureIsTheBetterOfTheTwo) {
    skiff::SaveDifference save{"minesweeper.records"};
    writeRecord(save.present, Preset::Expert, {9, 4, 1, 3, 80, 150, 1.9, 0.5, 0});
    writeRecord(save.incoming, Preset::Expert, {5, 5, 5, 5, 95, 170, 1.8, 0.7, 0});
    writeRecord(save.incoming, Preset::Beginner, {1, 1, 1, 1, 7, 12, 1.7, 0.9, 0});
    const kit::Merged merged = mergeSave(save);
    EXPECT_EQ(readRecord(merged.value, Preset::Expert), (PresetStats{9, 5, 1, 5, 80, 150, 1.9, 0.7, 0}));
    EXPECT_EQ(readRecord(merged.value, Preset::Beginner).bestSeconds, 7);
    EXPECT_EQ(merged.count, 2);
}

TEST(MinesMerging, AGameInHandGivesWayOnlyToItselfFurtherOn) {
    const auto merged = [](const Match& own, const Match& other) {
        return mergeSave({"minesweeper.match.beginner", toJson(own), 1, toJson(other)}).value;
    };
    const Match own = begunOn(Preset::Beginner, smallBoard());
    const Match other = begunOn(Preset::Beginner, dailyBoard(20250101));
    Match further = own;
    further.click({Move::Flag, {3, 0}});
    EXPECT_EQ(merged(own, other), toJson(own));
    EXPECT_EQ(merged(own, further), toJson(further));
    EXPECT_EQ(merged(further, own), toJson(further));
    EXPECT_EQ(merged(blank(Preset::Beginner), other), toJson(other));
}

} // namespace
} // namespace mines
