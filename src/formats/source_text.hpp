#pragma once

#include "core/limits.hpp"

#include <skiff/core/result.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace skiff::detail {

inline constexpr int maxNesting = 64;

/// A text file as UTF-8; fails past `maxFileBytes`.
Result<std::string> decodeSource(std::string_view bytes, std::string_view fileName);

/// "fileName:line:column: cause" for a byte offset into `text`.
Error errorAt(std::string_view fileName, std::string_view text, std::size_t offset, std::string_view cause);

/// The path that `reference`, written inside the file `from`, stands for. Backslashes count as slashes, and
/// "." and ".." are folded. Absolute paths and URLs stay as they are.
std::string resolvePath(std::string_view from, std::string_view reference);

/// The asset step adds an ending to the name of a sprite or atlas that it converts: "a.ase" gives
/// "a.ase.json" and "a.ase.png". This adds it for such a file, and leaves any other path as it is.
std::string builtPath(std::string_view path, std::string_view ending);

} // namespace skiff::detail
