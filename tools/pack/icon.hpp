#pragma once

#include "common/files.hpp"

namespace skiff::tools {

/// A square SVG or PNG as the bytes of a Windows .ico file, in the sizes that the desktop shows.
std::string windowsIconOf(const fs::path& picture);

} // namespace skiff::tools
