#pragma once

#include <cstddef>
#include <string_view>

namespace skiff::platform {

/// True if the bytes start like an MP3, WAV, Ogg or FLAC file.
bool looksLikeSound(std::string_view bytes);

/// Whether such a file has one channel. SDL_mixer gives every sound two, and does not tell.
bool isMono(std::string_view file);

struct FrameRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Which of the `decoded` frames at `rate` are the sound itself, without an MP3 encoder's padding. All of
/// them, unless the file has a LAME header and the decoder ignored it.
FrameRange withoutPadding(std::string_view file, std::size_t decoded, int rate);

} // namespace skiff::platform
