#pragma once

#include <string>

namespace skiff::platform {

struct DesktopSettings {
    /// BCP 47 tags with commas between, best first; empty if the desktop names none.
    std::string languages;
    bool dark = false;
    bool reducedMotion = false;
};

DesktopSettings readDesktopSettings();

/// How many of SDL's window coordinates make a point. SDL's video must be up.
float windowUnitsPerPoint();

} // namespace skiff::platform
