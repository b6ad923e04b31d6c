#include "platform/native/files.hpp"
#include "stage/stage_state.hpp"
#include "support/scenes.hpp"
#include "support/scratch_folder.hpp"

namespace skiff {
namespace {

TEST_F(Time, APlacedSoundIsPannedAndFadedFromTheNearestListener) {
    detail::SoundBank& sounds = detail::StageState::of(scene).services.sounds;
    sounds.add("hum", 1, 10);
    const auto heard = [&](platform::VoiceId id) {
        game.advance();
        const detail::SoundVoice* voice = sounds.find(id);
        return voice != nullptr ? concat(fixed(voice->nearness, 2), ' ', fixed(voice->side, 2)) : "ended";
    };
    dot.setPosition({100, 50});
    scene.audio().play("hum", {.loop = true, .at = dot, .range = 400});
    scene.audio().play("hum", {.at = dot, .range = 400});
    EXPECT_EQ(heard(1), "1.00 0.00");
    dot.setPosition({350, 50});
    EXPECT_EQ(heard(1), "0.50 0.75");
    scene.camera().setPosition({800, 50});
    EXPECT_EQ(heard(1), "0.00 -0.75");
    EXPECT_FALSE(scene.audio().play("hum", {.at = Vec2{0, 0}}).playing());

    for (const float x : {0.0F, 450.0F}) scene.audio().addListener(scene.add.circle({x, 50}, 1));
    EXPECT_EQ(heard(1), "1.00 -0.75");
    dot.destroy();
    EXPECT_EQ(heard(1), "ended");
    EXPECT_EQ(heard(2), "1.00 -0.75");
}

TEST(Music, HoldsUpNoSceneAndALengthIsReplayedAsItWasRecorded) {
    const ScratchFolder folder;
    const std::string mp3 = *readFile("tests/platform/sounds/tone.mp3");
    for (const char* name : {"tone.mp3", "tune.mp3"}) ASSERT_TRUE(platform::writeFile(folder / name, mp3));
    Duration length{};
    const auto preload = [](Scene& scene) {
        scene.loader().music("tune", "tune.mp3");
        scene.loader().music("lost", "lost.mp3");
        scene.loader().sound("tone", "tone.mp3");
    };
    const auto create = [&](Scene& scene) {
        EXPECT_FALSE(scene.assets().has("tune"));
        scene.audio().playMusic("tune");
        length = scene.audio().length("tone");
    };
    const SceneFactory first = makeScene<HookScene>(Hooks{preload, create});
    TestGame game(testConfig(), first, {.assets = folder.path});
    EXPECT_NEAR(length.count(), 10000.0 / 44100, 1e-6);
    game.advance(3);
    EXPECT_EQ(game.sounds(), std::vector<std::string>{"tune.mp3"});
    ASSERT_EQ(game.warnings().size(), 1U);
    EXPECT_TRUE(game.warnings()[0].starts_with("lost.mp3: "));

    ASSERT_TRUE(platform::writeFile(folder / "tone.mp3", *readFile("tests/browser/probe/assets/tone.wav")));
    TestGame other(testConfig(), first, {.assets = folder.path});
    EXPECT_EQ(length, 125ms);
    EXPECT_TRUE(other.replay(game.recording()));
    EXPECT_NEAR(length.count(), 10000.0 / 44100, 1e-6);
}

} // namespace
} // namespace skiff
