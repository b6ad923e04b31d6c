// Polygons, which may be concave and have holes.

#include "core/triangulate.hpp"
#include "render/outline.hpp"
#include "render/shapes.hpp"

#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

constexpr std::size_t keptTriangulations = 32;

/// Whether triangles that were found for some polygon cover this one, as they do after it has moved or bent a
/// little: none has turned over, and together they have its area.
bool stillCover(const detail::Triangulation& kept, std::span<const Vec2> points, float area) {
    if (kept.points != points.size()) return false;
    const std::vector<std::uint32_t>& triangles = kept.indices;
    float sum = 0;
    float unsignedSum = 0;
    for (std::size_t at = 0; at < triangles.size(); at += 3) {
        const float each = detail::doubledArea(
            std::array{points[triangles[at]], points[triangles[at + 1]], points[triangles[at + 2]]});
        sum += each;
        unsignedSum += std::fabs(each);
    }
    return std::fabs(unsignedSum - area) <= area * 1e-4F && std::fabs(sum) >= unsignedSum * (1 - 1e-4F);
}

} // namespace

void detail::drawPolygon(const Brush& brush, std::span<const Vec2> outline,
                         std::span<const std::vector<Vec2>> holes, const ShapeStyle& style,
                         Triangulation* kept) {
    const Rect box = boundsOf(outline);
    if (outline.size() < 3 || !brush.sees(box.grown(std::max(style.strokeWidth, style.softness)), 1)) return;
    RenderContext& context = *brush.context;
    std::vector<Vec2>& points = context.insetPoints;
    points.assign(outline.begin(), outline.end());
    float area = std::fabs(doubledArea(outline));
    for (const std::vector<Vec2>& hole : holes) {
        points.insert(points.end(), hole.begin(), hole.end());
        area -= std::fabs(doubledArea(hole));
    }

    // Finding triangles allocates, and checking them does not.
    const auto covers = [&](const Triangulation& triangles) { return stillCover(triangles, points, area); };
    if (kept == nullptr) {
        auto& latest = context.triangulations;
        auto found = std::ranges::find_if(latest, covers);
        if (found == latest.end()) {
            if (latest.size() == keptTriangulations) latest.erase(latest.begin());
            found = latest.insert(latest.end(), {points.size(), triangulate(outline, holes)});
        }
        kept = &*found;
    } else if (!covers(*kept)) {
        *kept = {points.size(), triangulate(outline, holes)};
    }
    OutlinePainter(brush, box).drawPolygon(outline, holes, kept->indices, style);
}

void Painter::polygon(std::span<const Vec2> points, const ShapeStyle& style) const {
    polygon(points, {}, style);
}

void Painter::polygon(std::span<const Vec2> points, std::span<const std::vector<Vec2>> holes,
                      const ShapeStyle& style) const {
    detail::drawPolygon(*brush_, points, holes, style, nullptr);
}

void Painter::strip(std::span<const Vec2> upper, std::span<const Vec2> lower, const ShapeStyle& style) const {
    const auto count = static_cast<std::uint32_t>(std::min(upper.size(), lower.size()));
    std::vector<Vec2>& outline = brush_->context->stripOutline;
    std::vector<std::uint32_t>& triangles = brush_->context->stripTriangles;
    outline.resize(2 * std::size_t{count});
    triangles.clear();
    for (std::uint32_t at = 0, facing = 2 * count - 1; at < count; ++at, --facing) {
        outline[at] = upper[at];
        outline[facing] = lower[at];
        if (at == 0) continue;
        for (const std::uint32_t index : {at - 1, at, facing, at - 1, facing, facing + 1})
            triangles.push_back(index);
    }
    const Rect box = detail::boundsOf(outline);
    if (count > 1 && brush_->sees(box.grown(std::max(style.strokeWidth, style.softness)), 1))
        detail::OutlinePainter(*brush_, box).drawPolygon(outline, {}, triangles, style);
}

} // namespace skiff
