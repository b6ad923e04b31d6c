// Presses that were meant for something else, and things that would get in their way.

#include "sandbox.hpp"

namespace skiff::test {
namespace {

TEST(Accidents, TheSecondTapOfADoubleTapDoesNotReachWhatADialogCovered) {
    Sandbox game;
    const Panel dialog = game.ui().dialog("Paused");
    const Widget resume = dialog.button("Resume", [dialog] { dialog.destroy(); });
    game.advance(30);
    const Vec2 place = areaOf(resume).center();
    game.tap(place);
    game.advance(8);
    game.tap(place + Vec2{6, 4});
    EXPECT_EQ(game.blank().taps, 0);
    game.tap(place + Vec2{80, 0});
    EXPECT_EQ(game.blank().taps, 1);
}

TEST(Accidents, NorWhatAnOverlayCoveredButALaterTapDoes) {
    class Closes final : public Scene {
        void create() override {
            onTap([this] { close(); });
        }
    };
    Sandbox game;
    const Blank& below = game.blank();
    game.scene().overlay<Closes>();
    game.advance(2);
    game.click({50, 50});
    game.click({50, 50});
    EXPECT_EQ(below.taps, 0);
    game.advance(30);
    game.click({50, 50});
    game.click({50, 50});
    EXPECT_EQ(below.taps, 2);
}

TEST(Accidents, APressThatBeganBeforeADialogOpenedBelongsToNeither) {
    Sandbox game;
    game.touch({20, 20});
    const Panel dialog = game.ui().dialog("Results");
    game.advance(2);
    game.lift();
    EXPECT_EQ(game.blank().taps, 0);
    EXPECT_TRUE(dialog.alive());
}

TEST(Accidents, TheKeyThatClosesAnOverlayIsNotHeldInTheSceneBelow) {
    class Pause final : public Scene {
        void create() override {
            use<Ui>().dialog("Paused").button("Resume", [this] { close(); });
        }
    };
    Sandbox game;
    game.scene().overlay<Pause>();
    game.advance(2);
    game.hold(Key::D);
    game.hold(Key::Space);
    game.advance(2);
    ASSERT_NE(game.scene<Blank>(), nullptr);
    EXPECT_FALSE(game.scene().input().down(Key::Space));
    EXPECT_TRUE(game.scene().input().down(Key::D));
}

TEST(Accidents, TheHostsEditorFollowsItsFieldWhenTheDialogMoves) {
    Sandbox game(TestOptions{.window = {375, 667}});
    const Panel dialog = game.ui().dialog("Size");
    const TextField width = dialog.textField("Width", {});
    game.advance(30);
    const Rect before = areaOf(width);
    game.tap(width);
    game.advance(30);
    ASSERT_LT(areaOf(width).y, before.y - 100);
    EXPECT_TRUE(inside(game.seen().textEntry.area, areaOf(width)));
    game.type("12");
    game.resize({300, 667});
    EXPECT_TRUE(inside(game.seen().textEntry.area, areaOf(width)));
    EXPECT_EQ(game.seen().textEntry.text, "12");
}

TEST(Accidents, ToastsAndTooltipsKeepOffAnAreaThatIsToBeClear) {
    Sandbox game;
    game.ui().bar(Edge::Top).button("Pause", {});
    const Widget hint = game.ui().bar(Edge::Bottom).button("Hint", {}, {.hideText = true});
    const Rect board = game.ui().freeArea();
    game.ui().keepClear(board);
    const Widget toast = game.ui().toast("Hold to set a flag");
    game.moveMouse(areaOf(hint).center());
    game.advance(1s);
    EXPECT_FALSE(overlap(areaOf(toast), board));
    const Text tooltip = game.findText("Hint");
    ASSERT_TRUE(tooltip.alive());
    EXPECT_GT(tooltip.toScreen({}).y, board.bottom() + 10);
}

TEST(Accidents, AToastOverTheTopBarLeavesItsFirstButtonFree) {
    for (const float width : {320.0F, 390.0F}) {
        Sandbox game;
        game.resize({width, 600});
        const Panel bar = game.ui().bar(Edge::Top, {.padding = 8, .align = {0, 0.5F}});
        const Widget pause = bar.button("P", {}, {.size = {48, 48}});
        const Rect board = game.ui().freeArea();
        game.ui().keepClear(board);
        const Widget toast =
            game.ui().toast("Steer the sight with the arrow keys or a stick, and pop with Space.");
        game.advance(1s);
        EXPECT_FALSE(overlap(areaOf(toast), areaOf(pause))) << width;
        EXPECT_FALSE(overlap(areaOf(toast), board)) << width;
    }
}

TEST(Accidents, AToastMovesBesideAnAreaThatGrowsUnderIt) {
    Sandbox game;
    game.resize({800, 400});
    const Widget toast = game.ui().toast("Catch the pearl");
    game.advance(1s);
    const Rect field{250, 0, 300, 400};
    ASSERT_TRUE(overlap(areaOf(toast), field));
    game.ui().keepClear(field);
    game.advance(3);
    EXPECT_FALSE(overlap(areaOf(toast), field));
}

TEST(Accidents, ALabelShrinksALittleSoonerThanBreakAWord) {
    Sandbox game;
    const Widget wide = game.ui().row().label("Minesweeper");
    game.advance();
    const Vec2 whole = wide.size();
    wide.destroy();
    game.ui().column({.size = {whole.x * 0.8F, 0}}).label("Minesweeper");
    game.advance();
    const Text text = game.findText("Minesweeper");
    EXPECT_LE(text.size().x, whole.x * 0.8F);
    EXPECT_LE(text.size().y, whole.y);
}

} // namespace
} // namespace skiff::test
