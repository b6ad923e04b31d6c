#pragma once

#include <skiff/render/painter.hpp>

namespace skiff::detail {

/// The borders of a frame, in its own units.
struct SliceBorders {
    Vec2 topLeft;
    Vec2 bottomRight;
    /// How many times thicker they are drawn.
    float scale = 1;
};

/// Stretches the middle of a frame over `area`. Its borders shrink only where that is too small for them.
void drawNineSlice(const Painter& painter, Frame frame, const Rect& area, const SliceBorders& borders,
                   Color tint = colors::white);

} // namespace skiff::detail
