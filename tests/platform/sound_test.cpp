#include "platform/mp3.hpp"
#include "platform/native/files.hpp"
#include "platform/native/sound_file.hpp"
#include "platform/sdl/sound_device.hpp"
#include "support/environment.hpp"
#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <thread>

namespace skiff::platform {
namespace {

using Samples = std::vector<std::int16_t>;

double tone(double frame) {
    return 10000 * std::sin(frame * 2 * std::numbers::pi / 100);
}

Samples stereoTone(int frames) {
    Samples samples;
    for (int frame = 0; frame < frames; ++frame)
        samples.insert(samples.end(), 2, static_cast<std::int16_t>(tone(frame)));
    return samples;
}

Samples next(Mixer& mixer, std::size_t frames) {
    Samples samples(frames * 2, 1);
    mixer.mix(samples);
    return samples;
}

/// `stereoTone(10000)` through `lame -r -s 44.1 -b 192 --noreplaygain --scale 1 --add-id3v2 --tt Tone`.
std::string toneAsMp3() {
    return *readFile("tests/platform/sounds/tone.mp3");
}

TEST(Mixer, LoopsAtAnyPitchWithoutASeam) {
    Mixer mixer;
    mixer.add(1, stereoTone(300), true);
    mixer.play(1, 1, {.volume = 0.5F, .pitch = 1.375F, .pan = -1}, true);
    const Samples out = next(mixer, 2000);
    for (std::size_t frame = 0; frame < 2000; ++frame) {
        ASSERT_NEAR(out[2 * frame], tone(static_cast<double>(frame) * 1.375) / 2, 2) << frame;
        ASSERT_EQ(out[2 * frame + 1], 0);
    }
}

TEST(Mixer, PansAtEqualPowerAndEndsWithTheSound) {
    Mixer mixer;
    mixer.add(1, Samples(200, 10000), true);
    mixer.add(2, Samples{1000, 3000}, false);
    mixer.play(1, 1, {}, false);
    const Samples out = next(mixer, 101);
    EXPECT_EQ(Samples(out.end() - 4, out.end()), (Samples{7071, 7071, 0, 0}));
    mixer.play(2, 2, {}, false);
    EXPECT_EQ(next(mixer, 1), (Samples{1000, 3000}));
}

TEST(Mixer, GlidesInAStraightLinePausesAndFadesOut) {
    Mixer mixer;
    mixer.add(1, Samples(2, 10000), true);
    mixer.play(1, 1, {.volume = 0, .pan = 1}, true);
    mixer.change(1, {.volume = 1, .pan = 1}, 1);
    EXPECT_NEAR(next(mixer, Mixer::rate / 4).back(), 2500, 5);
    mixer.setPaused(true);
    EXPECT_EQ(next(mixer, 5000), Samples(10000));
    mixer.setPaused(false);
    EXPECT_NEAR(next(mixer, Mixer::rate / 4).back(), 5000, 5);
    mixer.stop(1, 0.5F);
    EXPECT_NEAR(next(mixer, Mixer::rate / 4).back(), 2500, 5);
    next(mixer, Mixer::rate / 4);
    mixer.change(1, {}, 0);
    EXPECT_EQ(next(mixer, 100), Samples(200));
}

TEST(Mixer, TooManyVoicesClipAndSpareTheLoops) {
    Mixer mixer;
    mixer.add(1, Samples(2, 10000), true);
    mixer.play(1, 1, {.pan = -1}, true);
    for (VoiceId voice = 2; voice < 500; ++voice) mixer.play(voice, 1, {.pan = -1}, false);
    EXPECT_EQ(next(mixer, 2), (Samples{32767, 0, 10000, 0}));
}

TEST(SoundFile, PaddingIsTrimmedWhicheverDecoderRan) {
    const std::string mp3 = toneAsMp3();
    // Ten frames of 1,152 samples hold the tone, which comes 576 + 529 samples late.
    for (const auto& [decoded, first] : {std::pair(10000U, 0U), {11520U, 1105U}, {12672U, 2257U}}) {
        EXPECT_EQ(withoutPadding(mp3, decoded, 44100).first, first);
        EXPECT_EQ(withoutPadding(mp3, decoded, 44100).count, 10000U);
    }
    for (std::size_t length = 0; length < 500; ++length) {
        const FrameRange range = withoutPadding(mp3.substr(0, length), 11520, 44100);
        EXPECT_LE(range.first + range.count, 11520U);
    }
}

TEST(SoundDevice, PlaysAnMp3AsALoopWithNoGap) {
    const ScratchFolder folder;
    const ScopedVariable driver("SDL_AUDIODRIVER", "disk");
    const ScopedVariable file("SDL_DISKAUDIOFILE", folder / "heard.raw");
#ifndef _WIN32 // There, SDL would take this value for the name of the file.
    const ScopedVariable delay("SDL_DISKAUDIODELAY", "1");
#endif
    {
        SoundDevice device;
        EXPECT_FALSE(device.load(2, "RIFF and no more"));
        ASSERT_TRUE(device.load(1, toneAsMp3()));
        device.mixer().play(1, 1, {.pan = -1}, true);
        const std::int64_t enough = FileStamp::of(folder / "heard.raw").size + 200'000;
        while (FileStamp::of(folder / "heard.raw").size < enough)
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    const std::string bytes = *readFile(folder / "heard.raw");
    Samples heard(bytes.size() / 2);
    std::memcpy(heard.data(), bytes.data(), bytes.size());
    const auto start = std::ranges::find_if(heard, [](int sample) { return sample > 3000; });
    ASSERT_GT(heard.end() - start, 70000);
    // The tone repeats every 100 frames, also across three seams.
    for (int i = 0; i < 68000; i += 2) ASSERT_NEAR(start[i], start[i % 200 + 4000], 1000) << i / 2;
}

TEST(SoundDevice, HavingNoneIsNoError) {
    const ScopedVariable driver("SDL_AUDIODRIVER", "none");
    SoundDevice device;
    EXPECT_TRUE(device.load(1, "RIFF"));
    device.mixer().play(1, 1, {}, true);
    EXPECT_EQ(next(device.mixer(), 10), Samples(20));
}

TEST(SoundFile, StereoWithEqualChannelsIsAsLoudAsAnyStereo) {
    EXPECT_FALSE(isMono(toneAsMp3()));
    // The same through `lame -r -a`.
    EXPECT_TRUE(isMono(*readFile("tests/platform/sounds/mono.mp3")));

    // As Web Audio's panner gives them.
    Mixer mixer;
    mixer.add(1, Samples(4, 10000), false);
    mixer.play(1, 1, {}, true);
    EXPECT_EQ(next(mixer, 1), (Samples{10000, 10000}));
    mixer.change(1, {.pan = 1}, 0);
    EXPECT_EQ(next(mixer, 200).back(), 20000);
}

TEST(SoundFile, TheChannelsOfEachFormatAreCounted) {
    const std::string ogg = "OggS" + std::string(24, '\0');
    for (const char channels : {'\1', '\2'}) {
        const std::string flac =
            "fLaC" + std::string(16, '\x22') + static_cast<char>(0x40 | (channels - 1) << 1);
        for (const std::string& start :
             {std::string("RIFF....WAVEJUNK....fmt ......") + channels, ogg + "\1vorbis...." + channels,
              ogg + "OpusHead." + channels, flac, ogg + ".FLAC...." + flac}) {
            EXPECT_EQ(isMono(start), channels == 1) << start;
        }
    }
}

} // namespace
} // namespace skiff::platform
