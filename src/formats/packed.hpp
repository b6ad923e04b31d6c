#pragma once

#include <skiff/core/result.hpp>

#include <string>
#include <string_view>

namespace skiff::detail {

/// A `TileMap`, `Atlas`, `BitmapFont` or `ShaderSource` with nothing left to check or resolve, as the asset
/// step stores it for a `PACKED_ONLY` game: "SKIFFPACK", the version, a letter for the type, and then its
/// members in their order.
template <class Value>
std::string pack(const Value& value);

template <class Value>
Result<Value> unpack(std::string_view bytes, std::string_view path);

} // namespace skiff::detail
