#pragma once

#include "platform/host.hpp"

#include <skiff/core/result.hpp>

#include <memory>

namespace skiff::platform {

/// Opens a window. It fails where there is no display or no fit OpenGL; a missing sound device is no failure.
Result<std::unique_ptr<Host>> openSdlHost(const HostOptions& options);

} // namespace skiff::platform
