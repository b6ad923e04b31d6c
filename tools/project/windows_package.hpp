#pragma once

#include "common/files.hpp"

namespace skiff::tools {

/// Cross-builds a game into a zip in `folder`/dist, and returns what to tell the user. `game` is the target's
/// name, and is needed only in a project with several games.
std::string packageForWindows(const fs::path& folder, const std::string& game);

} // namespace skiff::tools
