#pragma once

#include "pack/asset.hpp"

#include <functional>

namespace skiff::tools {

/// Whether a source or a built file is a map, or an LDtk project of them.
bool holdsMaps(const fs::path& name, std::string_view bytes);

/// A built map in the form of formats/packed.hpp. `readBuilt` gives the built files that it names.
std::string packBuiltMap(const BuiltFile& map,
                         const std::function<Result<std::string>(const std::string& path)>& readBuilt);

/// The same for an atlas, a bitmap font or a shader; nothing for any other file.
std::optional<std::string> packBuiltArt(const BuiltFile& file);

} // namespace skiff::tools
