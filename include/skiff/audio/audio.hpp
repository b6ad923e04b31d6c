#pragma once

#include <skiff/core/owner.hpp>
#include <skiff/core/time.hpp>
#include <skiff/core/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace skiff {

class Node;

namespace detail {
class Buses;
class SoundBank;
struct SoundVoice;
} // namespace detail

/// How far a bus falls while it makes way, and how quickly.
struct Ducking {
    /// Multiplies its volume.
    float volume = 0.3F;
    Duration attack = 50ms;
    Duration release = 400ms;
};

/// A handle to a group of sounds that are changed together. Its settings last across scenes.
class Bus {
public:
    /// As an option of a sound, the bus "sound". Its calls do nothing.
    Bus() = default;

    /// Glides to a linear gain from 0 to 4, on top of the player's settings.
    Bus setVolume(float volume, Duration over = {}) const;
    float volume() const;
    /// Muffles what lies above a frequency, from 20 to 20,000, as behind a wall or under water.
    Bus setLowPass(float hertz, Duration over = {}) const;
    Bus clearLowPass(Duration over = {}) const { return setLowPass(20000, over); }
    /// Makes way whenever a sound plays on `other`, in place of any earlier rule for that. A volume of 1 ends
    /// it.
    Bus duckUnder(Bus other, const Ducking& ducking = {}) const;
    /// Makes way once, from now for `time`.
    Bus duck(Duration time, const Ducking& ducking = {}) const;

private:
    friend class Audio;
    Bus(detail::Buses* buses, int index) : buses_(buses), index_(index) {}

    detail::Buses* buses_ = nullptr;
    int index_ = 0;
};

/// Where a sound comes from: a node, which it follows, or a point of the world.
class SoundPlace {
public:
    /// No place: the sound is heard alike everywhere.
    SoundPlace() = default;
    SoundPlace(const Node& node);
    SoundPlace(Vec2 point);

private:
    friend class Audio;
    friend class detail::SoundBank;
    static void hear(detail::SoundVoice& voice, const detail::SoundBank& bank);

    void (*hear_)(detail::SoundVoice&, const detail::SoundBank&) = nullptr;
    Owner node_;
    Vec2 point_;
};

/// How a sound starts.
struct SoundOptions {
    /// Linear gain, from 0 to 4; 1 is as recorded.
    float volume = 1;
    /// The playback rate, from 1/8 to 8; 2 is an octave up and takes half as long.
    float pitch = 1;
    /// From -1 (left) to 1 (right).
    float pan = 0;
    /// Repeats without a gap until it is stopped.
    bool loop = false;
    Duration fadeIn{};
    /// A node or scene that the sound ends with. By default a loop ends with the scene that started it, and
    /// another sound plays to its end.
    std::optional<Owner> owner;
    /// Lets a loop with no owner play on in later scenes. If one of this key does so already, `play` returns
    /// that.
    bool acrossScenes = false;
    /// Varies the pitch at random by up to this share either way, as 0.1 does by a tenth. It draws on neither
    /// of the game's generators.
    float pitchSpread = 0;
    /// At most this many of its key play at once, and the oldest makes way; 0 for no limit.
    int limit = 0;
    Bus bus{};
    /// Pans it, and fades it with its distance from the listener. A loop at a node ends with that.
    SoundPlace at{};
    /// The distance in world units at which it is silent; by default the diagonal of the camera's view. A
    /// sound that is no loop and starts further off is dropped.
    float range = 0;
};

/// How a piece of music starts.
struct MusicOptions {
    /// Linear gain, from 0 to 4; 1 is as recorded.
    float volume = 1;
    /// How long it takes to rise, and the music before it to fall.
    Duration fade = 1s;
};

/// A handle to a playing sound; once that has ended, its calls do nothing. It must not outlive the running
/// game. Volume, pitch and pan each glide on their own.
class Sound {
public:
    /// A sound that has already ended.
    Sound() = default;

    /// These glide to a new level, in the units of SoundOptions.
    Sound setVolume(float volume, Duration over = {}) const;
    Sound setPitch(float pitch, Duration over = {}) const;
    Sound setPan(float pan, Duration over = {}) const;

    /// Fades to silence and ends.
    void stop(Duration fade = {}) const;

    /// These go by the game's ticks and the sound's pitch, so they are the same with no loudspeaker. A loop's
    /// position starts over at each turn. One that has ended is at 0.
    bool playing() const;
    Duration position() const;

private:
    friend class Audio;
    Sound(detail::SoundBank* bank, std::uint32_t voice) : bank_(bank), voice_(voice) {}

    detail::SoundBank* bank_ = nullptr;
    std::uint32_t voice_ = 0;
};

/// Plays loaded sounds and music. A run is the same with or without a loudspeaker. An unknown key plays
/// nothing, and is reported once with the nearest known one.
class Audio {
public:
    /// \cond
    explicit Audio(detail::SoundBank& bank, Owner scene = {}) : bank_(&bank), scene_(scene) {}
    /// \endcond

    /// Starts the sound that was loaded as `key`. Any number of them may overlap.
    Sound play(std::string_view key, const SoundOptions& options = {});
    /// Ends every sound but the music.
    void stopSounds(Duration fade = {});

    /// Loops `key` as the one piece of music, across scenes. If it is the music already, it plays on and only
    /// glides to the new volume.
    Sound playMusic(std::string_view key, const MusicOptions& options = {});
    /// Fades the music out, if there is any.
    void stopMusic(Duration fade = 1s);

    /// How long a sound is at its own pitch; 0 until it has loaded.
    Duration length(std::string_view key) const;

    /// The bus of this name, made on first use. Sounds go to "sound" and music to "music"; there may be 14
    /// more, which the player's sound volume scales.
    Bus bus(std::string_view name);
    /// Has placed sounds heard from a node, for as long as it lives, and not from the middle of the camera's
    /// view. Of several listeners the nearest counts.
    void addListener(const Node& node);

    /// The player's settings, as linear gains from 0 to 1. They scale what is playing and all that follows.
    void setSoundVolume(float volume);
    void setMusicVolume(float volume);
    float soundVolume() const;
    float musicVolume() const;

private:
    detail::SoundBank* bank_;
    Owner scene_;
};

} // namespace skiff
