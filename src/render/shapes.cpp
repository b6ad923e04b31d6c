#include "render/shapes.hpp"

#include "render/outline.hpp"

#include <skiff/core/math.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

/// Takes a radius of an ellipse and the one a quarter turn further on, and turns both by a quarter.
[[gnu::always_inline]] inline detail::Float4 quarterOn(detail::Float4 radii) {
    return detail::shuffled<2, 3, 4, 5>(radii, -radii);
}

} // namespace

Rect detail::boundsOf(std::span<const Vec2> points) {
    Rect box = points.empty() ? Rect{} : Rect::at(points[0], {});
    for (const Vec2 point : points) box = enclosing(box, Rect::at(point, {}));
    return box;
}

/// A point is inside if a ray from it crosses the edge an odd number of times.
bool detail::isInside(Vec2 point, std::span<const Vec2> polygon) {
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 a = polygon[index];
        const Vec2 b = polygon[(index + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}

bool detail::isNearLine(Vec2 point, std::span<const Vec2> line, float reach) {
    const auto isNear = [&](Vec2 a, Vec2 b) {
        const float along =
            std::clamp(dot(point - a, b - a) / std::max(dot(b - a, b - a), 1e-9F), 0.0F, 1.0F);
        return length(point - lerp(a, b, along)) <= reach;
    };
    return std::ranges::adjacent_find(line, isNear) != line.end();
}

void detail::drawRoundedBox(const Brush& brush, const Rect& box, Vec2 radii, ShapeStyle style) {
    if (box.empty() || !brush.sees(box.grown(std::max(style.strokeWidth, style.softness)), 1)) return;
    // The solid middle of a soft shape is the outline moved inward, which must not turn inside out.
    style.softness = std::min({style.softness, box.width, box.height});
    radii = {std::min(std::max(radii.x, style.softness / 2), box.width / 2),
             std::min(std::max(radii.y, style.softness / 2), box.height / 2)};

    // This many steps keep each chord within about a tenth of a pixel of the arc.
    const float pixels = std::max(radii.x, radii.y) * brush.pixelsPerUnit();
    const int steps = pixels > 0.5F ? static_cast<int>(std::min(1.6F * std::sqrt(pixels), 63.0F)) + 1 : 0;
    if (steps == 0) radii = {};
    const Vec2 turn = direction(90_deg / static_cast<float>(std::max(steps, 1)));

    std::vector<Vec2>& outline = brush.context->outline;
    const auto perCorner = static_cast<std::size_t>(steps) + 1;
    outline.resize(4 * perCorner);
    const Transform& place = brush.transform;
    // Each corner's arc is the one before it, a quarter turn on.
    Float4 axes = shuffled<0, 1, 4, 5>(twice(place.across) * -radii.x, twice(place.down) * -radii.y);
    Vec2* point = outline.data();
    for (const Vec2 center : cornersOf(Rect::at(box.position() + radii, box.size() - radii * 2))) {
        const Float4 middle = twice(place(center));
        Float4 along = axes;
        for (std::size_t step = 0; step < perCorner; ++step) {
            const Float4 placed = middle + along;
            *point++ = {placed[0], placed[1]};
            along = along * turn.x + quarterOn(along) * turn.y;
        }
        axes = quarterOn(axes);
    }
    OutlinePainter(brush, box).drawConvex(style);
}

void Painter::rectangle(const Rect& area, const ShapeStyle& style) const {
    const float radius = std::min({style.cornerRadius, area.width / 2, area.height / 2});
    detail::drawRoundedBox(*brush_, area, {radius, radius}, style);
}

void Painter::circle(const Circle& circle, const ShapeStyle& style) const {
    const Vec2 radii{circle.radius, circle.radius};
    detail::drawRoundedBox(*brush_, Rect::around(circle.center, radii * 2), radii, style);
}

void Painter::line(std::span<const Vec2> points, Color color, float width) const {
    const Rect box = detail::boundsOf(points);
    if (!brush_->sees(box.grown(width), 1)) return;
    std::vector<Vec2>& outline = brush_->context->outline;
    outline.clear();
    for (const Vec2 point : points) outline.push_back(brush_->transform(point));
    detail::OutlinePainter(*brush_, box).drawLine(color, width);
}

} // namespace skiff
