#pragma once

#include "platform/os/file_system.hpp"

#include <skiff/core/file.hpp>

#include <string>
#include <string_view>

namespace skiff::platform {

/// Replaces a file whole or not at all, even if the power fails. A device or pipe is written to as it is. The
/// error is the cause alone, without the path.
Result<> writeFile(const std::string& path, std::string_view bytes);

/// Whether a write waits for its bytes to reach the disk before they take the old ones' place.
enum class Sync : bool { Later, Now };

/// Replaces a file in one step, by way of one named `temporary` in the same folder, which nobody else may be
/// using.
Result<> replaceFile(FileSystem& files, const std::string& path, std::string_view bytes,
                     const std::string& temporary, Sync sync);

/// `prefix` and a random number: a name that no other process is using.
std::string uniqueName(std::string_view prefix);

} // namespace skiff::platform
