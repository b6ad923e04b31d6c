#pragma once

#include "core/transform.hpp"

#include <skiff/nodes/scaling.hpp>

namespace skiff::detail {

/// The canvas, as the host last described it.
struct Display {
    Vec2 points{1, 1};
    Vec2 pixels{1, 1};
    /// The margins that notches cover, in points.
    Vec2 topLeft;
    Vec2 bottomRight;
};

/// Where a scene's screen lies on the canvas.
struct Viewport {
    Vec2 size;
    Rect safeArea;
    /// From screen units.
    Transform toPixels;
    Transform toPoints;
    /// From points.
    Transform toScreen;

    float pixelsPerUnit() const {
        return toPixels.across.x > toPixels.down.y ? toPixels.across.x : toPixels.down.y;
    }

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

Viewport layOut(const Scaling& scaling, const Display& display);

} // namespace skiff::detail
