#pragma once

#include "platform/native/mp3_stream.hpp"
#include "platform/speaker.hpp"

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace skiff::platform {

/// Adds voices up into stereo samples. The game's thread and the sound device's may use it at once.
class Mixer final : public Speaker {
public:
    static constexpr int rate = 44100;

    /// Takes left and right samples in turn, at `rate`. A sound that was `mono` before it was decoded is
    /// panned as one channel, which shares its power between the two sides.
    void add(SoundId sound, std::span<const std::int16_t> stereo, bool mono);
    /// Keeps an MP3 of this many frames as it is, for each voice to decode while it plays.
    void addStream(SoundId sound, std::string_view file, std::ptrdiff_t frames, bool mono);
    /// While paused it gives silence, and voices keep their places.
    void setPaused(bool paused);
    /// Fills `stereo` with the next left and right samples.
    void mix(std::span<std::int16_t> stereo);

    void play(VoiceId voice, SoundId sound, const VoiceLevels& levels, bool loop, int bus) override;
    void change(VoiceId voice, const VoiceLevels& levels, float seconds) override;
    void stop(VoiceId voice, float seconds) override;
    void setBus(int bus, float volume, float cutoff, float seconds) override;
    void forget(SoundId sound) override;

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        std::ptrdiff_t channels = 2;
        std::ptrdiff_t frames = 0;
        /// In place of the samples.
        std::string mp3;
    };

    /// The stretch of a stream around a voice's position.
    struct Window {
        static constexpr std::ptrdiff_t halfFrames = 1024;

        explicit Window(std::string_view file) : stream(file) {}
        /// Frames count on through the turns of a loop, and must be asked for nearly in order.
        float sample(std::ptrdiff_t frame, std::ptrdiff_t channel, bool loop);

        Mp3Stream stream;
        std::array<std::int16_t, 4 * halfFrames> ring{};
        std::ptrdiff_t end = 0;
    };

    struct Bus {
        float volume = 1;
        float cutoff = openCutoff;
        float targetVolume = 1;
        float targetCutoff = openCutoff;
        std::size_t glide = 0;
        /// For each side, the filter's last two inputs and outputs.
        std::array<std::array<double, 4>, 2> history{};

        void addTo(std::span<float> stereo, std::span<const float> input);
    };

    struct Voice {
        VoiceId id = 0;
        /// Null marks a free slot.
        std::shared_ptr<const Clip> clip;
        std::unique_ptr<Window> window;
        int bus = 0;
        double position = 0;
        VoiceLevels levels;
        VoiceLevels target;
        /// The frames left until `levels` reaches `target`.
        std::size_t glide = 0;
        bool loop = false;
        bool stopping = false;

        float sampleAt(std::ptrdiff_t channel) const;
        void addTo(std::span<float> stereo);
    };

    Voice* find(VoiceId id);

    std::mutex mutex_;
    std::map<SoundId, std::shared_ptr<const Clip>> clips_;
    std::array<Voice, 96> voices_;
    std::array<Bus, maxBuses> buses_;
    /// One more than the highest that a voice has used.
    int busCount_ = 1;
    bool paused_ = false;
};

} // namespace skiff::platform
