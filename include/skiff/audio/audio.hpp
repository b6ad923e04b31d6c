#pragma once

#include <skiff/core/owner.hpp>
#include <skiff/core/time.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace skiff {

namespace detail {
class SoundBank;
}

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

private:
    friend class Audio;
    Sound(detail::SoundBank* bank, std::uint32_t voice) : bank_(bank), voice_(voice) {}

    detail::SoundBank* bank_ = nullptr;
    std::uint32_t voice_ = 0;
};

/// Plays loaded sounds and music. It never tells whether a sound still plays, so that a run is the same with
/// or without a loudspeaker. An unknown key plays nothing, and is reported once with the nearest known one.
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
