#pragma once

#include <skiff/formats/json.hpp>

namespace skiff::detail {

/// Aseprite's JSON gives a tag's range in the frames of its sprite, though a sheet may leave some of those
/// out and hold several sprites or layers. This finds each tag's frames by their names, and rewrites
/// "frameTags" to count the frames of the sheet. A tag with none is dropped. Where there are several sprites
/// or layers, each gets its tags as "SPRITE/TAG", and a plain name is the first of those.
///
/// Returns whether anything changed. It warns if the file does not tell which sprite a tag belongs to.
bool placeAsepriteTags(Json& atlas, std::string_view path);

} // namespace skiff::detail
