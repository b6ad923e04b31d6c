#pragma once

#include "render/brush.hpp"

#include <skiff/render/style.hpp>

namespace skiff::detail {

/// Twice the area inside some points; positive if they run clockwise on the screen.
float doubledArea(std::span<const Vec2> points);

/// Draws the closed outline in `RenderContext::outline`, which is in device pixels, with anti-aliased edges.
///
/// An edge is a band one pixel wide that fades to nothing, so shapes share the sprites' shader and batches.
class OutlinePainter {
public:
    /// `box` is the shape's extent in the brush's units, which a gradient spans.
    OutlinePainter(const Brush& brush, const Rect& box);

    /// Draws the outline, which must be convex.
    void drawConvex(const ShapeStyle& style);
    /// Draws the outline as an open line.
    void drawLine(Color color, float width);
    /// Draws a polygon of the brush's units, in place of the outline. The indices of its `triangles` count
    /// the points of the outline and then those of each hole.
    void drawPolygon(std::span<const Vec2> outline, std::span<const std::vector<Vec2>> holes,
                     std::span<const std::uint32_t> triangles, const ShapeStyle& style);

private:
    /// A copy of the outline, moved outward by `offset` pixels.
    struct Ring {
        float offset;
        float opacity;
    };

    /// Every `step`th vertex from `first`, on a ring.
    struct Rail {
        const OutlineVertex* first;
        std::ptrdiff_t step;
        Ring ring;
    };

    void setColors(Color top, Color bottom);
    /// These two return whether there is anything to draw.
    bool startFill(const ShapeStyle& style);
    bool startStroke(const ShapeStyle& style);
    /// Draws the edge of the fill, which fades out.
    void drawFringe() const;
    void drawStroke(float width) const;
    void addPath(float strokeWidth, float softness, bool closed) const;
    /// Fills `RenderContext::outlineVertices`, which ends with its first again.
    void computeNormals(bool roundJoins) const;
    void band(Ring inner, Ring outer) const;
    /// Adds the quads between two rails, each of which has one vertex more than that.
    void strip(const Rail& left, const Rail& right, std::ptrdiff_t quads) const;
    /// The premultiplied colours at four points.
    Word4 shades(Float4 xs, Float4 ys, Float4 opacities) const;
    /// Where the fringe ends and the solid fill begins.
    Ring fillRing() const { return {-feather_ / 2, 1}; }

    const Brush& brush_;
    RenderContext& context_;
    Rect box_;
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
    platform::TextureId texture_ = platform::whiteTexture;
    /// From device pixels to shares of the texture.
    Transform toTexture_;
};

} // namespace skiff::detail
