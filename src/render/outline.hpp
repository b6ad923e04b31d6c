#pragma once

#include "render/brush.hpp"

#include <skiff/render/style.hpp>

namespace skiff::detail {

/// Draws the closed outline in `RenderContext::outline`, which is in device pixels, with anti-aliased edges.
///
/// An edge is a band one pixel wide that fades to nothing, so shapes share the sprites' shader and batches.
class OutlinePainter {
public:
    /// `box` is the shape's extent in the brush's units, which a gradient spans.
    OutlinePainter(const Brush& brush, const Rect& box);

    /// `inside` covers the area within the edge, which it finds in `RenderContext::outlineVertices`.
    void draw(const ShapeStyle& style, void (*inside)(const OutlinePainter&));
    /// Draws the outline as an open line.
    void drawLine(Color color, float width);

    /// Covers a convex outline, or any whose edges do not cross.
    static void fillConvex(const OutlinePainter& painter);
    static void fillConcave(const OutlinePainter& painter);

private:
    /// A copy of the outline, moved outward by `offset` pixels.
    struct Ring {
        float offset;
        float opacity;
    };

    void setColors(Color top, Color bottom);
    void addPath(float strokeWidth, float softness, bool closed) const;
    void computeNormals(bool roundJoins) const;
    void band(Ring inner, Ring outer) const;
    void patch(const std::array<Vec2, 4>& corners, float firstOpacity, float lastOpacity) const;
    Vec2 innerPoint(std::size_t index) const;

    const Brush& brush_;
    RenderContext& context_;
    Vec2 top_;
    Vec2 bottom_;
    /// How far down the gradient one pixel leads, across and down.
    Vec2 slope_;
    Color topColor_;
    Color bottomColor_;
    /// The gradient by channel, premultiplied.
    std::array<float, 4> topShade_{};
    std::array<float, 4> shadeChange_{};
    float feather_ = 1;
};

} // namespace skiff::detail
