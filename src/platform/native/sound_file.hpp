#pragma once

#include <skiff/core/vec2.hpp>

#include <string_view>

namespace skiff::platform {

/// True if the bytes start like an MP3, WAV, Ogg or FLAC file.
bool looksLikeSound(std::string_view bytes);

bool isMp3(std::string_view file);

/// Such a file's frames, and their number in a second, from its headers alone; zeros if those do not say.
Vec2i soundLength(std::string_view file);

/// Whether such a file has one channel. SDL_mixer gives every sound two, and does not tell.
bool isMono(std::string_view file);

} // namespace skiff::platform
