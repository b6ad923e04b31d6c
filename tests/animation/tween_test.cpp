#include "support/scenes.hpp"

#include <algorithm>
#include <array>

namespace skiff {
namespace {

TEST_F(Time, ATweenTakesItsTimeAndEndsExactly) {
    const Tween tween = scene.tween(dot).position({0.3F, 60}).alpha(0).tint(colors::black).over(1s);
    tween.onComplete([this] { log += "done"; });
    game.advance(30);
    EXPECT_FLOAT_EQ(dot.position().y, 30);
    EXPECT_FLOAT_EQ(dot.alpha(), 0.5F);
    game.advance(29);
    EXPECT_TRUE(tween.active());
    game.advance();
    EXPECT_EQ(dot.position(), (Vec2{0.3F, 60}));
    EXPECT_EQ(dot.tint(), colors::black);
    EXPECT_EQ(log, "done");
}

TEST_F(Time, ADelayedTweenStartsFromWhereTheNodeIsByThen) {
    scene.tween(dot).x(100).delay(ticks(5)).over(ticks(10));
    game.advance(5);
    dot.setPosition({50, 0});
    game.advance(5);
    EXPECT_FLOAT_EQ(dot.position().x, 75);
}

TEST_F(Time, YoyoAndRepeatGoThereAndBack) {
    const Tween tween = scene.tween(dot).x(2).over(ticks(2)).yoyo().repeat(1);
    for (int tick = 0; tick < 8; ++tick) {
        game.advance();
        log += concat(dot.position().x);
    }
    EXPECT_EQ(log, "12101210");
    EXPECT_FALSE(tween.active());
}

// A tween of the position alone takes a shorter way through the engine than one that also scales.
TEST_F(Time, ATweenMovesANodeAlikeWhateverElseItChanges) {
    Random random(22);
    const Node twin = scene.add.circle({}, 1);
    const auto someTime = [&] { return 1ms * (1 + random.below(400)); };
    const auto someEase = [&] { return static_cast<Ease::Curve>(random.below(Ease::SineInOut + 1)); };
    for (int round = 0; round < 300; ++round) {
        const Vec2 goal{random.real(-99, 99), random.real(-99, 99)};
        const std::array tweens{scene.tween(dot).position(goal), scene.tween(twin).position(goal).scale(2)};
        for (int tick = 0; tick < 60; ++tick) {
            const Duration time = someTime();
            const Ease ease = someEase();
            const int repeats = random.below(4) - 1;
            const int change = random.below(tick == 0 ? 3 : 80);
            for (const Tween& tween : tweens) {
                if (tick == 0 || change == 3) tween.over(time);
                if (tick == 0 || change == 4) tween.ease(ease);
                if (tick == 0 || change == 5) tween.repeat(repeats);
                if (change == 0) tween.yoyo();
                if (change == 1) tween.delay(time / 3);
            }
            if (change == 6) {
                for (const Node node : {Node(dot), twin}) scene.tween(node).x(5).over(ticks(3));
            }
            game.advance();
            ASSERT_EQ(dot.position(), twin.position()) << "round " << round << ", tick " << tick;
        }
        for (const Tween& tween : tweens) tween.cancel();
        game.advance(3);
    }
}

TEST_F(Time, AStaggerCompletesWithItsLastNode) {
    const std::vector<Node> dots{dot, scene.add.circle({}, 1), scene.add.circle({}, 1)};
    const Tween tween = scene.tween(dots).x(4).over(ticks(4)).stagger(ticks(2));
    game.advance(4);
    EXPECT_EQ(concat(dots[0].position().x, dots[1].position().x, dots[2].position().x), "420");
    EXPECT_TRUE(tween.active());
    game.advance(4);
    EXPECT_FALSE(tween.active());
}

TEST_F(Time, ANewTweenTakesOnlyItsOwnPropertyFromTheOld) {
    const Tween old = scene.tween(dot).position({10, 10}).over(ticks(10));
    scene.tween(dot).x(-5).over(ticks(1));
    game.advance(5);
    EXPECT_EQ(dot.position(), (Vec2{-5, 5}));
    EXPECT_TRUE(old.active());
    scene.tween(dot).y(0);
    EXPECT_FALSE(old.active());
}

TEST_F(Time, ANumberIsTweenedAndItsCallbackMayCancelIt) {
    Tween tween = scene.tween(dot).over(ticks(4));
    tween.number(0, 8, [&](float value) {
        log += concat(value);
        if (value == 6) tween.cancel();
    });
    game.advance(10);
    EXPECT_EQ(log, "246");
}

TEST_F(Time, FinishJumpsToTheEndAndCancelDoesNot) {
    scene.tween(dot).x(9).onComplete([this] { log += 'x'; }).finish();
    scene.tween(dot).y(9).onComplete([this] { log += 'y'; }).cancel();
    game.advance(1s);
    EXPECT_EQ(dot.position(), (Vec2{9, 0}));
    EXPECT_EQ(log, "x");
}

TEST_F(Time, TweensMadeTogetherWithRisingDelaysPlayInTurn) {
    scene.tween(dot).x(2).over(ticks(2));
    scene.tween(dot).x(0).over(ticks(2)).delay(ticks(3));
    scene.tween(dot).x(8).over(ticks(2)).delay(ticks(4));
    for (int tick = 0; tick < 7; ++tick) {
        game.advance();
        log += concat(dot.position().x);
    }
    EXPECT_EQ(log, "1221488");
}

TEST_F(Time, ATweenThatBeginsNoLaterReplacesOneMadeWithIt) {
    scene.tween(dot).x(100).onComplete([this] { log += "first"; });
    scene.tween(dot).x(50).delay(1s).onComplete([this] { log += "second"; });
    scene.tween(dot).x(4).over(ticks(4));
    game.advance();
    EXPECT_EQ(dot.position().x, 1);
    game.advance(2s);
    EXPECT_EQ(dot.position().x, 4);
    EXPECT_EQ(log, "");
}

TEST_F(Time, ADelayedTweenStopsOneThatIsUnderWayAtOnce) {
    scene.tween(dot).alpha(0).over(1s);
    game.advance(10);
    dot.setAlpha(1);
    scene.tween(dot).alpha(0).delay(1s);
    game.advance(1s);
    EXPECT_EQ(dot.alpha(), 1);
}

TEST_F(Time, AnOverlayCanTweenSeveralNodesOfTheSceneBelow) {
    scene.overlay<HookScene>(Hooks{.create = [](Scene& front) { front.setModal(false); }});
    game.advance();
    game.scene().tween(scene.world().members()).x(7);
    game.advance(1s);
    EXPECT_EQ(dot.position().x, 7);
}

TEST_F(Time, OfManyTweensOnOneNodeEachPropertyGoesToItsNewest) {
    const Tween underWay = scene.tween(dot).x(-50).alpha(0).over(ticks(10));
    game.advance();
    std::vector<Tween> tweens;
    for (int goal = 1; goal <= 300; ++goal) {
        tweens.push_back(scene.tween(dot).x(static_cast<float>(goal)).over(ticks(4)));
        scene.tween(dot).number(0, 1, [](float) {}).over(ticks(1 + goal % 3));
    }
    tweens[150].cancel();
    game.advance();
    EXPECT_EQ(std::ranges::count_if(tweens, &Tween::active), 1);
    EXPECT_TRUE(underWay.active());
    game.advance(9);
    EXPECT_EQ(dot.position().x, 300);
    EXPECT_EQ(dot.alpha(), 0);
}

} // namespace
} // namespace skiff
