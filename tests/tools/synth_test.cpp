#include "common/files.hpp"
#include "pack/asset.hpp"
#include "pack/synth/render.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

using namespace skiff;
using namespace skiff::tools;
using namespace skiff::tools::synth;

namespace {

Score scoreOf(const std::string& lines) {
    return must(readScore("synth 1\n" + lines, "a.synth"));
}

std::string errorOf(const std::string& text) {
    return readScore(text, "a.synth").error().message;
}

std::span<const float> part(const Samples& samples, double from, double to) {
    return std::span(samples).subspan(static_cast<std::size_t>(from * sampleRate),
                                      static_cast<std::size_t>((to - from) * sampleRate));
}

double decibels(std::span<const float> samples) {
    double energy = 0;
    for (const float sample : samples) energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

/// How much of one frequency the samples hold.
double strength(std::span<const float> samples, double frequency) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * frequency / sampleRate);
    std::complex<double> sum;
    for (const float sample : samples) sum = sum * turn + double{sample};
    return std::abs(sum);
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Synth, PhrasesGiveTheirNotesTimesPitchesAndGains) {
    const Score score = scoreOf("tempo 120\nvoice a sine # a comment\nplay a step=1/2 A4 - | . C#5+Db5*0.5\n"
                                "play a repeat=2 gain=2 100\nplay a at=1 A3");
    std::vector<std::string> tones;
    for (const Tone& tone : score.tones)
        tones.push_back(concat(tone.start, ' ', tone.held, ' ', tone.frequency, ' ', tone.gain));
    EXPECT_EQ(tones,
              (std::vector<std::string>{"0 0.5 440 1", "0.75 0.25 554.365 0.5", "0.75 0.25 554.365 0.5",
                                        "1 0.5 100 2", "1.5 0.5 100 2", "0.5 0.5 220 1"}));
}

TEST(Synth, AFileFromWindowsIsTheSameSound) {
    const auto score = readScore("\xEF\xBB\xBFsynth 1\r\n\r\n\tvoice a noise \r\nplay a A4\r\n", "a.synth");
    EXPECT_EQ(render(must(score)), render(scoreOf("voice a noise\nplay a A4")));
}

TEST(Synth, MistakesNameTheirPlaceAndCause) {
    const std::string head = "synth 1\nvoice bell sine\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "a.synth:1:1: the first line must be \"synth 1\""},
        {"synth 2", "a.synth:1:7: version 2 needs a newer Skiff"},
        {head, "a.synth:3:1: nothing is played"},
        {head + "play bel A4", "a.synth:3:6: no voice named \"bel\""},
        {head + "voice b sine decey=1", "a.synth:3:14: no setting named \"decey\""},
        {head + "voice b sine decay=0", "a.synth:3:20: decay must be a number from 0.005 to 30, not \"0\""},
        {head + "voice b saw lowpass=90 highpass=40", "a.synth:3:24: a layer has only one filter"},
        {head + "play bell H4", "a.synth:3:11: \"H4\" is no note"},
        {head + "play bell A4 . -", "a.synth:3:16: \"-\" must follow a note"},
        {head + "play bell A4\ntempo 90", "a.synth:4:1: tempo must come before"},
        {head + "loop 2\nplay bell A4 B4 C5", "a.synth:4:17: this note starts at beat 2, after the loop"},
        {head + "loop 121\nplay bell A4", "a.synth:4:1: the loop is longer than 120 seconds"},
        {head + "play bell at=120 A4", "a.synth:3:18: the sound is longer than 120 seconds"},
        {head + "voice b sine decay=30\nplay b step=0.1 repeat=101 A4",
         "a.synth:4:28: the tones add up to more"},
        {head + "play bell step=0.001 " + repeated("A4 ", 20'001), "a.synth:3:60022: more than 20000 tones"},
        {head + std::string(300'000, '#'), "a.synth: larger than 256 KB"},
    };
    for (const auto& [text, message] : cases) EXPECT_EQ(errorOf(text).substr(0, message.size()), message);
    EXPECT_NE(errorOf(head + "voice b sine decey=1").find("\"decay\""), std::string::npos);
}

TEST(Synth, EveryPitchedWaveIsInTuneAtItsLevelAndStartsAndEndsInSilence) {
    for (const std::string wave : {"sine", "triangle", "saw", "square", "pluck"}) {
        const Samples samples =
            render(scoreOf("level -18\nvoice a " + wave + " sustain=1\nplay a step=0.6 A4"));
        const auto held = part(samples, 0, 0.5);
        EXPECT_GT(strength(held, 440), 5 * std::max(strength(held, 438), strength(held, 442))) << wave;
        EXPECT_NEAR(decibels(part(samples, 0, 0.1)), -18, 0.3) << wave;
        EXPECT_EQ(samples.front(), 0) << wave;
        EXPECT_EQ(samples.back(), 0) << wave;
    }
}

TEST(Synth, DecaySlideModulationAndFiltersDoWhatTheySay) {
    const Samples bell = render(scoreOf("voice a sine decay=1\nplay a A4"));
    EXPECT_NEAR(decibels(part(bell, 0.1, 0.2)) - decibels(part(bell, 0.6, 0.7)), 30, 0.5);
    const Samples slid = render(scoreOf("voice a sine sustain=1 slide=12\nplay a step=1.1 A4"));
    EXPECT_GT(strength(part(slid, 0.98, 1.02), 880), 10 * strength(part(slid, 0.98, 1.02), 440));
    const Samples metal = render(scoreOf("voice a sine sustain=1 fm=1 fm-ratio=2.5\nplay a 400"));
    EXPECT_GT(strength(metal, 1400), 50 * strength(metal, 1200));
    const auto tilt = [](const std::string& filter) {
        const Samples saw = render(scoreOf("voice a saw sustain=1 " + filter + "\nplay a 200"));
        return strength(saw, 4000) / strength(saw, 200);
    };
    EXPECT_NEAR(tilt(""), 0.05, 0.005);
    EXPECT_NEAR(tilt("lowpass=400"), 0.0005, 0.0001);
    EXPECT_GT(tilt("highpass=2000"), 4);
}

TEST(Synth, PeaksNeverClipHoweverLoudTheLevel) {
    const Samples samples = render(scoreOf("level -3\nvoice a noise decay=0.02\nplay a A4"));
    EXPECT_NEAR(std::max(std::ranges::max(samples), -std::ranges::min(samples)), 0.841, 0.001);
}

TEST(Synth, ALoopIsWhatItsPhraseSettlesIntoWhenRepeated) {
    const std::string voice = "reverb 0.5\nvoice a sine decay=1.5 wet=0.6\n";
    const Samples loop = render(scoreOf("loop 1\n" + voice + "play a step=0.25 C4 . . G4"));
    const Samples straight = render(scoreOf(voice + "play a step=0.25 repeat=5 C4 . . G4"));
    ASSERT_EQ(loop.size(), 44100U);
    Samples difference = loop;
    for (std::size_t i = 0; i < loop.size(); ++i) difference[i] -= straight[3 * loop.size() + i];
    EXPECT_LT(decibels(difference), decibels(loop) - 40);
}

TEST(Synth, TheExamplesOfTheManualAreValid) {
    const std::string page = must(readFile("docs/synth.md"));
    int examples = 0;
    for (auto at = page.find("```\nsynth"); at != std::string::npos;
         at = page.find("```\nsynth", at), ++examples) {
        at += 4;
        EXPECT_EQ(errorOf(page.substr(at, page.find("```", at) - at)), "");
    }
    EXPECT_EQ(examples, 2);
}

TEST(Synth, EachGameHasALoopOf20To30SecondsAndAtMost120KilobytesOfSound) {
    for (const char* game : {"minesweeper", "sokoban", "platformer", "bubbles"}) {
        const fs::path folder = fs::path("games") / game / "assets/sounds";
        std::size_t bytes = 0;
        for (const fs::path& file : listFiles(folder))
            bytes += buildSynthSound({file, file.filename()})[0].bytes.size();
        EXPECT_LE(bytes, 120'000U) << folder;
        const Score music = must(readScore(must(readFile(folder / "music.synth")), "music"));
        EXPECT_TRUE(music.loops && music.length >= 20 && music.length <= 30) << folder;
    }
}

} // namespace
