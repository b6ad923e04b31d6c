#pragma once

#include <filesystem>
#include <string>

namespace skiff::platform {

/// The value of an environment variable, as UTF-8; empty if it is not set.
std::string environmentVariable(const char* name);

/// The running program's file, without Windows' ".exe".
std::filesystem::path programPath();

/// Where this user's programs keep their data, each in a folder of its own.
std::filesystem::path userDataFolder();

} // namespace skiff::platform
