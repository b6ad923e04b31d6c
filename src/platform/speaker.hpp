#pragma once

#include <cstdint>

namespace skiff::platform {

/// A sound is known by the number of the load that fetched it.
using SoundId = int;
/// The engine chooses voice numbers, and never uses one twice.
using VoiceId = std::uint32_t;

/// How a voice sounds.
struct VoiceLevels {
    /// Linear gain.
    float volume = 1;
    /// The playback rate: 2 is an octave up.
    float pitch = 1;
    /// From -1 (left) to 1 (right), at equal power.
    float pan = 0;
};

/// Each voice goes through one of this many buses.
inline constexpr int maxBuses = 16;
/// The cutoff of a bus that is not filtered.
inline constexpr float openCutoff = 20000;
/// An MP3 that is longer is kept as it is, and decoded while it plays.
inline constexpr double streamedSeconds = 15;

/// Plays sounds. Nothing flows back from it, so sound can never change a run.
///
/// MP3 encoders pad both ends. A host trims each decoded sound to the length that its LAME header gives, so
/// that loops have no gap. While a browser still blocks sound, loops wait and other voices are dropped.
class Speaker {
public:
    virtual ~Speaker() = default;

    virtual void play(VoiceId voice, SoundId sound, const VoiceLevels& levels, bool loop, int bus) = 0;
    /// Moves the levels in a straight line over `seconds`. Does nothing once the voice has ended.
    virtual void change(VoiceId voice, const VoiceLevels& levels, float seconds) = 0;
    /// Fades to silence over `seconds`, and ends the voice.
    virtual void stop(VoiceId voice, float seconds) = 0;
    /// Moves a bus's linear gain, and the hertz above which it falls by 12 dB an octave, over `seconds`.
    virtual void setBus(int bus, float volume, float cutoff, float seconds) = 0;
    /// Frees a sound's samples once the voices that play it have ended.
    virtual void forget(SoundId sound) = 0;
};

} // namespace skiff::platform
