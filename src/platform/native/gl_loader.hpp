#pragma once

#include <cstdint>
#include <vector>

namespace skiff::platform {

enum class GlDialect : std::uint8_t { Es3, Core33 };

/// The system's own first. The environment variable SKIFF_GL, as "gles3" or "gl33", chooses one alone.
std::vector<GlDialect> glDialectsToTry();

/// Fills in the functions of gl.hpp for the current context. False if one is missing.
bool loadGl(void* (*addressOf)(const char* name));

} // namespace skiff::platform
