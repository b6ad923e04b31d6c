#include "support/scenes.hpp"

#include <skiff/nodes/pan_zoom.hpp>

namespace skiff {
namespace {

/// A world of 2000 x 2000 on a screen of 400 x 400, with a bar of 40 along its top.
class PanZoomView : public testing::Test {
protected:
    void open(PanZoomOptions options = {}, Rect bounds = {0, 0, 2000, 2000}) {
        options.opensCloseBelow = 0.5F;
        view.emplace(game.scene(), camera, options);
        view->frame(bounds, {0, 40, 400, 360});
        view->onGesture([this](const ViewGesture& gesture) {
            constexpr std::array names{"press", "hold", "tap", "long", "stroke", "end", "cancel"};
            log += concat(log.empty() ? "" : " ", names[gesture.kind]);
            last = gesture;
        });
        game.advance();
    }

    void drag(Vec2 from, Vec2 to) {
        for (int step = 0; step <= 8; ++step) game.touch(lerp(from, to, static_cast<float>(step) / 8));
    }

    /// What the game has been told since the last call, once all has settled.
    std::string heard() {
        game.advance(3s);
        return std::exchange(log, {});
    }

    TestGame game{testConfig({400, 400}), makeScene<HookScene>(Hooks{})};
    Camera camera = game.scene().camera();
    std::optional<PanZoom> view;
    std::string log;
    ViewGesture last;
};

TEST_F(PanZoomView, FitsASmallWorldInItsAreaWhereATapCountsAtOnce) {
    open({}, {100, 100, 200, 100});
    EXPECT_EQ(view->toScreen(view->bounds()), (Rect{100, 170, 200, 100}));
    game.tap({110, 190});
    EXPECT_EQ(log, "press tap");
    EXPECT_EQ(last.world, (Vec2{110, 120}));
    game.tap({200, 20});
    EXPECT_EQ(heard(), "press tap");
}

TEST_F(PanZoomView, ADragStopsAtTheBoundsAndAFlingRunsOn) {
    open();
    const float start = camera.position().x;
    drag({300, 200}, {200, 200});
    EXPECT_NEAR(camera.position().x, start + 100, 0.01);
    game.lift();
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_GT(camera.position().x, start + 200);
    for (int stroke = 0; stroke < 5; ++stroke) {
        drag({10, 50}, {390, 390});
        game.lift();
    }
    EXPECT_NEAR(length(camera.toWorld({0, 40})), 0, 0.01);
}

TEST_F(PanZoomView, ATapDuringAFlingOnlyStopsIt) {
    open();
    drag({300, 200}, {200, 200});
    game.lift();
    game.advance(10);
    game.tap({100, 100});
    const Vec2 stopped = camera.position();
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_EQ(camera.position(), stopped);
    game.tap({100, 100});
    EXPECT_EQ(heard(), "press tap");
}

TEST_F(PanZoomView, ADoubleTapZoomsInAroundTheFingerThenOutAndIsNoTap) {
    open();
    const Vec2 aimed = camera.toWorld({100, 100});
    const auto tapThrice = [this] {
        for (const float x : {100.0F, 108.0F, 104.0F}) {
            game.tap({x, 100});
            game.advance(6);
        }
    };
    tapThrice();
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_FLOAT_EQ(camera.zoom(), 1.6F);
    EXPECT_NEAR(distance(camera.toWorld({100, 100}), aimed), 0, 0.01);
    tapThrice();
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_FLOAT_EQ(camera.zoom(), 360.0F / 2000);
}

TEST_F(PanZoomView, AWaitingTapComesBeforeWhateverIsPressedNext) {
    open();
    const Shape button = game.scene().add.to(game.scene().hud()).rectangle({200, 20}, {40, 40});
    button.onTap([this] { log += " button"; });
    game.tap({100, 100});
    game.tap({140, 100});
    game.tap({200, 20});
    EXPECT_EQ(heard(), "press tap press tap button");
}

TEST_F(PanZoomView, ARestingFingerIsALongPressOnlyIfItLiftsWhereItIs) {
    open();
    const Vec2 start = camera.position();
    game.touch({200, 200});
    game.advance(1s);
    game.lift();
    EXPECT_EQ(heard(), "press hold long");
    game.touch({200, 200});
    game.advance(1s);
    game.touch({200, 150});
    EXPECT_NEAR(camera.position().y, start.y + 50, 0.01);
    game.lift();
    EXPECT_EQ(heard(), "press hold cancel");
}

TEST_F(PanZoomView, ARightButtonDragPansAndTwoButtonsAreOneMiddleClick) {
    open({.strokes = PanZoomOptions::Strokes::FingerAndLeftButton});
    const Vec2 start = camera.position();
    game.moveMouse({200, 200});
    game.hold(MouseButton::Right);
    game.moveMouse({150, 200});
    game.advance(10);
    game.hold(MouseButton::Right, 0);
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_NEAR(camera.position().x, start.x + 50, 0.01);

    game.hold(MouseButton::Right);
    game.press(MouseButton::Left);
    game.hold(MouseButton::Right, 0);
    EXPECT_EQ(heard(), "press tap");
    EXPECT_EQ(last.button, MouseButton::Middle);
}

TEST_F(PanZoomView, AStrokeWaitsForASecondFingerAndIsCancelledByALateOne) {
    open({.strokes = PanZoomOptions::Strokes::Finger});
    const auto pinchAfter = [this](int wait) {
        game.touch({200, 200});
        game.touch({180, 200});
        game.advance(wait);
        game.touch({220, 200}, 2);
        game.touch({240, 200}, 2);
        game.lift(2);
        game.touch({100, 200});
        game.lift();
    };
    pinchAfter(0);
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_FLOAT_EQ(camera.zoom(), 1.5F);
    pinchAfter(20);
    EXPECT_EQ(heard(), "press stroke cancel");
    game.touch({200, 200});
    game.touch({180, 200});
    game.lift();
    EXPECT_EQ(heard(), "press stroke end");
}

TEST_F(PanZoomView, TheWheelZoomsAlsoAfterItHasPannedSideways) {
    open();
    const Vec2 start = camera.position();
    game.moveMouse({100, 100});
    game.turnWheel({30, 0});
    game.turnWheel({0, 8});
    EXPECT_NEAR(distance(camera.position(), start + Vec2{30, 8}), 0, 0.01);
    const Vec2 aimed = camera.toWorld({100, 100});
    game.turnWheel({0, -120});
    EXPECT_NEAR(camera.zoom(), 1.3F, 0.001);
    EXPECT_NEAR(distance(camera.toWorld({100, 100}), aimed), 0, 0.01);
}

TEST_F(PanZoomView, KeysPanZoomAndFit) {
    open();
    const Vec2 start = camera.position();
    game.press(Key::Right);
    game.advance(2s);
    EXPECT_NEAR(camera.position().x, start.x + 70, 0.01);
    game.press(Key::Equal);
    game.advance(2s);
    EXPECT_FLOAT_EQ(camera.zoom(), 1.3F);
    game.press(Key::Digit0);
    game.advance(2s);
    EXPECT_NEAR(view->toScreen(view->bounds()).height, 360, 0.01);
}

TEST_F(PanZoomView, RevealMovesNoFurtherThanItMustAndThenRests) {
    open();
    view->reveal({1500, 1000, 50, 50});
    game.advance(2s);
    EXPECT_NEAR(camera.toScreen({1550, 1000}).x, 400, 0.01);
    EXPECT_NEAR(camera.toScreen({1550, 1000}).y, 220, 0.01);
    const std::uint64_t still = game.hash();
    game.advance();
    EXPECT_EQ(game.hash(), still);
}

TEST_F(PanZoomView, AFingerOnTooSmallAWorldZoomsInInstead) {
    open({.leastTapZoom = 0.5F});
    view->fit();
    game.advance(2s);
    game.tap({200, 200});
    EXPECT_EQ(heard(), "press cancel");
    EXPECT_FLOAT_EQ(camera.zoom(), 1.25F);
}

} // namespace
} // namespace skiff
