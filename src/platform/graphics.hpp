#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/geometry.hpp>
#include <skiff/core/result.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace skiff::platform {

/// The engine chooses texture numbers. Number 0 always exists, and is opaque white.
using TextureId = std::uint16_t;
inline constexpr TextureId whiteTexture = 0;

/// The engine chooses these too. Shader 0 draws textured quads, and buffer 0 is the frame's own vertices.
using ShaderId = std::uint16_t;
using BufferId = std::uint16_t;
/// The one shader that a back end which draws paths imitates: it shows where the median of red, green and
/// blue is over a half.
inline constexpr ShaderId distanceFieldShader = 0xffff;

/// The most textures that a batch's quads choose among. Its shader may read as many again.
inline constexpr int maxBatchTextures = 8;

/// The texture coordinate of the right and bottom edges. A power of two keeps texel edges exact.
inline constexpr int uvOne = 32768;

enum class BlendMode : std::uint8_t {
    Normal,
    Add,
    Multiply,
    Screen,
    /// Takes away what is behind, by the picture's alpha.
    Erase,
    /// Keeps what is behind, by the picture's alpha.
    Mask,
    /// Multiplies the colour behind by twice the picture's; by once on a back end that draws paths.
    Light,
};

/// What one corner of a quad shows. The colour is premultiplied, and multiplies the texture.
struct VertexAttributes {
    std::uint16_t u;
    std::uint16_t v;
    Color color;
};

/// An outline in device pixels, for back ends that fill and stroke by themselves. Colours are straight. A
/// point whose x is not a number starts a hole.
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
    /// Unless it is white, this fills the path in place of the colours, which then give only its opacity.
    std::uint32_t texture;
    /// Where the texture's top-left corner lies, and its top and left edges from there.
    std::array<Vec2, 3> texturePlace;
};

/// Four numbers of a shader's `values`.
using Uniform = std::array<float, 4>;

/// From the coordinates of vertices to the pixels of a target.
struct Placement {
    Vec2 scale{1, 1};
    Vec2 offset;

    constexpr Vec2 operator()(Vec2 point) const { return point * scale + offset; }
    constexpr Rect operator()(const Rect& box) const {
        return Rect::at((*this)(box.position()), box.size() * scale);
    }
    friend constexpr bool operator==(const Placement&, const Placement&) = default;
};

/// A run of quads, or of paths, that can be drawn with one state. It has no padding, so its bytes compare.
struct Batch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// Whole pixels from the target's top-left corner.
    Rect clip;
    Placement placement;
    std::array<TextureId, 2 * maxBatchTextures> textures{};
    std::uint32_t firstUniform = 0;
    std::uint16_t uniformCount = 0;
    ShaderId shader = 0;
    BufferId buffer = 0;
    /// The engine's own note of where the batch is bound.
    std::uint16_t layer = 0;
    /// Zero for a run of paths.
    std::uint16_t textureCount = 0;
    BlendMode blend = BlendMode::Normal;
    /// Its quads read `DrawList::flashes`.
    bool flashes = false;
};

/// A run of batches onto one target.
struct Pass {
    std::uint32_t firstBatch = 0;
    std::uint32_t batchCount = 0;
    Vec2i size;
    /// Straight alpha; on the screen, less than opaque lets the page show through.
    Color background;
    /// The white texture stands for the screen.
    TextureId target = whiteTexture;
    /// 1 to start from `background`, and 0 from what the target has. It is as wide as leaves no padding.
    std::uint16_t clears = 1;
};

/// All that one picture needs. Quads have four corners, clockwise from the picture's top-left.
///
/// Corners and attributes are separate streams because attributes rarely change, and then need no upload.
/// Where a batch has several textures, the lowest two bits of a corner's x hold bits 0-1 of the texture's
/// slot, and those of y bits 2-3; that keeps a vertex to 16 bytes and moves nothing by a visible amount.
struct DrawList {
    /// In the order of drawing. One onto the screen is the last.
    std::span<const Pass> passes;
    std::span<const Batch> batches;
    std::span<const Vec2> corners;
    std::span<const VertexAttributes> attributes;
    /// False when `attributes` is the start of what the same memory held when it was last drawn.
    bool attributesChanged = true;
    std::span<const Path> paths;
    std::span<const Vec2> points;
    std::span<const Uniform> uniforms;
    /// For each corner, a colour to add and, as its alpha, the share of the quad's own colour to keep.
    std::span<const Color> flashes;
};

/// What only some games ask of a back end. A frame may use targets, shaders, buffers and flashes once
/// `Graphics::extras` has been called.
class GraphicsExtras {
public:
    virtual ~GraphicsExtras() = default;

    /// Makes a texture that passes can draw onto, replacing any of that number. `pixels` are premultiplied;
    /// with none, it holds anything until it is cleared.
    virtual void setTexture(TextureId texture, Vec2i size, std::span<const Color> pixels, bool smooth) = 0;
    /// Whatever still shows the texture is magenta from now on.
    virtual void freeTexture(TextureId texture) = 0;
    /// Compiles a fragment shader in GLSL ES 3.00, without its version line. It may read `at`, `tint`,
    /// `slot`, `flash` and the untransformed `position` from its quads, and the uniforms `values` and
    /// `pages`, of which there are `textures`.
    virtual Result<> setShader(ShaderId shader, const std::string& source, int textures) = 0;
    /// Keeps vertices on the GPU. With none, it frees the buffer.
    virtual void setBuffer(BufferId buffer, std::span<const Vec2> corners,
                           std::span<const VertexAttributes> attributes) = 0;
};

/// Draws frames, and is all that touches the GPU. Textures hold premultiplied alpha, with the top row first.
class Graphics {
public:
    virtual ~Graphics() = default;

    /// "webgl2", "gles3", "gl33", "canvas2d", or "none" when nothing is drawn.
    virtual std::string_view name() const = 0;
    /// True for a back end that takes shapes as paths, one texture a batch and one colour a quad, and has no
    /// shaders or buffers. Otherwise shapes arrive as quads of the white texture.
    virtual bool drawsPaths() const { return false; }

    /// Makes a transparent, smoothly sampled texture for Host::paintText, replacing any of that number.
    virtual void createTexture(TextureId texture, Vec2i size) = 0;
    virtual void draw(const DrawList& frame) = 0;

    // Ask anew for each use, since a lost context takes it along. A web build has one back end, and there
    // this is a plain function, which the linker drops from a game that needs none of it.
#ifdef __EMSCRIPTEN__
    GraphicsExtras& extras();
#else
    virtual GraphicsExtras& extras() = 0;
#endif
};

/// A GLSL statement that sets `variable` to the colour at `at` of `pages[first + slot]`, for `count` slots.
std::string pageReading(std::string_view variable, int first, int count);

} // namespace skiff::platform
