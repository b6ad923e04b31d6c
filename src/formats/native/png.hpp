#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/core/result.hpp>

#include <string>
#include <string_view>

namespace skiff::detail {

inline bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

/// A PNG's pixels with straight alpha, as the web host gets them: upright, and with the values that the file
/// stores, whatever gamma or colour profile it names. The error is the cause alone.
Result<Grid<Color>> decodePng(std::string_view bytes, int maxSide);

/// A lossless PNG, with a palette if 256 colours are enough. `effort` is zlib's level, from 1 to 9. The
/// picture must have pixels.
std::string encodePng(const Grid<Color>& picture, int effort);

} // namespace skiff::detail
