#pragma once

namespace skiff::detail {

/// Whether this program reads maps, atlases, fonts and shaders as they are written. A web game's build
/// defines it, so that the optimiser leaves those readers out of a game that loads only what its asset step
/// made.
#ifdef __EMSCRIPTEN__
extern const bool readsEditorsFiles;
#else
inline constexpr bool readsEditorsFiles = true;
#endif

} // namespace skiff::detail
