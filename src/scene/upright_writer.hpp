#pragma once

#include "render/brush.hpp"

namespace skiff::detail {

/// What SpriteWriter does, in half the time, for the quads that are most common: those that are not turned,
/// whose colours are ready and whose textures the open batch has. A loop over it stops at any other, and
/// leaves a few to SpriteWriter before it tries again.
class UprightWriter {
public:
    /// Whether it can draw with a brush.
    [[gnu::always_inline]] static bool suits(const Brush& brush) {
        const Transform& place = brush.transform;
        return place.across.y == 0 && place.down.x == 0 && place.across.x > 0 && place.down.y > 0 &&
               std::bit_cast<std::uint32_t>(brush.tint) == ~0U &&
               brush.context->batcher.blend() == brush.blend;
    }

    /// Makes room for `most` quads.
    [[gnu::always_inline]] UprightWriter(const Brush& brush, std::size_t most)
        : quads_(brush.context->batcher, most),
          scale_(twice({brush.transform.across.x, brush.transform.down.y})),
          offset_(twice(brush.transform.offset) + (brush.context->pixelArt ? pixelBias : 0)),
          rounder_(Float4{} + (brush.context->pixelArt ? 12582912.0F : 0)),
          clip_(shuffled<0, 1, 4, 5>(twice(brush.context->batcher.clip().position()) +
                                         twice(brush.context->batcher.clip().size()),
                                     twice(brush.context->batcher.clip().position()))) {}

    /// Adds a box of no negative size at `position`, which is given twice. `shade` is premultiplied. Returns
    /// false if the batch lacks the texture.
    [[gnu::always_inline]] bool add(Float4 position, Float4 box, platform::TextureId texture, Word4 uvs,
                                    std::uint32_t shade) {
        const Float4 scaled = scale_ * box;
        const Float4 corner = offset_ + (scale_ * position + shuffled<0, 1, 0, 1>(scaled, scaled));
        const Float4 edges = ((corner + rounder_) - rounder_) + shuffled<0, 1, 6, 7>(Float4{}, scaled);
        if (!allLanes(shuffled<0, 1, 6, 7>(edges, clip_) < shuffled<0, 1, 6, 7>(clip_, edges))) return true;
        if (!quads_.admits(texture)) return false;
        const Word4 marked = quads_.marked(texture, edges);
        quads_.addMarked(shuffled<0, 1, 2, 1>(marked, marked), shuffled<2, 3, 0, 3>(marked, marked), uvs,
                         Word4{} + shade);
        return true;
    }

private:
    QuadWriter quads_;
    Float4 scale_;
    Float4 offset_;
    /// Adding and taking away 1.5 x 2^23 leaves no room for a fraction. It is 0 but for pixel art.
    Float4 rounder_;
    /// Right, bottom, left and top.
    Float4 clip_;
};

} // namespace skiff::detail
