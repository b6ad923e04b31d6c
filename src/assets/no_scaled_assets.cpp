// A linker takes this file from the library only for a program with no list of its own, so nothing else may
// be in it. A weak symbol would do the same, but MinGW resolves those wrongly and MSVC has none.

namespace skiff::detail {

extern const char* scaledAssets; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
const char* scaledAssets = "";   // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace skiff::detail
