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
    mixer.play(1, 1, {.volume = 0.5F, .pitch = 1.375F, .pan = -1}, true, 0);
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
    mixer.play(1, 1, {}, false, 0);
    const Samples out = next(mixer, 101);
    EXPECT_EQ(Samples(out.end() - 4, out.end()), (Samples{7071, 7071, 0, 0}));
    mixer.play(2, 2, {}, false, 0);
    EXPECT_EQ(next(mixer, 1), (Samples{1000, 3000}));
}

TEST(Mixer, GlidesInAStraightLinePausesAndFadesOut) {
    Mixer mixer;
    mixer.add(1, Samples(2, 10000), true);
    mixer.play(1, 1, {.volume = 0, .pan = 1}, true, 0);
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
    mixer.play(1, 1, {.pan = -1}, true, 0);
    for (VoiceId voice = 2; voice < 500; ++voice) mixer.play(voice, 1, {.pan = -1}, false, 0);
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

TEST(Mixer, AStreamLoopsWithNoGapAtAnyPitchAndEndsWithItsFile) {
    const std::string file = toneAsMp3();
    ASSERT_EQ(soundLength(file), (Vec2i{10000, 44100}));
    Mixer mixer;
    mixer.addStream(1, file, 10000, false);
    mixer.play(1, 1, {.pitch = 1.375F}, true, 0);
    const Samples out = next(mixer, 25000);
    for (std::size_t frame = 0; frame < 25000; ++frame)
        ASSERT_NEAR(out[2 * frame], tone(static_cast<double>(frame) * 1.375), 600) << frame;
    mixer.stop(1, 0);
    mixer.play(2, 1, {}, false, 0);
    EXPECT_NEAR(next(mixer, 9976).back(), -10000, 600);
    next(mixer, 24);
    EXPECT_EQ(next(mixer, 100), Samples(200));
}

TEST(Mixer, ABusScalesAndFiltersItsOwnVoicesAlone) {
    // The tone is 441 Hz.
    for (const auto& [bus, cutoff, peak] :
         {std::tuple(3, openCutoff, 5000), {3, 441, 3536}, {3, 110.25F, 312}, {0, 100, 10000}}) {
        Mixer mixer;
        mixer.add(1, stereoTone(100), false);
        mixer.setBus(3, 0.5F, cutoff, 0);
        mixer.play(1, 1, {}, true, bus);
        next(mixer, 5000);
        EXPECT_NEAR(std::ranges::max(next(mixer, 200)), peak, 10) << cutoff;
    }
}

TEST(SoundFile, TheLengthOfEachFormatIsReadFromItsHeaders) {
    using namespace std::string_literals;
    const std::string ogg = "OggS" + std::string(24, '\0');
    const std::string lastPage = "OggS\0\4\x10\x27\0\0\0\0\0\0"s;
    EXPECT_EQ(soundLength(*readFile("tests/browser/probe/assets/tone.wav")), (Vec2i{4000, 32000}));
    EXPECT_EQ(soundLength(ogg + "\1vorbis\0\0\0\0\2\x44\xac\0\0"s + lastPage), (Vec2i{10000, 44100}));
    EXPECT_EQ(soundLength(ogg + "OpusHead\1\2\x38\1"s + lastPage), (Vec2i{9688, 48000}));
    EXPECT_EQ(soundLength("fLaC" + std::string(14, '\0') + "\x0a\xc4\x42\xf0\0\0\x27\x10"s),
              (Vec2i{10000, 44100}));
    for (const char* damaged : {"RIFF", "OggS", "fLaC", "ID3", "\xff\xfb"})
        EXPECT_EQ(soundLength(damaged), Vec2i());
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
        device.mixer().play(1, 1, {.pan = -1}, true, 0);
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
    device.mixer().play(1, 1, {}, true, 0);
    EXPECT_EQ(next(device.mixer(), 10), Samples(20));
}

TEST(SoundFile, StereoWithEqualChannelsIsAsLoudAsAnyStereo) {
    EXPECT_FALSE(isMono(toneAsMp3()));
    // The same through `lame -r -a`.
    EXPECT_TRUE(isMono(*readFile("tests/platform/sounds/mono.mp3")));

    // As Web Audio's panner gives them.
    Mixer mixer;
    mixer.add(1, Samples(4, 10000), false);
    mixer.play(1, 1, {}, true, 0);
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
