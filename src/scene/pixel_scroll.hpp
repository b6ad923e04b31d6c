#pragma once

#include <skiff/core/vec2.hpp>

#include <optional>

namespace skiff::detail {

/// Scrolls a pixel-art world by whole pixels, in step with the node that the camera follows. If the camera
/// and the node each went to their own nearest pixel, the node would hop back and forth on the screen.
class PixelScroll {
public:
    /// Where to draw the world's zero in this frame, if its true place is `exact`. `followed` is the way from
    /// there to the point of the followed node that goes to a whole pixel. All are in device pixels.
    Vec2 place(Vec2 exact, std::optional<Vec2> followed);

private:
    Vec2 exact_;
    Vec2 placed_;
};

} // namespace skiff::detail
