#include "support/frames.hpp"

#include <skiff/nodes/physics.hpp>
#include <skiff/ui/ui.hpp>

namespace skiff {
namespace {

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

TEST_F(Time, WhatTheCodeThatStopsTimeWaitsForComesInRealTime) {
    const Duration stoodAt = scene.time();
    scene.every(scene, 50ms, [this] { log += "spawn "; });
    scene.after(scene, 50ms, [this] { log += "earlier "; });
    scene.setTimeScale(0);
    scene.after(scene, 100ms, [this] { scene.after(scene, 100ms, [this] { scene.setTimeScale(1); }); });
    game.advance(12);
    EXPECT_EQ(scene.time(), stoodAt);
    EXPECT_EQ(log, "");
    game.advance(3);
    EXPECT_EQ(log, "spawn earlier ");

    const auto stand = [](Scene* stopped) -> Script {
        stopped->setTimeScale(0);
        co_await wait(100ms);
        stopped->setTimeScale(1);
    };
    scene.run(dot, [this, stand] { return stand(&scene); });
    game.advance(10);
    EXPECT_EQ(toTicks(scene.time() - stoodAt), 7);
}

TEST_F(Time, APauseHoldsTheTimersThatOtherHandlersStart) {
    scene.after(scene, 0s, [this] { scene.setTimeScale(0); });
    scene.after(scene, 0s, [this] { scene.after(scene, 50ms, [this] { log += "same tick "; }); });
    scene.onTap([this] { scene.after(scene, 50ms, [this] { log += "tap "; }); });
    game.advance();
    game.tap(Vec2{50, 50});
    game.advance(1s);
    EXPECT_EQ(log, "");
    scene.setTimeScale(1);
    game.advance(3);
    EXPECT_EQ(log, "same tick tap ");
}

TEST_F(Time, AHitStopFreezesTheWorldWhileTheHudAndRealTimeRunOn) {
    const Shape heart = scene.add.to(scene.add.to(scene.hud()).group()).circle({}, 1);
    const Shape ghost = scene.add.circle({0, 20}, 1);
    const Shape ball = scene.add.circle({0, 50}, 1);
    scene.use<Physics>().add(ball, {.velocity = {60, 0}});
    for (const Node node : {dot, heart}) scene.tween(node).x(60).over(1s);
    scene.tween(ghost).x(60).over(1s).realTime();
    std::array<int, 4> calls{};
    scene.every(scene, 0s, [&] { ++calls[0]; });
    scene.every(dot, 0s, [&] { ++calls[1]; });
    scene.every(heart, 0s, [&] { ++calls[2]; });
    scene.every(dot, 0s, [&] { ++calls[3]; }).realTime();
    game.advance(2);

    scene.hitStop(100ms);
    scene.hitStop(50ms);
    EXPECT_EQ(scene.worldSpeed(), 0);
    game.advance(8);
    EXPECT_EQ(calls, (std::array{4, 4, 10, 10}));
    EXPECT_FLOAT_EQ(dot.position().x, 4);
    EXPECT_NEAR(ball.position().x, 4, 1e-3);
    EXPECT_FLOAT_EQ(heart.position().x, 10);
    EXPECT_FLOAT_EQ(ghost.position().x, 10);

    scene.slowMotion(0.25F, ticks(40));
    game.advance(45);
    EXPECT_EQ(calls, (std::array{19, 19, 55, 55}));
    scene.setTimeScale(3);
    game.advance(2);
    EXPECT_EQ(calls, (std::array{25, 25, 61, 57}));
}

TEST(HitStop, APressWaitsForTheWorldButNotThroughAPauseAndReplays) {
    std::string log;
    const auto create = [&](Scene& scene) {
        scene.use<Ui>().column().button("Go", [&] { log += "go "; }).focus();
        scene.every(scene.hud(), 0s, [&] {
            if (scene.input().pressed(Key::P)) scene.setWorldSpeed(1 - scene.worldSpeed());
        });
    };
    const auto update = [&](Scene& scene) {
        if (scene.input().pressed(Key::H)) scene.hitStop(200ms);
        if (scene.input().pressed(Key::J)) log += concat("jump at ", toTicks(scene.time()), ' ');
    };
    TestGame game(testConfig(), makeScene<HookScene>(Hooks{.create = create, .update = update}));
    const int start = toTicks(game.scene().time());
    for (const Key key : {Key::H, Key::J, Key::Enter}) game.press(key);
    EXPECT_EQ(log, "go ");
    game.advance(1s);
    for (const Key key : {Key::P, Key::J, Key::P}) game.press(key);
    game.advance(2);
    const std::string expected = concat("go jump at ", start + 2, ' ');
    EXPECT_EQ(std::exchange(log, {}), expected);
    EXPECT_EQ(game.scene().worldSpeed(), 1);
    EXPECT_TRUE(game.replay(game.recording()));
    EXPECT_EQ(log, expected);
}

TEST_F(Frames, ASlowedWorldAndItsHudAreEachDrawnSmoothlyAndNeverBackwards) {
    const Sprite hero = scene->add.sprite({10, 50}, "8");
    const Sprite heart = scene->add.to(scene->hud()).sprite({10, 20}, "8");
    for (const Node node : {hero, heart}) scene->every(node, 0s, [node] { node.move({4, 0}); });
    game->advance();
    tick([&] { scene->slowMotion(0.25F, 10s); });
    const auto places = [&] { return Vec2{drawnAt(0.5F).at(0).box.x, drawnAt(0.5F).at(1).box.x}; };
    for (int frame = 0; frame < 6; ++frame) {
        const Vec2 before = places();
        game->advance();
        EXPECT_EQ(places() - before, (Vec2{1, 4})) << frame;
    }
    scene->hitStop(50ms);
    for (int frame = 0; frame < 8; ++frame) {
        const Vec2 before = places();
        game->advance();
        EXPECT_GE(places().x, before.x) << frame;
        EXPECT_EQ(places().y, before.y + 4) << frame;
    }
}

TEST_F(Time, ALoopEndsWithTheSceneThatStartedIt) {
    detail::SoundBank& sounds = detail::StageState::of(scene).services.sounds;
    sounds.add("hum", 1, 10);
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
