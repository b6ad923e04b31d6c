#pragma once

#include <string_view>

namespace skiff::platform {

/// True if the bytes start like an MP3, WAV, Ogg or FLAC file.
bool looksLikeSound(std::string_view bytes);

/// Whether such a file has one channel. SDL_mixer gives every sound two, and does not tell.
bool isMono(std::string_view file);

} // namespace skiff::platform
