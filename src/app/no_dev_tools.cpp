// A linker takes this file from the library only for a program with no twin of it from src/devtools/options,
// so nothing else may be in it.

namespace skiff::detail {

class App;

extern const bool hasDevTools = false;

void addDevTools(App& /*app*/) {} // NOLINT(misc-use-internal-linkage)

} // namespace skiff::detail
