#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/grid.hpp>

#include <string_view>

namespace skiff::detail {

/// The picture turned and mirrored as the EXIF orientation in `metadata` says, if it has one. That is a whole
/// JPEG file, or EXIF data that starts with its "Exif" mark.
Grid<Color> upright(Grid<Color> stored, std::string_view metadata);

} // namespace skiff::detail
