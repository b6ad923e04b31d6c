#pragma once

// Where things are drawn between two ticks. A change too large to be motion is a jump, and is drawn whole:
// half of it would show something that never was, such as a figure with no width as it turns around.

#include "render/lanes.hpp"

#include <skiff/nodes/node.hpp>

#include <cmath>

namespace skiff::detail {

/// How a layer is seen in one frame.
struct Viewpoint {
    /// Where the camera looks.
    Vec2 camera;
    /// A move of this many units along an axis in one tick is a jump, as when something wraps around the
    /// screen.
    float leap = 0;
    /// A node to put on a whole pixel, or 0.
    std::uint32_t snapped = 0;
};

/// Half of the screen's shorter side.
inline float leapOf(Vec2 screen, float zoom) {
    return (screen.x < screen.y ? screen.x : screen.y) / zoom / 2;
}

inline Vec2 positionBetween(Vec2 from, Vec2 to, float progress, float leap) {
    const auto axis = [&](float a, float b) { return std::fabs(b - a) < leap ? lerp(a, b, progress) : b; };
    return {axis(from.x, to.x), axis(from.y, to.y)};
}

/// The same as {x, y, x, y}. `rest` is the share of the tick that is still to come.
[[gnu::always_inline]] inline Float4 twiceBetween(const Vec2& from, const Vec2& to, Float4 rest,
                                                  Float4 leapSquared) {
    const Float4 end = twice(to);
    const Float4 change = end - twice(from);
    return end - chosen(change * change < leapSquared, change * rest, Float4{});
}

/// The four numbers of a pose, in its order. These are jumps: a scale that changes sign or by a large step,
/// an eighth of a turn, and half of full opacity.
[[gnu::always_inline]] inline Float4 poseBetween(const Pose& from, const Pose& to, float progress) {
    const auto end = loadLanes<Float4>(&to);
    Float4 change = end - loadLanes<Float4>(&from);
    const Float4 surelySmooth = magnitude(end) * Float4{0.25F, 0.25F, 0, 0} + Float4{0, 0, 0.78F, 0.499F};
    if (anyBit(std::bit_cast<Word4>(magnitude(change) > surelySmooth))) [[unlikely]] {
        // An angle that wraps around, as from 179 to -179 degrees, takes the short way.
        constexpr float turn = 6.2831853F;
        if (std::abs(change[2]) > turn / 2) change[2] -= std::copysign(turn, change[2]);
        // Near a scale of 0, a small step is a large share.
        change = chosen(magnitude(change) > surelySmooth + Float4{0.25F, 0.25F, 0, 0}, Float4{}, change);
        change = chosen((end - change) * end * Float4{1, 1, 0, 0} < 0, Float4{}, change);
    }
    return end - change * (1 - progress);
}

} // namespace skiff::detail
