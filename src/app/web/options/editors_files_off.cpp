// skiff_add_game links this or its twin. See formats/editors_files.hpp.

namespace skiff::detail {

extern const bool readsEditorsFiles = false;

} // namespace skiff::detail
