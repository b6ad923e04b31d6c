#pragma once

#include <skiff/formats/tile_map.hpp>

namespace skiff::detail {

/// A map with nothing left to resolve, as the asset step stores it for a `PACKED_ONLY` game: "SKIFFMAP", the
/// version, and then the members of `TileMap` in their order.
std::string packMap(const TileMap& map);

Result<TileMap> unpackMap(std::string_view bytes, std::string_view path);

} // namespace skiff::detail
