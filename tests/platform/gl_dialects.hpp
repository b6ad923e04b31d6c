#pragma once

#include <array>

/// The values of SKIFF_GL that this system's drivers can serve.
#ifdef __linux__
inline constexpr std::array glDialectsHere{"gles3", "gl33"};
#else
inline constexpr std::array glDialectsHere{"gl33"};
#endif
