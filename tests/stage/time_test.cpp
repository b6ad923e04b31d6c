#include "stage/stage_state.hpp"
#include "support/scenes.hpp"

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
