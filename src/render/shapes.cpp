#include "render/shapes.hpp"

#include "render/outline.hpp"

#include <skiff/core/math.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

void setOutline(const detail::Brush& brush, std::span<const Vec2> points) {
    brush.context->outline.clear();
    for (const Vec2 point : points) brush.context->outline.push_back(brush.transform(point));
}

} // namespace

Rect detail::boundsOf(std::span<const Vec2> points) {
    Rect box = points.empty() ? Rect{} : Rect::at(points[0], {});
    for (const Vec2 point : points) box = enclosing(box, Rect::at(point, {}));
    return box;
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
    outline.clear();
    Vec2 start{-1, 0};
    for (const Vec2 center : cornersOf(Rect::at(box.position() + radii, box.size() - radii * 2))) {
        Vec2 along = start;
        for (int step = 0; step <= steps; ++step) {
            outline.push_back(brush.transform(center + along * radii));
            along = {along.x * turn.x - along.y * turn.y, along.x * turn.y + along.y * turn.x};
        }
        start = {-start.y, start.x};
    }
    OutlinePainter(brush, box).draw(style, OutlinePainter::fillConvex);
}

void Painter::rectangle(const Rect& area, const ShapeStyle& style) const {
    const float radius = std::min({style.cornerRadius, area.width / 2, area.height / 2});
    detail::drawRoundedBox(*brush_, area, {radius, radius}, style);
}

void Painter::circle(const Circle& circle, const ShapeStyle& style) const {
    const Vec2 radii{circle.radius, circle.radius};
    detail::drawRoundedBox(*brush_, Rect::around(circle.center, radii * 2), radii, style);
}

void Painter::polygon(std::span<const Vec2> points, const ShapeStyle& style) const {
    const Rect box = detail::boundsOf(points);
    if (!brush_->sees(box.grown(std::max(style.strokeWidth, style.softness)), 1)) return;
    setOutline(*brush_, points);
    detail::OutlinePainter(*brush_, box).draw(style, detail::OutlinePainter::fillConcave);
}

void Painter::line(std::span<const Vec2> points, Color color, float width) const {
    const Rect box = detail::boundsOf(points);
    if (!brush_->sees(box.grown(width), 1)) return;
    setOutline(*brush_, points);
    detail::OutlinePainter(*brush_, box).drawLine(color, width);
}

} // namespace skiff
