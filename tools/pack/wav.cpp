#include "pack/wav.hpp"

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>

namespace skiff::tools {
namespace {

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;
using StereoGains = std::array<double, 2>;

/// As browsers mix down: the middle and the back are 3 dB lower, and the bass channel is left out.
StereoGains gainsOf(int speaker) {
    constexpr double lower = std::numbers::sqrt2 / 2;
    switch (speaker) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT: return {1, 0};
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT: return {0, 1};
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return {lower, 0};
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return {0, lower};
    case SF_CHANNEL_MAP_LFE: return {0, 0};
    default: return {lower, lower};
    }
}

std::vector<int> speakersOf(SNDFILE* sound, int channels) {
    std::vector<int> speakers(static_cast<std::size_t>(channels));
    const auto size = static_cast<int>(sizeof(int) * speakers.size());
    if (channels > 2 && sf_command(sound, SFC_GET_CHANNEL_MAP_INFO, speakers.data(), size) == SF_TRUE)
        return speakers;
    speakers = {SF_CHANNEL_MAP_LEFT,      SF_CHANNEL_MAP_RIGHT,     SF_CHANNEL_MAP_CENTER,
                SF_CHANNEL_MAP_LFE,       SF_CHANNEL_MAP_REAR_LEFT, SF_CHANNEL_MAP_REAR_RIGHT,
                SF_CHANNEL_MAP_SIDE_LEFT, SF_CHANNEL_MAP_SIDE_RIGHT};
    if (channels == 4 || channels == 5) speakers.erase(speakers.begin() + channels - 2, speakers.begin() + 4);
    speakers.resize(static_cast<std::size_t>(channels));
    return speakers;
}

} // namespace

std::string plainWavOf(const fs::path& file) {
    const ScratchFolder scratch;
    SF_INFO format{};
    const SoundFile source(sf_open(file.string().c_str(), SFM_READ, &format), sf_close);
    if (!source) fail(file.string(), ": not a readable WAV file: ", sf_strerror(nullptr));
    const std::vector<int> speakers = speakersOf(source.get(), format.channels);
    SF_INFO plain{.samplerate = format.samplerate,
                  .channels = std::min(format.channels, 2),
                  .format = SF_FORMAT_WAV | SF_FORMAT_PCM_24};
    SoundFile target(sf_open((scratch / "plain.wav").string().c_str(), SFM_WRITE, &plain), sf_close);
    if (!target) fail(file.string(), ": ", sf_strerror(nullptr));

    constexpr sf_count_t block = 4096;
    const auto kept = static_cast<std::size_t>(plain.channels);
    std::vector<double> samples(block * speakers.size());
    std::vector<int> mixed(block * kept);
    sf_count_t total = 0;
    while (const sf_count_t count = sf_readf_double(source.get(), samples.data(), block)) {
        if ((total += count) * plain.channels > 80'000'000)
            fail(file.string(), ": more than 80 million samples; save so long a sound as MP3");
        for (std::size_t at = 0; at < static_cast<std::size_t>(count) * kept; ++at) {
            double level = 0;
            for (std::size_t channel = 0; channel < speakers.size(); ++channel)
                level +=
                    samples[at / kept * speakers.size() + channel] * gainsOf(speakers[channel])[at % kept];
            mixed[at] =
                std::isnan(level) ? 0 : static_cast<int>(std::clamp(level * 0x1p31, -0x1p31, 0x1p31 - 1));
        }
        if (sf_writef_int(target.get(), mixed.data(), count) != count)
            fail(file.string(), ": ", sf_strerror(target.get()));
    }
    target.reset();
    return must(readFile(scratch / "plain.wav"));
}

} // namespace skiff::tools
