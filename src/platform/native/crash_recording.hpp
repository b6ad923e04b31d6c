#pragma once

#include "platform/host.hpp"

#include <string>

namespace skiff::platform {

/// For a CrashGuard: writes the run to `file`, or if that is empty to a new file in `folder`. Returns what
/// to tell the player.
std::string saveCrashRecording(Client& client, std::string file, const std::string& folder);

} // namespace skiff::platform
