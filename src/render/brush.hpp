#pragma once

#include "core/transform.hpp"
#include "render/batcher.hpp"
#include "render/device.hpp"

#include <skiff/core/time.hpp>

namespace skiff::detail {

/// A point of an outline, and the step from it that moves the outline outward by one pixel.
struct OutlineVertex {
    Vec2 point;
    Vec2 outward;
};

/// Triangles that cover a polygon of so many points, as three indices each.
struct Triangulation {
    std::size_t points = 0;
    std::vector<std::uint32_t> indices;
};

/// A corner of a mesh as a quad takes it.
struct PlacedVertex {
    Vec2 position;
    std::uint32_t uv;
    std::uint32_t color;
};

/// What all drawing shares. The vectors are scratch space, kept so that a steady frame allocates nothing.
struct RenderContext {
    Batcher batcher;
    TextCache& text;
    bool pixelArt = false;
    RenderDevice* device = nullptr;
    /// False for drawing that happens once, onto a canvas, where nothing is worth keeping for a next frame.
    bool repeats = true;
    /// Whether text that is not painted yet may show a frame late. False for a picture that is kept.
    bool textMayWait = false;
    std::vector<Vec2> outline;
    std::vector<OutlineVertex> outlineVertices;
    std::vector<Vec2> insetPoints;
    std::vector<PlacedVertex> meshVertices;
    /// Of the latest polygons that had no node to keep theirs.
    std::vector<Triangulation> triangulations;
    std::vector<Vec2> stripOutline;
    std::vector<std::uint32_t> stripTriangles;
};

/// Multiplies two colours, channel by channel.
constexpr Color modulate(Color a, Color b) {
    const auto product = [](unsigned x, unsigned y) {
        const unsigned raw = x * y + 128;
        return static_cast<std::uint8_t>((raw + (raw >> 8)) >> 8);
    };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

constexpr Color premultiplied(Color color) {
    return modulate(color, {color.a, color.a, color.a, 255});
}

/// Where and how one node draws: the state behind a Painter.
struct Brush {
    RenderContext* context = nullptr;
    /// To device pixels.
    Transform transform;
    /// With straight alpha.
    Color tint;
    Blend blend = Blend::Normal;
    /// From the previous tick (0) to the latest (1).
    float progress = 1;
    /// The scene's time in this frame.
    Duration time{};

    /// Device pixels for one unit, along the axis that is stretched most.
    float pixelsPerUnit() const;
    /// Whether any of a box, with a margin of device pixels, can be seen.
    bool sees(const Rect& box, float margin = 0) const;
    /// Adds a textured quad whose corners are in device pixels, unless it is out of sight.
    void addImage(platform::TextureId texture, const std::array<Vec2, 4>& corners, const QuadUvs& uvs,
                  Color color) const;
    /// Covers a box in the brush's units, with hard edges. Unlike a shape, it brings no code into a game.
    void fill(const Rect& box, Color color) const {
        addImage(platform::whiteTexture, cornersOf(transform(box)), {}, color);
    }
    /// Adds the magenta box that stands for a picture that was not found. Its corners are in the brush's
    /// units.
    void addMissingPicture(std::array<Vec2, 4> corners) const;
};

/// Whether the box around four corners reaches into a clip.
[[gnu::always_inline]] inline bool mayShow(Float4 xs, Float4 ys, const Rect& clip) {
    const auto any = [](auto lanes) { return anyBit(std::bit_cast<Word4>(lanes)); };
    return any(xs > clip.x) && any(xs < clip.right()) && any(ys > clip.y) && any(ys < clip.bottom());
}

/// With pixel art, a picture's corner goes to the nearest pixel from this much further on. Sprites of odd
/// size lie exactly between two, and must not choose by the parity of the camera's place.
inline constexpr float pixelBias = 1.0F / 32;

inline Vec2 nearestPixel(Vec2 point) {
    return toVec2(toCell(point + Vec2{0.5F + pixelBias, 0.5F + pixelBias}));
}

/// The brush, moved so that a point of its own lands where a sprite's corner would.
inline Brush withPointOnPixel(Brush brush, Vec2 point) {
    const Vec2 exact = brush.transform(point);
    brush.transform.offset += nearestPixel(exact) - exact;
    return brush;
}

} // namespace skiff::detail
