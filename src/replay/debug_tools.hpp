#pragma once

namespace skiff::detail {

/// Whether this program can play recordings and show the debug overlay. It records in any case. A web game's
/// build defines it, so that the optimiser leaves both out of a download that will not use them.
#ifdef __EMSCRIPTEN__
extern const bool hasDebugTools;
#else
inline constexpr bool hasDebugTools = true;
#endif

/// Whether any of src/devtools is linked. Only a build for `skiff serve`, a debugger or the inspector says
/// so.
extern const bool hasDevTools;

} // namespace skiff::detail
