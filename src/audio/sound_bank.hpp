#pragma once

#include "platform/speaker.hpp"

#include <skiff/audio/audio.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/core/random.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skiff::platform {
class Host;
} // namespace skiff::platform

namespace skiff::detail {

class Journal;

/// Unlike std::clamp this also gets rid of NaN, at which a browser's audio throws.
inline float soundLevelWithin(float value, float least, float most) {
    if (value > most) return most;
    return value > least ? value : least;
}

/// What a key stands for.
struct SoundClip {
    /// Below zero while it is on its way.
    platform::SoundId sound = 0;
    /// As this host has it, so a game may learn it only through the journal, by `question`.
    double seconds = 0;
    Hasher question{};
};

struct SoundVoice {
    /// Zero marks a free slot.
    platform::VoiceId id = 0;
    SoundClip clip;
    /// Before the player's volume settings.
    platform::VoiceLevels levels;
    bool loop = false;
    bool music = false;
    int bus = 0;
    float fadeInSeconds = 0;
    std::optional<Owner> owner;
    SoundPlace place;
    Owner scene;
    float range = 0;
    /// What its place multiplies its volume by, and adds to its pan.
    float nearness = 1;
    float side = 0;
    /// The seconds of the clip that it has played.
    double played = 0;
    /// A later voice plays the same sound.
    bool repeated = false;
    /// How far the levels have come, and the seconds that each has left to reach its own in `levels`.
    platform::VoiceLevels reached;
    platform::VoiceLevels secondsLeft{0, 0, 0};
    /// Until the speaker must be told the next stretch of the glides; 0 if there is none.
    int ticksToNextStretch = 0;

    bool sounding() const { return id != 0 && clip.sound >= 0 && (loop || played < clip.seconds); }
};

/// The loaded sounds and the voices that play them: the state behind Audio.
class SoundBank {
public:
    using Voice = SoundVoice;

    /// What only some games link.
    struct Part {
        virtual ~Part() = default;
        virtual void tick() = 0;
    };

    /// `speaker` must outlive the bank, which silences its voices when it goes.
    SoundBank(platform::Speaker& speaker, Journal& journal) : speaker_(&speaker), journal_(&journal) {}
    /// It asks the host for its speaker at the first sound, so that a game with none links little of this.
    SoundBank(platform::Host& host, Journal& journal) : host_(&host), journal_(&journal) {}
    SoundBank(const SoundBank&) = delete;
    SoundBank& operator=(const SoundBank&) = delete;
    ~SoundBank() {
        if (silence_ != nullptr) silence_(*this);
    }

    /// Makes a loaded sound known as `key`, in place of any other.
    void add(std::string_view key, platform::SoundId sound, double seconds);
    /// Makes a key known before it has loaded. Its loops wait for it, and other sounds are dropped.
    void expect(std::string_view key);
    /// Makes a key unknown again. Voices play on.
    void remove(std::string_view key) {
        std::erase_if(entries_, [key](const Entry& entry) { return entry.key == key; });
    }
    /// Ends the voices whose owners are gone, and keeps glides going. Call it once a tick.
    void tick() {
        if (tick_ != nullptr) tick_(*this);
    }
    /// While muted, as for seeking in a replay, loops run in silence and the speaker never hears of other
    /// sounds.
    void setMuted(bool muted);

    /// The sound known as `key`. A key that is missing is reported the first time.
    std::optional<SoundClip> lookUp(std::string_view key);
    /// A clip's seconds, the same in a replay on any host.
    double recordedSeconds(const SoundClip& clip) const;
    /// Starts a voice, in place of those of its sound past any `limit`. Returns its number, or 0 if it was
    /// dropped.
    platform::VoiceId start(Voice voice, int limit = 0);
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
    std::span<const Voice> voices() const { return voices_; }
    platform::Speaker& speaker();

    std::unique_ptr<Part> buses;
    std::vector<Owner> listeners;
    /// For pitches.
    Random random;

private:
    struct Entry {
        std::string key;
        /// Nothing for a key that was asked for and reported as missing.
        std::optional<SoundClip> clip;
    };

    Entry& entryOf(std::string_view key);
    void begin(Voice& voice);
    void advance();

    /// The speaker moves all levels over one time, so glides of different lengths are sent a stretch at a
    /// time. This sends the levels that a voice is to have in `seconds`.
    void send(Voice& voice, float seconds);
    void sendNextStretch(Voice& voice);
    platform::VoiceLevels heard(const Voice& voice, platform::VoiceLevels levels) const;
    Voice& freeSlot();

    platform::Host* host_ = nullptr;
    platform::Speaker* speaker_ = nullptr;
    void (*tick_)(SoundBank&) = nullptr;
    void (*silence_)(SoundBank&) = nullptr;
    Journal* journal_;
    std::vector<Entry> entries_;
    /// The speaker never says that a sound has ended, so the table keeps the loops, the latest others, and
    /// the latest of each sound.
    std::array<Voice, 128> voices_;
    platform::VoiceId lastVoice_ = 0;
    platform::SoundId lastExpected_ = 0;
    float soundVolume_ = 1;
    float musicVolume_ = 1;
    bool muted_ = false;
};

} // namespace skiff::detail
