#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/geometry.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace skiff::platform {

/// The engine chooses texture numbers. Number 0 always exists, and is opaque white.
using TextureId = std::uint16_t;
inline constexpr TextureId whiteTexture = 0;

inline constexpr int maxBatchTextures = 8;

/// The texture coordinate of the right and bottom edges. A power of two keeps texel edges exact.
inline constexpr int uvOne = 32768;

enum class BlendMode : std::uint8_t { Normal, Add, Multiply, Screen };

/// What one corner of a quad shows. The colour is premultiplied, and multiplies the texture.
struct VertexAttributes {
    std::uint16_t u;
    std::uint16_t v;
    Color color;
};

/// An outline in device pixels, for back ends that fill and stroke by themselves. Colours are straight.
struct Path {
    std::uint32_t firstPoint;
    std::uint32_t pointCount;
    /// The colour runs from `fromColor` at `from` to `toColor` at `to`.
    Vec2 from;
    Vec2 to;
    Color fromColor;
    Color toColor;
    /// Zero fills the path. Strokes have round joins and caps.
    float strokeWidth;
    /// The width over which the edge fades out; 1 is plain anti-aliasing.
    float softness;
    std::uint32_t closed;
};

/// A run of quads, or of paths, that can be drawn with one state.
struct Batch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// Whole device pixels from the top-left corner.
    Rect clip;
    std::array<TextureId, maxBatchTextures> textures{};
    /// Zero for a run of paths.
    std::uint8_t textureCount = 0;
    BlendMode blend = BlendMode::Normal;
};

/// All that one picture needs. Quads have four corners, clockwise from the picture's top-left.
///
/// Corners and attributes are separate streams because attributes rarely change, and then need no upload.
/// Where a batch has several textures, the lowest two bits of a corner's x hold bits 0-1 of the texture's
/// slot, and those of y bits 2-3; that keeps a vertex to 16 bytes and moves nothing by a visible amount.
struct DrawList {
    Vec2i size;
    /// Straight alpha; less than opaque lets the page show through.
    Color background;
    std::span<const Batch> batches;
    std::span<const Vec2> corners;
    std::span<const VertexAttributes> attributes;
    /// False when `attributes` is the start of what the previous frame had.
    bool attributesChanged = true;
    std::span<const Path> paths;
    std::span<const Vec2> points;
};

/// Draws frames. Textures hold premultiplied alpha.
class Graphics {
public:
    virtual ~Graphics() = default;

    /// "webgl2", "gles3", "canvas2d", or "none" when nothing is drawn.
    virtual std::string_view name() const = 0;
    /// True for a back end that takes shapes as paths, one texture a batch, and only parallelograms of one
    /// colour as quads. Otherwise shapes arrive as quads of the white texture.
    virtual bool drawsPaths() const { return false; }

    /// Makes a transparent, smoothly sampled texture for Host::paintText, replacing any of that number.
    virtual void createTexture(TextureId texture, Vec2i size) = 0;
    virtual void draw(const DrawList& frame) = 0;
};

} // namespace skiff::platform
