#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/core/result.hpp>

#include <string_view>

namespace skiff::detail {

/// The format has no signature, so only its name tells.
bool namesTga(std::string_view path);

/// A TGA's pixels with straight alpha. The error is the cause alone.
Result<Grid<Color>> decodeTga(std::string_view bytes, int maxSide);

} // namespace skiff::detail
