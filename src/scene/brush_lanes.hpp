#pragma once

#include "render/brush.hpp"

namespace skiff::detail {

/// What the loops over quads need of a brush. It is worked out apart from them: V8 would move that arithmetic
/// into the loop, where it leaves a load alone.
struct BrushLanes {
    /// `leap` is that of a Viewpoint.
    BrushLanes(const Brush& brush, float leap);

    /// Across and then down, as they are and after a quarter turn.
    Float4 axes;
    Float4 quarterTurned;
    /// Right, bottom, left and top.
    Float4 clipEdges;
    /// These hold one vector twice. The first is the lengths of upright axes.
    Float4 scale;
    Float4 offset;
    Float4 clipSize;
    /// Doubled, to spare halving each quad's size.
    Float4 clipMiddle;
    /// Adding and taking away 1.5 x 2^23 leaves no room for a fraction. It is 0 but for pixel art.
    Float4 rounder;
    /// The share of the tick that is still to come.
    Float4 rest;
    Float4 leapSquared;
};

/// A copy that no call has seen, and that can therefore stay in registers.
[[gnu::always_inline]] inline BrushLanes unshared(const BrushLanes& lanes) {
    return lanes;
}

} // namespace skiff::detail
