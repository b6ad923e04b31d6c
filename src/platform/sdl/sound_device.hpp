#pragma once

#include "platform/native/mixer.hpp"

#include <skiff/core/result.hpp>
#include <skiff/core/vec2.hpp>

#include <optional>
#include <string_view>

namespace skiff::platform {

/// Plays a Mixer on the system's loudspeaker. It opens with the first sound, and where there is none, sounds
/// load and play in silence.
class SoundDevice {
public:
    SoundDevice() = default;
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    /// `length` is the file's `soundLength`.
    Result<> load(SoundId sound, std::string_view file, Vec2i length = {});
    Mixer& mixer() { return mixer_; }

private:
    bool open();

    Mixer mixer_;
    /// Nothing until it was tried.
    std::optional<bool> opened_;
};

} // namespace skiff::platform
