#pragma once

#include "physics/solid.hpp"

namespace skiff::detail::physics {

/// How a box or circle meets a solid as it goes along a straight line.
struct Sweep {
    /// When it begins to share area with the solid and when it ends to, where 0 and 1 are the line's ends.
    float enters;
    float leaves;
    /// Points out of the solid where the mover enters. If it starts inside, along the shortest way out.
    Vec2 normal;
    /// Where they touch then, in units from the solid's middle.
    Vec2 point;
};

/// `mover` is where it ends, and `travel` how far it came. A round shape is the circle in the middle of its
/// box.
Sweep sweepAgainst(const Box& mover, bool roundMover, Vec2i travel, const Solid& solid, bool roundSolid);

} // namespace skiff::detail::physics
