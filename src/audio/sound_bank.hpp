#pragma once

#include "platform/speaker.hpp"

#include <skiff/core/owner.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

/// The loaded sounds and the voices that play them: the state behind Audio.
class SoundBank {
public:
    struct Voice {
        /// Zero marks a free slot.
        platform::VoiceId id = 0;
        platform::SoundId sound = 0;
        /// Before the player's volume settings.
        platform::VoiceLevels levels;
        bool loop = false;
        bool music = false;
        std::optional<Owner> owner;
        /// A later voice plays the same sound.
        bool repeated = false;
        /// How far the levels have come, and the seconds that each has left to reach its own in `levels`.
        platform::VoiceLevels reached;
        platform::VoiceLevels secondsLeft{0, 0, 0};
        /// Until the speaker must be told the next stretch of the glides; 0 if there is none.
        int ticksToNextStretch = 0;
    };

    /// `speaker` must outlive the bank, which silences its voices when it goes.
    explicit SoundBank(platform::Speaker& speaker) : speaker_(&speaker) {}
    SoundBank(const SoundBank&) = delete;
    SoundBank& operator=(const SoundBank&) = delete;
    ~SoundBank();

    /// Makes a loaded sound known as `key`, in place of any other.
    void add(std::string_view key, platform::SoundId sound);
    /// Makes a key unknown again. Voices play on.
    void remove(std::string_view key) {
        std::erase_if(entries_, [key](const Entry& entry) { return entry.key == key; });
    }
    /// Ends the voices whose owners are gone, and keeps glides going. Call it once a tick.
    void tick();
    /// While muted, as for seeking in a replay, loops run in silence and other sounds never start.
    void setMuted(bool muted);

    /// The sound known as `key`. A key that is missing is reported the first time.
    std::optional<platform::SoundId> lookUp(std::string_view key);
    /// Starts a voice and returns its number, or 0 if it was dropped.
    platform::VoiceId start(Voice voice, float fadeSeconds);
    /// Null once the voice was stopped, or was pushed out of the table by newer ones.
    Voice* find(platform::VoiceId id);
    Voice* music();
    const Voice* unownedLoop(platform::SoundId sound) const;
    /// Moves one of a voice's levels to its value in `levels`. The others keep to their own glides.
    void glide(Voice& voice, float platform::VoiceLevels::* level, float seconds);
    void stop(Voice& voice, float seconds);
    void stopAll(bool music, float seconds);

    float volume(bool music) const { return music ? musicVolume_ : soundVolume_; }
    void setVolume(bool music, float volume);

private:
    struct Entry {
        std::string key;
        /// Nothing for a key that was asked for and reported as missing.
        std::optional<platform::SoundId> sound;
    };

    /// The speaker moves all levels over one time, so glides of different lengths are sent a stretch at a
    /// time. This sends the levels that a voice is to have in `seconds`.
    void send(Voice& voice, float seconds);
    void sendNextStretch(Voice& voice);
    platform::VoiceLevels heard(const Voice& voice, platform::VoiceLevels levels) const;
    Voice& freeSlot();

    platform::Speaker* speaker_;
    std::vector<Entry> entries_;
    /// The speaker never says that a sound has ended, so the table keeps the loops, the latest others, and
    /// the latest of each sound.
    std::array<Voice, 128> voices_;
    platform::VoiceId lastVoice_ = 0;
    float soundVolume_ = 1;
    float musicVolume_ = 1;
    bool muted_ = false;
};

} // namespace skiff::detail
