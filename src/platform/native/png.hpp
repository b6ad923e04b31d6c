#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>
#include <skiff/core/result.hpp>

#include <string>
#include <string_view>

namespace skiff::platform {

inline constexpr int maxImageSide = 8192;

/// The pixels of a PNG, JPEG, GIF, BMP or WebP file, upright and with straight alpha. The error is the cause
/// alone.
Result<Grid<Color>> decodeImage(std::string_view bytes);

/// Pixels have straight alpha, and errors start with the path.
Result<Grid<Color>> readPng(const std::string& path);
Result<> writePng(const std::string& path, const Grid<Color>& pixels);

} // namespace skiff::platform
