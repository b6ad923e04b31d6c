#pragma once

#include "render/brush.hpp"

namespace skiff::detail {

/// A box whose corners are quarters of an ellipse with these radii.
void drawRoundedBox(const Brush& brush, const Rect& box, Vec2 radii, ShapeStyle style);

/// Draws a polygon, with the triangles in `kept` for as long as they cover it. With none, it looks among
/// those of the latest polygons.
void drawPolygon(const Brush& brush, std::span<const Vec2> outline, std::span<const std::vector<Vec2>> holes,
                 const ShapeStyle& style, Triangulation* kept);

bool isInside(Vec2 point, std::span<const Vec2> polygon);
/// Whether a point is within `reach` of the line through some points.
bool isNearLine(Vec2 point, std::span<const Vec2> line, float reach);

/// The upright box around some points.
Rect boundsOf(std::span<const Vec2> points);

} // namespace skiff::detail
