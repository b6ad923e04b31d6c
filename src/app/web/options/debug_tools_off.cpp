// skiff_add_game links this or its twin. See replay/debug_tools.hpp.

namespace skiff::detail {

extern const bool hasDebugTools = false;

} // namespace skiff::detail
