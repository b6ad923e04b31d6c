#pragma once

#include "common/picture.hpp"
#include "pack/asset.hpp"
#include "pack/atlas_files/readers.hpp"

namespace skiff::tools {

/// Whether it is a Starling, Sparrow or libGDX atlas, by its ending and how it begins.
bool isForeignAtlas(const fs::path& file, std::string_view bytes);

/// Reads one of those. A page whose path is stale is named as the picture that stands in for it, if there is
/// one.
ForeignAtlas readForeignAtlas(const fs::path& file, std::string_view bytes);

/// A page with the pixels that `atlas.atlas` describes: straight alpha, and no frame upside down. Nothing if
/// the file has those already.
std::optional<Picture> mendedPage(const ForeignAtlas& atlas, int page, const fs::path& file);

/// Gives a JSON atlas what the loader cannot find out: which pictures stand in for stale paths, and which
/// frames Aseprite's tags mean. Returns whether anything changed.
bool mendJsonAtlas(Json& atlas, const fs::path& file);

} // namespace skiff::tools
