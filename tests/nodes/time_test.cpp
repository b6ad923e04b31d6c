#include "nodes/stage_state.hpp"
#include "support/scenes.hpp"

#include <array>

namespace skiff {
namespace {

class Time : public SceneTest {
protected:
    Shape dot = scene.add.circle({}, 1);
    std::string log;
};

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

TEST_F(Time, TimersDoNotDriftAndEndWithTheirOwner) {
    int count = 0;
    scene.every(dot, 25ms, [&] { ++count; });
    scene.after(scene, 100ms, [this] { log = concat(toTicks(scene.time())); });
    game.advance(10s);
    EXPECT_EQ(count, 400);
    EXPECT_EQ(log, "6");
    dot.destroy();
    game.advance(1s);
    EXPECT_EQ(count, 400);
}

Script flip(Scene* scene, Node node, std::string* log) {
    co_await scene->tween(node).scaleX(0).over(150ms);
    *log += "turned ";
    co_await scene->tween(node).scaleX(1).over(150ms);
}

Script story(Scene* scene, Node node, std::string* log) {
    *log += "began ";
    co_await flip(scene, node, log);
    co_await wait(100ms);
    *log += "waited ";
    co_await until([node] { return node.value() == 1; });
    *log += "ended";
}

TEST_F(Time, AScriptAwaitsTweensTimeConditionsAndScripts) {
    const Task task = scene.run(dot, [this] { return story(&scene, dot, &log); });
    game.advance(8);
    EXPECT_EQ(log, "began ");
    game.advance();
    EXPECT_EQ(log, "began turned ");
    game.advance(15);
    EXPECT_EQ(log, "began turned waited ");
    dot.setValue(1);
    game.advance();
    EXPECT_EQ(log, "began turned waited ended");
    EXPECT_FALSE(task.active());
}

Script awaitTween(Tween tween, std::string* log) {
    co_await tween;
    *log += "went on";
}

Script awaitInside(Tween tween, std::string* log) {
    co_await awaitTween(tween, log);
}

Script awaitOrStop(Tween tween, std::string* log) {
    co_await tween.orStop();
    *log += ", completed";
}

TEST_F(Time, AScriptGoesOnWhenItsTweenIsReplacedOrLosesItsNodeUnlessItAsksToStop) {
    const auto outcome = [this](const Function<void(Node)>& disturb) {
        const Node node = scene.add.circle({}, 1);
        const Tween tween = scene.tween(node).x(9).over(1s);
        scene.run(scene, [&] { return awaitInside(tween, &log); });
        scene.run(scene, [&] { return awaitOrStop(tween, &log); });
        game.advance(5);
        disturb(node);
        game.advance(1s);
        return std::exchange(log, {});
    };
    EXPECT_EQ(outcome([](Node) {}), "went on, completed");
    EXPECT_EQ(outcome([this](Node node) { scene.tween(node).x(3); }), "went on");
    EXPECT_EQ(outcome([](Node node) { node.destroy(); }), "went on");
}

TEST_F(Time, CancellingAnAwaitedTweenEndsTheScriptAndItsCallers) {
    const Tween tween = scene.tween(dot).x(9);
    const Task task = scene.run(scene, [&] { return awaitInside(tween, &log); });
    tween.cancel();
    game.advance(2s);
    EXPECT_EQ(log, "");
    EXPECT_FALSE(task.active());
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

TEST_F(Time, ATimerShorterThanATickKeepsItsRate) {
    std::array<int, 5> counts{};
    const std::array<Duration, 5> periods{10ms, 1ms, 16ms, 0s, 1ns};
    for (std::size_t i = 0; i < counts.size(); ++i)
        scene.every(scene, periods[i], [&counts, i] { ++counts[i]; });
    game.advance(2s);
    EXPECT_EQ(counts, (std::array{200, 2000, 125, 120, 20'000}));
}

TEST_F(Time, AQuickTimerStopsInTheMiddleOfATick) {
    int count = 0;
    scene.every(dot, 1ms, [&] {
        if (++count == 3) dot.destroy();
    });
    game.advance(2);
    EXPECT_EQ(count, 3);
}

Script countWaits(Duration each, int* count) {
    for (;; ++*count) co_await wait(each);
}

TEST_F(Time, WaitsInARowDoNotDrift) {
    std::array<int, 4> counts{};
    const std::array<Duration, 4> times{10ms, 25ms, 40ms, 0s};
    for (std::size_t i = 0; i < counts.size(); ++i)
        scene.run(scene, [&, i] { return countWaits(times[i], &counts[i]); });
    game.advance(2s);
    EXPECT_EQ(counts, (std::array{200, 80, 50, 120}));
}

Script destroyOwner(Node owner, std::shared_ptr<int> steps) {
    co_await wait(0s);
    owner.destroy();
    ++*steps;
    co_await wait(0s);
    ++*steps;
}

TEST_F(Time, AScriptMayDestroyItsOwnerAndIsThenCleanedUp) {
    const auto steps = std::make_shared<int>(0);
    scene.run(dot, [node = dot, steps] { return destroyOwner(node, steps); });
    game.advance(5);
    EXPECT_EQ(*steps, 1);
    EXPECT_EQ(steps.use_count(), 1);
}

TEST_F(Time, TimeScaleChangesTheRateOfTicks) {
    scene.tween(dot).x(600).over(10s);
    scene.setTimeScale(0.25F);
    game.advance(40);
    EXPECT_FLOAT_EQ(dot.position().x, 10);
    scene.setTimeScale(3);
    game.advance(10);
    EXPECT_FLOAT_EQ(dot.position().x, 40);
}

TEST(TimeScale, ASlowSceneLosesNoPress) {
    int presses = 0;
    const Hooks hooks{.update = [&](Scene& scene) { presses += scene.input().pressed(Key::A) ? 1 : 0; }};
    TestGame game(testConfig(), makeScene<HookScene>(hooks));
    game.scene().setTimeScale(0.1F);
    game.press(Key::A);
    game.advance(20);
    EXPECT_EQ(presses, 1);
}

TEST_F(Time, ALoopEndsWithTheSceneThatStartedIt) {
    detail::SoundBank& sounds = detail::StageState::of(scene).services.sounds;
    sounds.add("hum", 1);
    const auto voices = [&] {
        std::string kinds;
        for (platform::VoiceId id = 1; id < 10; ++id) {
            if (const auto* voice = sounds.find(id)) kinds += concat(id, voice->loop ? " loops " : " plays ");
        }
        return kinds;
    };
    scene.audio().play("hum");
    scene.audio().play("hum", {.loop = true});
    scene.audio().play("hum", {.loop = true, .acrossScenes = true});
    scene.overlay<HookScene>(
        Hooks{.create = [](Scene& front) { front.audio().play("hum", {.loop = true}); }});
    game.advance();
    EXPECT_EQ(voices(), "1 plays 2 loops 3 loops 4 loops ");
    game.scene().close();
    game.advance();
    EXPECT_EQ(voices(), "1 plays 2 loops 3 loops ");
    scene.restart();
    game.advance();
    game.scene().audio().play("hum", {.loop = true, .acrossScenes = true});
    EXPECT_EQ(voices(), "1 plays 3 loops ");
}

} // namespace
} // namespace skiff
