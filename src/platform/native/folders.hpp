#pragma once

#include "platform/host.hpp"
#include "platform/os/environment.hpp"

#include <string>

namespace skiff::platform {

/// Where the game's assets are: the option, else NAME-assets beside the program, else ../share/NAME.
std::string findAssetFolder(const HostOptions& options);

/// Where the game's saves go: the option, else a folder named by its id in the user's data folder.
std::string findDataFolder(const HostOptions& options);

} // namespace skiff::platform
