#pragma once

#include <skiff/core/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace skiff::detail {

/// Triangles that cover a polygon, as three indices each, the same on every host. The indices count the
/// outline's points and then each hole's. Rings may run either way; where edges cross the cover is partial,
/// and a point that is not finite gives none. It allocates, so keep the result while the polygon stays the
/// same.
std::vector<std::uint32_t> triangulate(std::span<const Vec2> outline,
                                       std::span<const std::vector<Vec2>> holes = {});

} // namespace skiff::detail
