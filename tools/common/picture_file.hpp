#pragma once

#include "common/files.hpp"
#include "common/picture.hpp"

namespace skiff::tools {

/// Whether the ending is that of a picture made of pixels, readable or not.
bool isPictureName(const fs::path& file);

/// A PNG, JPEG, BMP or TGA, or a GIF's first frame, turned upright. `name` is for the error.
Picture decodePicture(std::string_view bytes, std::string_view name);

} // namespace skiff::tools
