#include "platform/native/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace skiff::platform {
namespace {

/// Gains are worked out once a block, and run in a straight line within it.
constexpr std::size_t blockFrames = 64;

/// No glide is shorter than a block, since a step in the level is heard as a click.
std::size_t glideFrames(float seconds) {
    return std::max(static_cast<std::size_t>(std::max(seconds, 0.0F) * Mixer::rate), blockFrames);
}

/// Left to left, right to left, left to right and right to right.
using Gains = std::array<float, 4>;

/// The panning law of the Web Audio API, so that a game sounds the same on both hosts.
Gains gainsFor(const VoiceLevels& levels, bool mono) {
    const float volume = levels.volume;
    const float turn = (mono ? (levels.pan + 1) / 2 : std::abs(levels.pan)) * std::numbers::pi_v<float> / 2;
    const float kept = volume * std::cos(turn);
    const float moved = volume * std::sin(turn);
    if (mono) return {kept, 0, moved, 0};
    return levels.pan < 0 ? Gains{volume, moved, 0, kept} : Gains{kept, 0, moved, volume};
}

} // namespace

float Mixer::Window::sample(std::ptrdiff_t frame, std::ptrdiff_t channel, bool loop) {
    const auto placeOf = [this](std::ptrdiff_t at) { return static_cast<std::size_t>(2 * at) % ring.size(); };
    for (; end <= frame; end += halfFrames)
        stream.read(std::span(ring).subspan(placeOf(end), ring.size() / 2), loop);
    return frame < 0 ? 0.0F : static_cast<float>(ring[placeOf(frame) + static_cast<std::size_t>(channel)]);
}

void Mixer::Bus::addTo(std::span<float> stereo, std::span<const float> input) {
    const std::size_t frames = stereo.size() / 2;
    const float from = volume;
    const float share = frames >= glide ? 1 : static_cast<float>(frames) / static_cast<float>(glide);
    glide -= std::min(glide, frames);
    volume = std::lerp(volume, targetVolume, share);
    cutoff = std::lerp(cutoff, targetCutoff, share);

    // A Butterworth filter of the second order, as Web Audio's.
    const double turn = 2 * std::numbers::pi * cutoff / rate;
    const double damping = std::sin(turn) / std::numbers::sqrt2;
    const double cosine = std::cos(turn);
    for (std::size_t index = 0; index < stereo.size(); ++index) {
        auto& [in1, in2, out1, out2] = history[index % 2];
        const double in = input[index];
        double out = in;
        if (cutoff < openCutoff) {
            out = ((1 - cosine) / 2 * (in + 2 * in1 + in2) + 2 * cosine * out1 - (1 - damping) * out2) /
                  (1 + damping);
            // What dies away would end in denormal numbers, which are slow.
            if (std::abs(out) < 1e-9) out = 0;
        }
        in2 = std::exchange(in1, in);
        out2 = std::exchange(out1, out);
        const float t = static_cast<float>(index) / static_cast<float>(stereo.size());
        stereo[index] += static_cast<float>(out) * (from + (volume - from) * t);
    }
}

float Mixer::Voice::sampleAt(std::ptrdiff_t channel) const {
    const auto at = [&](std::ptrdiff_t frame) -> float {
        if (window) return window->sample(frame, channel, loop);
        if (frame < 0 || frame >= clip->frames) {
            if (!loop) return 0;
            frame = (frame + clip->frames) % clip->frames;
        }
        return clip->samples[static_cast<std::size_t>(frame * clip->channels + channel)];
    };
    const auto frame = static_cast<std::ptrdiff_t>(position);
    const auto t = static_cast<float>(position - static_cast<double>(frame));
    const float b = at(frame);
    if (t == 0) return b;
    // A Catmull-Rom curve through four samples; a straight line between two dulls high notes.
    const float a = at(frame - 1);
    const float c = at(frame + 1);
    const float d = at(frame + 2);
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

void Mixer::Voice::addTo(std::span<float> stereo) {
    const bool mono = clip->channels == 1;
    const std::size_t frames = stereo.size() / 2;
    const Gains from = gainsFor(levels, mono);
    const float share = frames >= glide ? 1 : static_cast<float>(frames) / static_cast<float>(glide);
    glide -= std::min(glide, frames);
    levels = {std::lerp(levels.volume, target.volume, share), std::lerp(levels.pitch, target.pitch, share),
              std::lerp(levels.pan, target.pan, share)};
    const Gains to = gainsFor(levels, mono);

    // A stream starts over by itself.
    const double length = window && loop ? HUGE_VAL : static_cast<double>(clip->frames);
    const double step = levels.pitch * (window ? static_cast<double>(window->stream.rate()) / rate : 1);
    for (std::size_t frame = 0; frame < frames && position < length; ++frame) {
        const float t = static_cast<float>(frame) / static_cast<float>(frames);
        const auto gain = [&](std::size_t i) { return from[i] + (to[i] - from[i]) * t; };
        const float left = sampleAt(0);
        const float right = mono ? 0 : sampleAt(1);
        stereo[2 * frame] += left * gain(0) + right * gain(1);
        stereo[2 * frame + 1] += left * gain(2) + right * gain(3);
        position += step;
        if (loop && position >= length) position = std::fmod(position, length);
    }
    if (position >= length || (stopping && glide == 0)) *this = Voice();
}

void Mixer::add(SoundId sound, std::span<const std::int16_t> stereo, bool mono) {
    auto clip = std::make_shared<Clip>();
    clip->frames = std::ssize(stereo) / 2;
    clip->channels = mono ? 1 : 2;
    clip->samples.resize(static_cast<std::size_t>(clip->frames * clip->channels));
    for (std::size_t i = 0; i < clip->samples.size(); ++i) clip->samples[i] = stereo[mono ? 2 * i : i];

    const std::scoped_lock lock(mutex_);
    clips_[sound] = std::move(clip);
}

void Mixer::addStream(SoundId sound, std::string_view file, std::ptrdiff_t frames, bool mono) {
    auto clip =
        std::make_shared<Clip>(Clip{.channels = mono ? 1 : 2, .frames = frames, .mp3 = std::string(file)});
    const std::scoped_lock lock(mutex_);
    clips_[sound] = std::move(clip);
}

void Mixer::forget(SoundId sound) {
    const std::scoped_lock lock(mutex_);
    clips_.erase(sound);
}

void Mixer::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
}

void Mixer::mix(std::span<std::int16_t> stereo) {
    const std::scoped_lock lock(mutex_);
    while (!stereo.empty()) {
        std::array<float, 2 * blockFrames> sums{};
        const std::span block(sums.data(), std::min(sums.size(), stereo.size()));
        for (int bus = 0; bus < busCount_ && !paused_; ++bus) {
            std::array<float, 2 * blockFrames> own{};
            const std::span input(own.data(), block.size());
            for (Voice& voice : voices_) {
                if (voice.clip && voice.bus == bus) voice.addTo(input);
            }
            buses_[static_cast<std::size_t>(bus)].addTo(block, input);
        }
        std::ranges::transform(block, stereo.begin(), [](float sum) {
            return static_cast<std::int16_t>(std::lrint(std::clamp(sum, -32768.0F, 32767.0F)));
        });
        stereo = stereo.subspan(block.size());
    }
}

Mixer::Voice* Mixer::find(VoiceId id) {
    const auto voice = std::ranges::find_if(
        voices_, [id](const Voice& other) { return other.clip && other.id == id && !other.stopping; });
    return voice == voices_.end() ? nullptr : &*voice;
}

void Mixer::play(VoiceId voice, SoundId sound, const VoiceLevels& levels, bool loop, int bus) {
    const std::scoped_lock lock(mutex_);
    const auto clip = clips_.find(sound);
    if (clip == clips_.end() || clip->second->frames == 0) return;
    // A free slot, or else the oldest voice that is no loop.
    const auto worth = [](const Voice& other) { return std::pair(other.loop && !other.stopping, other.id); };
    const std::string& mp3 = clip->second->mp3;
    busCount_ = std::max(busCount_, bus + 1);
    *std::ranges::min_element(voices_, {},
                              worth) = {.id = voice,
                                        .clip = clip->second,
                                        .window = mp3.empty() ? nullptr : std::make_unique<Window>(mp3),
                                        .bus = bus,
                                        .levels = levels,
                                        .target = levels,
                                        .loop = loop};
}

void Mixer::change(VoiceId voice, const VoiceLevels& levels, float seconds) {
    const std::scoped_lock lock(mutex_);
    if (Voice* playing = find(voice)) {
        playing->target = levels;
        playing->glide = glideFrames(seconds);
    }
}

void Mixer::setBus(int bus, float volume, float cutoff, float seconds) {
    const std::scoped_lock lock(mutex_);
    busCount_ = std::max(busCount_, bus + 1);
    Bus& state = buses_[static_cast<std::size_t>(bus)];
    state.targetVolume = volume;
    state.targetCutoff = cutoff;
    state.glide = glideFrames(seconds);
}

void Mixer::stop(VoiceId voice, float seconds) {
    const std::scoped_lock lock(mutex_);
    if (Voice* playing = find(voice)) {
        playing->target = {0, playing->levels.pitch, playing->levels.pan};
        playing->glide = glideFrames(seconds);
        playing->stopping = true;
    }
}

} // namespace skiff::platform
