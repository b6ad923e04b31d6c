#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/vec2.hpp>

#include <cstdint>

namespace skiff {

/// How a scene's screen is laid on the window. In every mode, drawing uses all the pixels of the device.
enum class Scale : std::uint8_t {
    /// One unit is one point (a CSS pixel).
    None,
    /// Fills the window, changing proportions.
    Stretch,
    /// As large as fits, with bars on two sides.
    Fit,
    /// Fills the window, and is cut off on two sides.
    Cover,
    /// Scaled like `Fit`, but the screen grows to fill the bars.
    Expand,
    /// The screen is the size of the window, in points.
    Resize,
    /// Like `Fit`, with a whole number of device pixels to a unit. For pixel art.
    Whole,
};

/// A scale mode with its settings.
struct Scaling {
    Scale mode = Scale::Fit;
    /// The size that the scene is designed for, in game units.
    Vec2 size{800, 600};
    /// Where the screen sits in a window that it does not fill exactly; {0.5, 0.5} centres it.
    Vec2 anchor{0.5F, 0.5F};
    /// If set, it chooses `size` anew from the window's size in points, whenever that changes.
    Function<Vec2(Vec2 window)> custom;
};

} // namespace skiff
