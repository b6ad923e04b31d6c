#include "audio/sound_bank.hpp"

#include "core/report.hpp"
#include "platform/host.hpp"
#include "replay/journal.hpp"

#include <skiff/core/math.hpp>
#include <skiff/core/strings.hpp>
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

platform::Speaker& SoundBank::speaker() {
    if (speaker_ == nullptr) speaker_ = &host_->speaker();
    tick_ = [](SoundBank& bank) { bank.advance(); };
    silence_ = [](SoundBank& bank) {
        for (const bool music : {false, true}) bank.stopAll(music, 0);
    };
    return *speaker_;
}

SoundBank::Entry& SoundBank::entryOf(std::string_view key) {
    for (Entry& entry : entries_) {
        if (entry.key == key) return entry;
    }
    return entries_.emplace_back(Entry{std::string(key), std::nullopt});
}

void SoundBank::add(std::string_view key, platform::SoundId sound, double seconds) {
    const SoundClip clip{sound, seconds, Hasher().add("sound length", key)};
    const std::optional<SoundClip> before = std::exchange(entryOf(key).clip, clip);
    for (Voice& voice : voices_) {
        if (!before || before->sound >= 0 || voice.clip.sound != before->sound) continue;
        voice.clip = clip;
        begin(voice);
    }
}

void SoundBank::expect(std::string_view key) {
    std::optional<SoundClip>& clip = entryOf(key).clip;
    if (!clip) clip = {--lastExpected_};
}

void SoundBank::advance() {
    for (Voice& voice : voices_) {
        if (voice.id != 0 && voice.owner && !voice.owner->alive()) stop(voice, briefSeconds);
        if (voice.id == 0 || voice.clip.sound < 0) continue;
        voice.played += static_cast<double>(voice.reached.pitch) / ticksPerSecond;
        voice.reached = levelsAfter(voice, tickSeconds);
        for (const auto level : eachLevel)
            voice.secondsLeft.*level = std::max(voice.secondsLeft.*level - tickSeconds, 0.0F);
        if (voice.ticksToNextStretch > 0 && --voice.ticksToNextStretch == 0) sendNextStretch(voice);
        if (voice.place.hear_ == nullptr || !voice.sounding()) continue;
        const Vec2 sent{voice.nearness, voice.side};
        voice.place.hear_(voice, *this);
        // A change that nobody would hear is not worth a call, unless it is the one to silence.
        if (distance(sent, {voice.nearness, voice.side}) > 0.02F || (voice.nearness == 0 && sent.x > 0)) {
            send(voice, briefSeconds);
        } else {
            voice.nearness = sent.x;
            voice.side = sent.y;
        }
    }
    if (buses) buses->tick();
}

void SoundBank::setMuted(bool muted) {
    if (muted == muted_) return;
    muted_ = muted;
    for (Voice& voice : voices_) {
        if (voice.id != 0) send(voice, briefSeconds);
    }
}

std::optional<SoundClip> SoundBank::lookUp(std::string_view key) {
    const std::size_t before = entries_.size();
    const Entry& found = entryOf(key);
    if (entries_.size() == before) return found.clip;
    std::vector<std::string_view> known;
    for (const Entry& entry : entries_) {
        if (entry.clip) known.push_back(entry.key);
    }
    warn(concat("There is ", unknownName("sound", key, known)));
    return std::nullopt;
}

double SoundBank::recordedSeconds(const SoundClip& clip) const {
    if (clip.sound < 0) return 0;
    const std::string answer = journal_->ask(clip.question, [&clip](ByteWriter& out) {
        out.whole(static_cast<std::uint64_t>(clip.seconds * 1e6 + 0.5));
    });
    return static_cast<double>(ByteReader(answer).whole()) / 1e6;
}

platform::VoiceId SoundBank::start(Voice voice, int limit) {
    if (voice.place.hear_ != nullptr) voice.place.hear_(voice, *this);
    if (!voice.loop && (voice.clip.sound < 0 || voice.nearness == 0)) return 0;
    // Voices count until they are stopped or forgotten, as their true ends differ a little between hosts.
    for (int count = limit; count > 0 && count >= limit;) {
        Voice* oldest = nullptr;
        count = 0;
        for (Voice& other : voices_) {
            if (other.id == 0 || other.clip.sound != voice.clip.sound || other.music) continue;
            ++count;
            if (oldest == nullptr || other.id < oldest->id) oldest = &other;
        }
        if (count >= limit) stop(*oldest, 0.02F);
    }
    // From here on it ticks, also for a voice that is muted or still waits.
    speaker();
    voice.id = ++lastVoice_;
    for (Voice& other : voices_) other.repeated = other.repeated || other.clip.sound == voice.clip.sound;
    Voice& slot = freeSlot() = voice;
    if (voice.clip.sound >= 0) begin(slot);
    return voice.id;
}

void SoundBank::begin(Voice& voice) {
    voice.reached = voice.levels;
    if (voice.fadeInSeconds > 0) voice.reached.volume = 0;
    if (voice.loop || !muted_)
        speaker().play(voice.id, voice.clip.sound, heard(voice, voice.reached), voice.loop, voice.bus);
    if (voice.fadeInSeconds > 0) glide(voice, &VoiceLevels::volume, voice.fadeInSeconds);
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
        if (voice.loop && voice.clip.sound == sound && !voice.music && !voice.owner) return &voice;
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
    speaker().change(voice.id, heard(voice, levelsAfter(voice, seconds)), seconds);
    const bool more =
        std::ranges::any_of(eachLevel, [&](auto level) { return voice.secondsLeft.*level > seconds; });
    // The tick that is under way counts too, and the speaker needs a moment even for a change that takes
    // none.
    voice.ticksToNextStretch = more ? std::max(toTicks(Duration(seconds)), 1) + 1 : 0;
}

void SoundBank::stop(Voice& voice, float seconds) {
    speaker().stop(voice.id, seconds);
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
    levels.volume *= muted_ ? 0 : volume(voice.music) * voice.nearness;
    levels.pan = soundLevelWithin(levels.pan + voice.side, -1, 1);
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
