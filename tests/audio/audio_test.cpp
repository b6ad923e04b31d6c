#include "audio/sound_bank.hpp"
#include "replay/journal.hpp"

#include <skiff/audio/audio.hpp>
#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

#include <limits>
#include <set>

namespace skiff {
namespace {

using Calls = std::vector<std::string>;
using platform::VoiceId;
using platform::VoiceLevels;

struct NotingSpeaker : platform::Speaker {
    Calls calls;

    static std::string text(const VoiceLevels& levels) {
        return concat(levels.volume, ' ', levels.pitch, ' ', levels.pan);
    }
    void play(VoiceId voice, platform::SoundId sound, const VoiceLevels& levels, bool loop,
              int bus) override {
        calls.push_back(concat(voice, loop ? " loops " : " plays ", sound, " at ", text(levels),
                               bus > 1 ? concat(" on ", bus) : ""));
    }
    void setBus(int bus, float volume, float cutoff, float /*seconds*/) override {
        calls.push_back(concat("bus ", bus, " to ", fixed(volume, 2), " below ", fixed(cutoff, 0)));
    }
    void forget(platform::SoundId /*sound*/) override {}
    void change(VoiceId voice, const VoiceLevels& levels, float seconds) override {
        calls.push_back(concat(voice, " to ", text(levels), " in ", seconds));
    }
    void stop(VoiceId voice, float seconds) override {
        calls.push_back(concat(voice, " stops in ", seconds));
    }
};

struct AudioTest : testing::Test {
    NotingSpeaker speaker;
    detail::Journal journal{{}, 1000};
    detail::SoundBank bank{speaker, journal};
    Audio audio{bank};

    AudioTest() {
        bank.add("pop", 10, 0.5);
        bank.add("calm", 20, 0.5);
        bank.add("tense", 30, 0.5);
    }
    void advance(int ticks) {
        for (; ticks > 0; --ticks) bank.tick();
    }
    Calls heard() { return std::exchange(speaker.calls, {}); }
};

TEST_F(AudioTest, AHandleChangesItsSoundUntilItIsStopped) {
    const Sound sound = audio.play("pop", {.volume = 0.5F, .pitch = 2, .fadeIn = 250ms});
    sound.setPan(-1, 1s).stop(2s);
    sound.setVolume(1).stop();
    Sound().setPitch(2).stop();
    EXPECT_EQ(heard(), (Calls{"1 plays 10 at 0 2 0", "1 to 0.5 2 0 in 0.25", "1 to 0.5 2 -0.25 in 0.25",
                              "1 stops in 2"}));
}

TEST_F(AudioTest, LevelsOutOfRangeAreBroughtIntoIt) {
    audio.play("pop", {.volume = std::numeric_limits<float>::quiet_NaN(), .pitch = 0, .pan = 9}).stop(-1s);
    EXPECT_EQ(heard(), (Calls{"1 plays 10 at 0 0.125 1", "1 stops in 0"}));
}

TEST_F(AudioTest, MusicCrossFadesAndNeverRestarts) {
    audio.playMusic("calm", {.fade = 0s});
    audio.playMusic("calm");
    audio.playMusic("calm", {.volume = 0.5F});
    audio.stopSounds();
    EXPECT_EQ(heard(), (Calls{"1 loops 20 at 1 1 0", "1 to 0.5 1 0 in 1"}));
    audio.playMusic("tense", {.fade = 2s});
    audio.stopMusic();
    audio.stopMusic();
    EXPECT_EQ(heard(), (Calls{"1 stops in 2", "2 loops 30 at 0 1 0", "2 to 1 1 0 in 2", "2 stops in 1"}));
}

TEST_F(AudioTest, SoundAndMusicHaveTheirOwnVolumes) {
    audio.setSoundVolume(0.5F);
    audio.playMusic("calm", {.volume = 0.8F, .fade = 0s});
    audio.play("pop", {.volume = 0.5F});
    audio.setMusicVolume(0.25F);
    EXPECT_EQ(heard(), (Calls{"1 loops 20 at 0.8 1 0", "2 plays 10 at 0.25 1 0", "1 to 0.2 1 0 in 0.05"}));
    EXPECT_EQ(audio.soundVolume(), 0.5F);
    EXPECT_EQ(audio.musicVolume(), 0.25F);
}

TEST_F(AudioTest, ALoopOutlastsAnyNumberOfSoundsAndEndsWithItsOwner) {
    struct Mortal : Owner {
        explicit Mortal(detail::Generations& slots) : Owner(&slots, 0) {}
    };
    detail::Generations slots{{1}};
    audio.play("calm", {.loop = true, .owner = Mortal(slots)});
    for (int i = 0; i < 500; ++i) audio.play("pop");
    bank.tick();
    EXPECT_EQ(heard().size(), 501U);
    ++slots.generations[0];
    bank.tick();
    EXPECT_EQ(heard(), Calls{"1 stops in 0.05"});
}

TEST_F(AudioTest, MutingDropsSoundsAndHoldsLoopsInSilence) {
    bank.setMuted(true);
    audio.play("pop");
    audio.playMusic("calm", {.fade = 0s});
    bank.setMuted(false);
    EXPECT_EQ(heard(), (Calls{"2 loops 20 at 0 1 0", "1 to 1 1 0 in 0.05", "2 to 1 1 0 in 0.05"}));
}

TEST_F(AudioTest, AnUnknownKeyIsReportedOnceWithTheNearest) {
    testing::internal::CaptureStderr();
    audio.play("plop");
    audio.play("plop").stop();
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "There is no sound named \"plop\"; the nearest is \"pop\"\n");
    bank.add("plop", 40, 0.5);
    audio.play("plop");
    EXPECT_EQ(heard(), Calls{"1 plays 40 at 1 1 0"});
}

TEST_F(AudioTest, ALongSoundCanStillBeStoppedAfterAnyNumberOfShortOnes) {
    const Sound speech = audio.play("calm");
    for (int i = 0; i < 500; ++i) audio.play("pop");
    heard();
    speech.stop();
    EXPECT_EQ(heard(), Calls{"1 stops in 0"});
}

TEST_F(AudioTest, AFadeGoesOnWhileAnotherLevelChanges) {
    const Sound motor = audio.play("calm", {.loop = true, .fadeIn = 2s});
    motor.setPitch(2, 500ms);
    EXPECT_EQ(heard().back(), "1 to 0.25 2 0 in 0.5");
    for (int tick = 0; tick < 60; ++tick) bank.tick();
    const Calls rest = heard();
    ASSERT_EQ(rest.size(), 1U);
    EXPECT_TRUE(rest[0].starts_with("1 to 1 2 0 in 1.48")) << rest[0];
    motor.setPan(1);
    EXPECT_NEAR(std::stof(heard().at(0).substr(5)), 0.5, 1e-3);
    for (int tick = 0; tick < 120; ++tick) bank.tick();
    EXPECT_TRUE(heard().at(0).starts_with("1 to 1 2 1 in 0.96"));
}

TEST_F(AudioTest, ALimitStopsTheOldestVoicesOfThatSoundAlone) {
    audio.play("pop");
    audio.play("calm");
    for (int i = 0; i < 2; ++i) audio.play("pop");
    heard();
    audio.play("pop", {.limit = 2});
    EXPECT_EQ(heard(), (Calls{"1 stops in 0.02", "3 stops in 0.02", "5 plays 10 at 1 1 0"}));
}

TEST_F(AudioTest, PitchesSpreadEitherWayAroundTheOneGiven) {
    std::set<float> pitches;
    for (int i = 0; i < 100; ++i) {
        audio.play("pop", {.pitch = 2, .pitchSpread = 0.1F});
        const std::string call = heard().at(0);
        pitches.insert(std::stof(call.substr(call.find(" at 1 ") + 6)));
    }
    EXPECT_GT(pitches.size(), 50U);
    EXPECT_NEAR(*pitches.begin(), 1.81, 0.03);
    EXPECT_NEAR(*pitches.rbegin(), 2.19, 0.03);
}

TEST_F(AudioTest, APositionFollowsTicksAndPitchAlsoWhileMuted) {
    EXPECT_EQ(audio.length("pop"), 500ms);
    bank.setMuted(true);
    const Sound pop = audio.play("pop", {.pitch = 2});
    const Sound hum = audio.play("calm", {.loop = true});
    advance(14);
    EXPECT_EQ(toTicks(pop.position()), 28);
    advance(1);
    EXPECT_FALSE(pop.playing());
    advance(25);
    EXPECT_EQ(toTicks(hum.position()), 10);
    hum.stop();
    EXPECT_FALSE(hum.playing());
}

TEST_F(AudioTest, ABusGlidesItsVolumeEvenlyAndItsCutoffByOctaves) {
    const Bus cave = audio.bus("cave").setLowPass(8000);
    audio.play("pop", {.bus = cave});
    advance(1);
    cave.setVolume(0.25F, ticks(3)).setLowPass(1000, ticks(3));
    advance(10);
    EXPECT_EQ(heard(),
              (Calls{"1 plays 10 at 1 1 0 on 2", "bus 2 to 1.00 below 8000", "bus 2 to 0.75 below 4000",
                     "bus 2 to 0.50 below 2000", "bus 2 to 0.25 below 1000"}));
}

TEST_F(AudioTest, ABusDucksForAsLongAsTheOtherSoundsOrForATime) {
    const Ducking ducking{.volume = 0.5F, .attack = 0s, .release = ticks(2)};
    const Calls dip{"bus 1 to 0.50 below 20000", "bus 1 to 0.75 below 20000", "bus 1 to 1.00 below 20000"};
    audio.bus("music").duckUnder(audio.bus("speech"), ducking);
    audio.play("pop");
    advance(5);
    audio.play("calm", {.bus = audio.bus("speech")});
    EXPECT_EQ(heard().size(), 2U);
    advance(28);
    EXPECT_EQ(speaker.calls, Calls{dip[0]});
    advance(10);
    EXPECT_EQ(heard(), dip);
    audio.bus("music").duck(100ms, ducking);
    advance(8);
    EXPECT_EQ(heard(), dip);
}

TEST_F(AudioTest, MusicThatIsOnItsWayFadesInWhenItComes) {
    bank.expect("late");
    audio.play("late");
    audio.playMusic("late");
    advance(100);
    heard();
    bank.add("late", 40, 60);
    audio.playMusic("late");
    EXPECT_EQ(heard(), (Calls{"1 loops 40 at 0 1 0", "1 to 1 1 0 in 1"}));
}

} // namespace
} // namespace skiff
