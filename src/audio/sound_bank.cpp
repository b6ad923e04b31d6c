#include "audio/sound_bank.hpp"

#include "core/report.hpp"

#include <skiff/core/math.hpp>
#include <skiff/core/time.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// Long enough that a change of volume makes no click.
constexpr float briefSeconds = 0.05F;
constexpr platform::VoiceId recentVoices = 64;

using platform::VoiceLevels;
constexpr std::array eachLevel{&VoiceLevels::volume, &VoiceLevels::pitch, &VoiceLevels::pan};

/// The levels that a voice's glides come to in `seconds`.
VoiceLevels levelsAfter(const SoundBank::Voice& voice, float seconds) {
    VoiceLevels levels = voice.levels;
    for (const auto level : eachLevel) {
        const float left = voice.secondsLeft.*level;
        if (seconds < left) levels.*level = lerp(voice.reached.*level, levels.*level, seconds / left);
    }
    return levels;
}

} // namespace

SoundBank::~SoundBank() {
    stopAll(false, 0);
    stopAll(true, 0);
}

void SoundBank::add(std::string_view key, platform::SoundId sound) {
    for (Entry& entry : entries_) {
        if (entry.key != key) continue;
        entry.sound = sound;
        return;
    }
    entries_.push_back({std::string(key), sound});
}

void SoundBank::tick() {
    for (Voice& voice : voices_) {
        if (voice.id != 0 && voice.owner && !voice.owner->alive()) stop(voice, briefSeconds);
        if (voice.id == 0) continue;
        voice.reached = levelsAfter(voice, tickSeconds);
        for (const auto level : eachLevel)
            voice.secondsLeft.*level = std::max(voice.secondsLeft.*level - tickSeconds, 0.0F);
        if (voice.ticksToNextStretch > 0 && --voice.ticksToNextStretch == 0) sendNextStretch(voice);
    }
}

void SoundBank::setMuted(bool muted) {
    if (muted == muted_) return;
    muted_ = muted;
    for (Voice& voice : voices_) {
        if (voice.id != 0) send(voice, briefSeconds);
    }
}

std::optional<platform::SoundId> SoundBank::lookUp(std::string_view key) {
    for (const Entry& entry : entries_) {
        if (entry.key == key) return entry.sound;
    }
    std::vector<std::string_view> known;
    for (const Entry& entry : entries_) {
        if (entry.sound) known.push_back(entry.key);
    }
    printError(unknownName("sound", key, known));
    entries_.push_back({std::string(key), std::nullopt});
    return std::nullopt;
}

platform::VoiceId SoundBank::start(Voice voice, float fadeSeconds) {
    if (muted_ && !voice.loop) return 0;
    voice.id = ++lastVoice_;
    voice.reached = voice.levels;
    if (fadeSeconds > 0) voice.reached.volume = 0;
    for (Voice& other : voices_) other.repeated = other.repeated || other.sound == voice.sound;
    Voice& slot = freeSlot() = voice;
    speaker_->play(voice.id, voice.sound, heard(voice, voice.reached), voice.loop);
    if (fadeSeconds > 0) glide(slot, &VoiceLevels::volume, fadeSeconds);
    return voice.id;
}

SoundBank::Voice* SoundBank::find(platform::VoiceId id) {
    for (Voice& voice : voices_) {
        if (voice.id == id && id != 0) return &voice;
    }
    return nullptr;
}

SoundBank::Voice* SoundBank::music() {
    for (Voice& voice : voices_) {
        if (voice.music) return &voice;
    }
    return nullptr;
}

const SoundBank::Voice* SoundBank::unownedLoop(platform::SoundId sound) const {
    for (const Voice& voice : voices_) {
        if (voice.loop && voice.sound == sound && !voice.music && !voice.owner) return &voice;
    }
    return nullptr;
}

void SoundBank::glide(Voice& voice, float VoiceLevels::* level, float seconds) {
    voice.secondsLeft.*level = seconds;
    if (seconds > 0) return sendNextStretch(voice);
    voice.reached.*level = voice.levels.*level;
    send(voice, 0);
}

void SoundBank::sendNextStretch(Voice& voice) {
    float soonest = 0;
    for (const auto level : eachLevel) {
        const float left = voice.secondsLeft.*level;
        if (left > 0 && (soonest == 0 || left < soonest)) soonest = left;
    }
    send(voice, soonest);
}

void SoundBank::send(Voice& voice, float seconds) {
    speaker_->change(voice.id, heard(voice, levelsAfter(voice, seconds)), seconds);
    const bool more =
        std::ranges::any_of(eachLevel, [&](auto level) { return voice.secondsLeft.*level > seconds; });
    // The tick that is under way counts too, and the speaker needs a moment even for a change that takes
    // none.
    voice.ticksToNextStretch = more ? std::max(toTicks(Duration(seconds)), 1) + 1 : 0;
}

void SoundBank::stop(Voice& voice, float seconds) {
    speaker_->stop(voice.id, seconds);
    voice = {};
}

void SoundBank::stopAll(bool music, float seconds) {
    for (Voice& voice : voices_) {
        if (voice.id != 0 && voice.music == music) stop(voice, seconds);
    }
}

void SoundBank::setVolume(bool music, float volume) {
    float& setting = music ? musicVolume_ : soundVolume_;
    if (setting == volume) return;
    setting = volume;
    for (Voice& voice : voices_) {
        if (voice.id != 0 && voice.music == music) send(voice, briefSeconds);
    }
}

platform::VoiceLevels SoundBank::heard(const Voice& voice, VoiceLevels levels) const {
    levels.volume *= muted_ ? 0 : volume(voice.music);
    return levels;
}

SoundBank::Voice& SoundBank::freeSlot() {
    // Free slots go first, then old plain sounds, then the oldest loop; never the music. A long sound keeps
    // its place however many short ones follow, since those repeat each other.
    const auto worth = [this](const Voice& voice) {
        if (voice.id == 0) return std::uint64_t{0};
        const bool recent = lastVoice_ - voice.id < recentVoices;
        return std::uint64_t{voice.music} << 35 | std::uint64_t{voice.loop} << 34 |
               std::uint64_t{recent} << 33 | std::uint64_t{!voice.repeated} << 32 | voice.id;
    };
    Voice* least = voices_.data();
    for (Voice& voice : voices_) {
        if (worth(voice) < worth(*least)) least = &voice;
    }
    // Nothing could stop a forgotten loop later.
    if (least->loop) stop(*least, briefSeconds);
    return *least;
}

} // namespace skiff::detail
