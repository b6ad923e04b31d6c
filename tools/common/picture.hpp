#pragma once

#include "formats/native/png.hpp"

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>

#include <string>
#include <string_view>

namespace skiff::tools {

using Picture = Grid<Color>;

/// Any PNG of up to 16384 pixels a side. `name` is for the error.
Picture decodePng(std::string_view bytes, std::string_view name);

using detail::encodePng;

/// Each pixel repeated `factor` times each way.
Picture enlarged(const Picture& picture, int factor);

/// Each square of `factor` pixels averaged into one. Squares that pass the edge count the rest as clear.
Picture reduced(const Picture& picture, int factor);

/// The part of this size at `corner`; what lies outside the picture is clear.
Picture cropped(const Picture& picture, Vec2i corner, Vec2i size);

} // namespace skiff::tools
