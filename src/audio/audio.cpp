#include <skiff/audio/audio.hpp>

#include "audio/sound_bank.hpp"

namespace skiff {
namespace {

using detail::SoundBank;
using platform::VoiceLevels;

/// Unlike std::clamp this also gets rid of NaN, at which a browser's audio throws.
float within(float value, float least, float most) {
    if (value > most) return most;
    return value > least ? value : least;
}

float secondsOf(Duration time) {
    return within(static_cast<float>(time.count()), 0, 3600);
}

VoiceLevels playable(const VoiceLevels& levels) {
    return {within(levels.volume, 0, 4), within(levels.pitch, 0.125F, 8), within(levels.pan, -1, 1)};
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

Sound Audio::play(std::string_view key, const SoundOptions& options) {
    const auto sound = bank_->lookUp(key);
    if (!sound) return {};
    SoundBank::Voice voice{.sound = *sound,
                           .levels = playable({options.volume, options.pitch, options.pan}),
                           .loop = options.loop,
                           .owner = options.owner};
    if (options.loop && !options.owner && options.acrossScenes) {
        if (const SoundBank::Voice* playing = bank_->unownedLoop(*sound)) return {bank_, playing->id};
    } else if (options.loop && !options.owner && scene_ != Owner()) {
        voice.owner = scene_;
    }
    return {bank_, bank_->start(voice, secondsOf(options.fadeIn))};
}

void Audio::stopSounds(Duration fade) {
    bank_->stopAll(false, secondsOf(fade));
}

Sound Audio::playMusic(std::string_view key, const MusicOptions& options) {
    const auto sound = bank_->lookUp(key);
    const VoiceLevels levels = playable({.volume = options.volume});
    if (const SoundBank::Voice* current = bank_->music(); current != nullptr && current->sound == sound) {
        const Sound music(bank_, current->id);
        return current->levels.volume == levels.volume ? music : music.setVolume(levels.volume, options.fade);
    }
    stopMusic(options.fade);
    if (!sound) return {};
    const SoundBank::Voice voice{.sound = *sound, .levels = levels, .loop = true, .music = true};
    return {bank_, bank_->start(voice, secondsOf(options.fade))};
}

void Audio::stopMusic(Duration fade) {
    bank_->stopAll(true, secondsOf(fade));
}

void Audio::setSoundVolume(float volume) {
    bank_->setVolume(false, within(volume, 0, 1));
}

void Audio::setMusicVolume(float volume) {
    bank_->setVolume(true, within(volume, 0, 1));
}

float Audio::soundVolume() const {
    return bank_->volume(false);
}

float Audio::musicVolume() const {
    return bank_->volume(true);
}

} // namespace skiff
