#include <skiff/audio/audio.hpp>

#include "audio/sound_bank.hpp"

#include <cmath>

namespace skiff {
namespace {

using detail::SoundBank;
using detail::soundLevelWithin;
using platform::VoiceLevels;

float secondsOf(Duration time) {
    return soundLevelWithin(static_cast<float>(time.count()), 0, 3600);
}

VoiceLevels playable(const VoiceLevels& levels) {
    return {soundLevelWithin(levels.volume, 0, 4), soundLevelWithin(levels.pitch, 0.125F, 8),
            soundLevelWithin(levels.pan, -1, 1)};
}

void glide(SoundBank* bank, platform::VoiceId id, float VoiceLevels::* level, float value, Duration over) {
    SoundBank::Voice* voice = bank != nullptr ? bank->find(id) : nullptr;
    if (voice == nullptr) return;
    voice->levels.*level = value;
    voice->levels = playable(voice->levels);
    bank->glide(*voice, level, secondsOf(over));
}

} // namespace

Sound Sound::setVolume(float volume, Duration over) const {
    glide(bank_, voice_, &VoiceLevels::volume, volume, over);
    return *this;
}

Sound Sound::setPitch(float pitch, Duration over) const {
    glide(bank_, voice_, &VoiceLevels::pitch, pitch, over);
    return *this;
}

Sound Sound::setPan(float pan, Duration over) const {
    glide(bank_, voice_, &VoiceLevels::pan, pan, over);
    return *this;
}

void Sound::stop(Duration fade) const {
    if (bank_ == nullptr) return;
    if (SoundBank::Voice* voice = bank_->find(voice_)) bank_->stop(*voice, secondsOf(fade));
}

bool Sound::playing() const {
    const SoundBank::Voice* voice = bank_ != nullptr ? bank_->find(voice_) : nullptr;
    return voice != nullptr && (voice->loop || voice->played < bank_->recordedSeconds(voice->clip) - 1e-6);
}

Duration Sound::position() const {
    if (!playing()) return {};
    const SoundBank::Voice& voice = *bank_->find(voice_);
    const double length = bank_->recordedSeconds(voice.clip);
    return Duration(length > 0 ? std::fmod(voice.played, length) : 0);
}

Duration Audio::length(std::string_view key) const {
    const auto clip = bank_->lookUp(key);
    return Duration(clip ? bank_->recordedSeconds(*clip) : 0);
}

Sound Audio::play(std::string_view key, const SoundOptions& options) {
    const auto clip = bank_->lookUp(key);
    if (!clip) return {};
    const float spread = soundLevelWithin(options.pitchSpread, 0, 0.9F);
    const float pitch = options.pitch * (spread > 0 ? bank_->random.real(1 - spread, 1 + spread) : 1);
    SoundBank::Voice voice{.clip = *clip,
                           .levels = playable({options.volume, pitch, options.pan}),
                           .loop = options.loop,
                           .bus = options.bus.index_,
                           .fadeInSeconds = secondsOf(options.fadeIn),
                           .owner = options.owner,
                           .place = options.at,
                           .scene = scene_,
                           .range = options.range};
    if (options.loop && !options.owner && options.acrossScenes) {
        if (const SoundBank::Voice* playing = bank_->unownedLoop(clip->sound)) return {bank_, playing->id};
    } else if (options.loop && !options.owner && scene_ != Owner()) {
        voice.owner = options.at.node_ != Owner() ? options.at.node_ : scene_;
    }
    return {bank_, bank_->start(voice, options.limit)};
}

void Audio::stopSounds(Duration fade) {
    bank_->stopAll(false, secondsOf(fade));
}

Sound Audio::playMusic(std::string_view key, const MusicOptions& options) {
    const auto clip = bank_->lookUp(key);
    const VoiceLevels levels = playable({.volume = options.volume});
    const SoundBank::Voice* current = bank_->music();
    if (current != nullptr && clip && current->clip.sound == clip->sound) {
        const Sound music(bank_, current->id);
        return current->levels.volume == levels.volume ? music : music.setVolume(levels.volume, options.fade);
    }
    stopMusic(options.fade);
    if (!clip) return {};
    return {bank_, bank_->start({.clip = *clip,
                                 .levels = levels,
                                 .loop = true,
                                 .music = true,
                                 .bus = 1,
                                 .fadeInSeconds = secondsOf(options.fade)})};
}

void Audio::stopMusic(Duration fade) {
    bank_->stopAll(true, secondsOf(fade));
}

void Audio::setSoundVolume(float volume) {
    bank_->setVolume(false, soundLevelWithin(volume, 0, 1));
}

void Audio::setMusicVolume(float volume) {
    bank_->setVolume(true, soundLevelWithin(volume, 0, 1));
}

float Audio::soundVolume() const {
    return bank_->volume(false);
}

float Audio::musicVolume() const {
    return bank_->volume(true);
}

} // namespace skiff
