#pragma once

#include "platform/speaker.hpp"

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace skiff::platform {

/// Adds voices up into stereo samples. The game's thread and the sound device's may use it at once.
class Mixer final : public Speaker {
public:
    static constexpr int rate = 44100;

    /// Takes left and right samples in turn, at `rate`. A sound that was `mono` before it was decoded is
    /// panned as one channel, which shares its power between the two sides.
    void add(SoundId sound, std::span<const std::int16_t> stereo, bool mono);
    /// While paused it gives silence, and voices keep their places.
    void setPaused(bool paused);
    /// Fills `stereo` with the next left and right samples.
    void mix(std::span<std::int16_t> stereo);

    void play(VoiceId voice, SoundId sound, const VoiceLevels& levels, bool loop) override;
    void change(VoiceId voice, const VoiceLevels& levels, float seconds) override;
    void stop(VoiceId voice, float seconds) override;
    void forget(SoundId sound) override;

private:
    struct Clip {
        std::vector<std::int16_t> samples;
        std::ptrdiff_t channels = 2;
        std::ptrdiff_t frames = 0;
    };

    struct Voice {
        VoiceId id = 0;
        /// Null marks a free slot.
        std::shared_ptr<const Clip> clip;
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
    bool paused_ = false;
};

} // namespace skiff::platform
