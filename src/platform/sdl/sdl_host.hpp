#pragma once

#include "platform/host.hpp"

#include <skiff/core/result.hpp>

#include <memory>
#include <optional>

namespace skiff::platform {

/// Opens a window. It fails where there is no display or no fit OpenGL; a missing sound device is no failure.
Result<std::unique_ptr<Host>> openSdlHost(const HostOptions& options, std::optional<Vec2i> position = {});

struct WindowPlace {
    /// On the desktop, as `openSdlHost` takes it.
    Vec2i position;
    /// In points.
    Vec2i size;
};

/// Of the window that is open.
WindowPlace windowPlace();

} // namespace skiff::platform
