#pragma once

#include "core/transform.hpp"

#include <skiff/core/function.hpp>
#include <skiff/nodes/node.hpp>
#include <skiff/rigid/rigid_body.hpp>

#include <box2d/box2d.h>

#include <algorithm>

namespace skiff::detail::rigid {

/// Keeps a number in range, and makes a NaN the value nearest to zero, so that none reaches the solver.
inline float sane(float value, float low = -1e12F, float high = 1e12F) {
    return std::clamp(value == value ? value : 0, low, high);
}

inline b2Vec2 toB2(Vec2 v) {
    return {v.x, v.y};
}

/// Box2D keeps polygons apart by a skin. Shrunk by this many metres, they rest on each other as they are
/// drawn.
inline constexpr float skinInset = b2_polygonRadius - b2_linearSlop / 2;

/// Calls `visit` with each convex piece or edge of a shape, and the factor for its density that makes up for
/// `inset`. `toMeters` has no offset. False if the shape is too small, too large or malformed.
bool forEachPiece(const RigidShape& shape, const Transform& toMeters, float inset,
                  const Function<void(const b2Shape&, float)>& visit);

/// A node's own shape, as `RigidOptions::shapes` has it.
RigidShape shapeOf(Node node, bool round);

/// A fixture with a body's material, and no shape yet.
b2FixtureDef fixtureFor(const RigidOptions& options);

} // namespace skiff::detail::rigid
