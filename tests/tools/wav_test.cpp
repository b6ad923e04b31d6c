#include "common/process.hpp"
#include "tools/packing.hpp"

#include <sndfile.h>

#include <cmath>
#include <numbers>

using namespace skiff;
using namespace skiff::tools;

namespace {

/// A quarter of a second of 440 Hz, with a peak for each channel.
void writeTone(const fs::path& path, int format, int rate, const std::vector<double>& peaks) {
    fs::create_directories(path.parent_path());
    SF_INFO layout{.samplerate = rate, .channels = static_cast<int>(peaks.size()), .format = format};
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &layout);
    ASSERT_NE(file, nullptr) << sf_strerror(nullptr);
    std::vector<double> samples;
    for (int at = 0; at < rate / 4; ++at) {
        for (const double peak : peaks)
            samples.push_back(peak * std::sin(2 * std::numbers::pi * 440 * at / rate));
    }
    sf_writef_double(file, samples.data(), rate / 4);
    sf_close(file);
}

/// For each channel of an MP3 of that tone, its peak as told by the power of its middle.
std::vector<double> peaksOf(const fs::path& mp3) {
    const std::string wav = mp3.string() + ".wav";
    EXPECT_TRUE(runProgram({"lame", "--quiet", "--decode", mp3, wav}, "lame"));
    SF_INFO layout{};
    SNDFILE* file = sf_open(wav.c_str(), SFM_READ, &layout);
    const int count = layout.samplerate / 10;
    std::vector<double> peaks(static_cast<std::size_t>(layout.channels));
    std::vector<double> samples(static_cast<std::size_t>(count) * peaks.size());
    sf_seek(file, count, SEEK_SET);
    EXPECT_EQ(sf_readf_double(file, samples.data(), count), count);
    sf_close(file);
    for (std::size_t at = 0; at < samples.size(); ++at) peaks[at % peaks.size()] += samples[at] * samples[at];
    for (double& peak : peaks) peak = std::sqrt(2 * peak / count);
    return peaks;
}

} // namespace

TEST_F(Pack, EveryLayoutOfWavKeepsItsLevel) {
    std::vector<int> formats{SF_FORMAT_RF64 | SF_FORMAT_PCM_16,
                             SF_FORMAT_WAV | SF_FORMAT_PCM_16 | SF_ENDIAN_BIG,
                             SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM};
    for (const int coding : {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                             SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE, SF_FORMAT_ULAW, SF_FORMAT_ALAW})
        formats.insert(formats.end(), {SF_FORMAT_WAV | coding, SF_FORMAT_WAVEX | coding});
    for (const int format : formats)
        writeTone(scratch / concat("in/", format, ".wav"), format, 22050, {0.05});
    run();
    for (const int format : formats) {
        const std::vector<double> peaks = peaksOf(scratch / concat("out/game/", format, ".mp3"));
        ASSERT_EQ(peaks.size(), 1);
        EXPECT_NEAR(peaks[0], 0.05, 0.003) << std::hex << format;
    }
}

TEST_F(Pack, WavKeepsItsSidesAndSurroundIsMixedDown) {
    const int floats = SF_FORMAT_WAVEX | SF_FORMAT_FLOAT;
    writeTone(scratch / "in/stereo.wav", floats, 96000, {0.1, 0.3});
    // Left, right, middle, bass, back left and back right.
    writeTone(scratch / "in/surround.wav", floats, 48000, {0.1, 0, 0.1, 0.5, 0, 0.4});
    run();
    for (const auto& [name, left, right] : {std::tuple{"stereo", 0.1, 0.3}, {"surround", 0.171, 0.354}}) {
        const std::vector<double> peaks = peaksOf(scratch / concat("out/game/", name, ".mp3"));
        EXPECT_NEAR(peaks.at(0), left, 0.01) << name;
        EXPECT_NEAR(peaks.at(1), right, 0.01) << name;
    }
    put("bad.wav", "RIFF");
    EXPECT_NE(failure().find("bad.wav: not a readable WAV file"), std::string::npos);
}
