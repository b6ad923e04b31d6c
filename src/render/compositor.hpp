#pragma once

#include "render/gpu.hpp"

namespace skiff::detail {

/// A picture that is drawn off the screen earlier in this frame.
struct Layer {
    platform::TextureId texture = platform::whiteTexture;
    Vec2 textureSize;
    /// What it holds, in the pixels that it was drawn in.
    Rect area;
    /// From those to the texture's.
    platform::Placement placement;
    /// One more than that of the layers that it was made from.
    int stage = 0;

    /// False if it is empty.
    explicit operator bool() const { return texture != platform::whiteTexture; }
};

/// The engine's own modes as a brush takes them.
constexpr Blend asBlend(platform::BlendMode mode) {
    return static_cast<Blend>(mode);
}

/// The smallest box of whole pixels around a box.
Rect pixelsAround(const Rect& box);

/// Sends runs of drawing off the screen, and through shaders.
///
/// A layer is drawn first and placed afterwards. Its quads keep their places on the screen, so it can be cut
/// to exactly what they cover; a uniform then moves them onto a page that it shares with other layers. The
/// frame has one pass for each page, in the order of their stages, and one for the screen. So 200 nodes with
/// effects change the target a few times, not 400, and the screen's pass is never split, which a phone's GPU
/// pays dearly for.
class Compositor final : public Batcher::Arranger {
public:
    /// A place in the frame's drawing.
    struct Mark {
        std::size_t batch;
        std::size_t quad;
        std::size_t path;
    };

    Compositor(Batcher& batcher, Gpu& gpu) : gpu(gpu), batcher_(batcher) {}
    static Compositor& of(const Brush& brush);

    void begin() override;
    void arrange(platform::DrawList& frame) override;

    /// False once the frame's layers hold 64 million pixels, or number 60,000.
    bool hasRoom() const;
    /// Sends what is drawn from now on to a new layer, with this clip.
    void open(const Rect& clip);
    /// The whole pixels that the open layer has been drawn on.
    Rect drawnBounds();
    /// Ends the open layer, and keeps `area` of it with `scale` texels to a pixel.
    Layer close(const Rect& area, float scale = 1, bool smooth = true);
    /// Ends the open layer, and has it replace what a texture holds.
    Layer closeOnto(const OwnedTexture& texture, const Rect& area);
    /// Says that what is drawn next reads a layer.
    void use(const Layer& layer);
    /// Adds a layer as a quad. `place` moves it from where it was drawn.
    void draw(const Layer& layer, Color tint, Blend blend, const Transform& place = {});

    /// Adds a quad that covers exactly a layer's area, for a shader that finds its own way into the texture.
    void cover(const Layer& layer, Color tint, Blend blend);

    /// Where drawing has come to. Later quads may still share a batch with earlier ones.
    Mark mark() const;
    /// The same, but they start a batch of their own.
    Mark split();
    /// The batches since a `split`, to change. Those of other layers are among them.
    std::span<platform::Batch> batchesSince(Mark mark);
    std::span<const Vec2> cornersSince(Mark mark) const;
    std::span<const platform::VertexAttributes> attributesSince(Mark mark) const;
    /// Forgets the quads and batches since a `split`.
    void rewind(Mark mark);
    /// Adds a batch to the open layer, for quads that the frame or a buffer has already.
    void addBatch(platform::Batch batch);
    std::uint16_t openLayer() const { return batcher_.layer_; }
    bool inOpenLayer(const platform::Batch& batch) const { return batch.layer == batcher_.layer_; }
    /// The stage that the open layer has come to; what reads all that it reads comes after that.
    int stage() const { return stage_; }

    /// Has a batch drawn by a shader, with these values.
    void setShader(platform::Batch& batch, platform::ShaderId shader,
                   std::span<const platform::Uniform> values);
    /// Mixes a colour, by its alpha, into what has been drawn since a `mark`.
    void flash(Mark mark, Color color);
    void flashQuad(std::size_t quad, Color color) { flashes_.push_back({quad, quad + 1, color}); }

    Gpu& gpu;
    /// Above zero while a flashing node is drawn, whose quads must then be the frame's own.
    int flashing = 0;

private:
    struct Page {
        std::unique_ptr<OwnedTexture> texture;
        /// Zero until this frame uses it.
        int stage = 0;
        std::size_t target = 0;
        /// Layers fill it in rows.
        Vec2i cursor;
        int rowBottom = 0;
        int framesUnused = 0;
    };

    /// A pass that is still to be put in order.
    struct Target {
        int stage;
        platform::Pass pass;
    };

    /// What to go back to when a layer closes.
    struct Outer {
        std::size_t firstBatch;
        Rect clip;
        std::uint16_t layer;
        int stage;
    };

    struct Flash {
        std::size_t first;
        std::size_t end;
        Color color;
    };

    static constexpr std::size_t noTarget = ~std::size_t{0};

    Page* pageFor(Vec2i size, int stage, bool smooth);
    std::size_t addTarget(const OwnedTexture& texture, int stage);
    /// Moves the open layer's batches to where `layer` lies, and goes back to the layer around it.
    void settle(const Layer& layer, std::size_t target);
    void applyFlashes(platform::DrawList& frame);

    Batcher& batcher_;
    /// The smallest first.
    std::vector<Page> pages_;
    std::vector<Outer> outers_;
    int stage_ = 0;
    float pixels_ = 0;
    /// For each layer, its place in `targets_`. The first of both is the frame's own.
    std::vector<std::size_t> layerTargets_{0};
    std::vector<Target> targets_{1};
    std::vector<Flash> flashes_;
    std::uint64_t flashHash_ = 0;

    std::vector<platform::Pass> passes_;
    std::vector<platform::Batch> sorted_;
    /// For each layer, whether `sorted_` has any of it.
    std::vector<std::uint16_t> begun_;
    std::vector<platform::Uniform> uniforms_;
    std::vector<Color> flashColors_;
};

} // namespace skiff::detail
