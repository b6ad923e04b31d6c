#include "scene/brush_lanes.hpp"

namespace skiff::detail {

[[gnu::noinline]] BrushLanes::BrushLanes(const Brush& brush, float leap) {
    const Rect& clip = brush.context->batcher.clip();
    const Float4 corner = twice(clip.position());
    const bool snaps = brush.context->pixelArt;
    axes = shuffled<0, 1, 4, 5>(twice(brush.transform.across), twice(brush.transform.down));
    quarterTurned = shuffled<2, 3, 4, 5>(axes, -axes);
    scale = shuffled<0, 3, 0, 3>(axes, axes);
    offset = twice(brush.transform.offset) + (snaps ? pixelBias : 0);
    clipSize = twice(clip.size());
    clipMiddle = corner + corner + clipSize;
    clipEdges = shuffled<0, 1, 4, 5>(corner + clipSize, corner);
    rounder = Float4{} + (snaps ? 12582912.0F : 0);
    rest = Float4{} + (1 - brush.progress);
    leapSquared = Float4{} + leap * leap;
}

} // namespace skiff::detail
