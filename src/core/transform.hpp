#pragma once

#include <skiff/core/geometry.hpp>

namespace skiff::detail {

/// Moves, turns and stretches points: (x, y) goes to `offset + across * x + down * y`.
struct Transform {
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    Vec2 offset;

    /// Where a point goes.
    constexpr Vec2 operator()(Vec2 point) const { return offset + across * point.x + down * point.y; }
    /// The smallest upright box around where a box goes.
    Rect operator()(const Rect& box) const;
    /// The transform that undoes this one. One that flattens everything has none, and gives all zeros.
    Transform inverse() const;

    /// `inner` first, then `outer`.
    friend Transform operator*(const Transform& outer, const Transform& inner);
    friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

} // namespace skiff::detail
