#pragma once

#include <skiff/core/color.hpp>
#include <skiff/formats/json.hpp>

#include <optional>

namespace skiff::detail {

/// A map, tileset or template in the shape of Tiled's JSON, whichever form it was saved in. From XML, numbers
/// and booleans stay text, CSV and lists of points stay one text, and each object has its line under "@line".
///
/// The asset step writes LDtk's levels in this shape too, with these members added: "pixelwidth" and
/// "pixelheight" for a map; "tilewidth", "tileheight" and "overlays" for a layer; "pivot" for an object; and
/// for a tile of a collection "tileoffset" and "drawsize", and an "image" that may be empty.
Result<Json> parseTiledDocument(std::string_view bytes, std::string_view path);

/// Tiled's names for the values of `MapLayer::Blend`.
inline constexpr std::string_view blendNames =
    "normal add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light "
    "difference exclusion";

/// The place of `word` in a list of words with spaces between them; -1 if it is not there.
int placeIn(std::string_view words, std::string_view word);

/// A number, also one written as text; nothing for any other value.
std::optional<double> numberIn(const Json& value);

/// A boolean, also one written as a number or text.
bool flagIn(const Json& value, bool fallback = false);

/// "#AARRGGBB" or "#RRGGBB", with or without the "#".
std::optional<Color> colorIn(const Json& value);

} // namespace skiff::detail
