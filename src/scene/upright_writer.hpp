#pragma once

#include "scene/brush_lanes.hpp"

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
    [[gnu::always_inline]] UprightWriter(const Brush& brush, std::size_t most, float leap = 0)
        : quads_(brush.context->batcher, most), view_(unshared({brush, leap})) {}

    [[gnu::always_inline]] const BrushLanes& view() const { return view_; }
    [[gnu::always_inline]] const QuadWriter& quads() const { return quads_; }

    /// Adds a box of no negative size at `position`, which is given twice. `shade` is premultiplied. Returns
    /// false if the batch lacks the texture.
    [[gnu::always_inline]] bool add(Float4 position, Float4 box, platform::TextureId texture, Word4 uvs,
                                    std::uint32_t shade) {
        const Float4 edges = edgesOf(position, box);
        if (!inSight(edges)) return true;
        if (!quads_.admits(texture)) return false;
        addMarked(QuadWriter::marked(markOf(texture), edges), uvs, shade);
        return true;
    }

    /// Many quads of one texture need look it up only once.
    [[gnu::always_inline]] bool admits(platform::TextureId texture) const { return quads_.admits(texture); }
    [[gnu::always_inline]] Word4 markOf(platform::TextureId texture) const { return quads_.markOf(texture); }
    [[gnu::always_inline]] void add(Float4 position, Float4 box, Word4 mark, Word4 uvs, std::uint32_t shade) {
        const Float4 edges = edgesOf(position, box);
        if (inSight(edges)) addMarked(QuadWriter::marked(mark, edges), uvs, shade);
    }

private:
    /// Left, top, right and bottom.
    [[gnu::always_inline]] Float4 edgesOf(Float4 position, Float4 box) const {
        const Float4 scaled = view_.scale * box;
        const Float4 corner = view_.offset + (view_.scale * position + shuffled<0, 1, 0, 1>(scaled, scaled));
        return ((corner + view_.rounder) - view_.rounder) + shuffled<0, 1, 6, 7>(Float4{}, scaled);
    }
    [[gnu::always_inline]] bool inSight(Float4 edges) const {
        return allLanes(shuffled<0, 1, 6, 7>(edges, view_.clipEdges) <
                        shuffled<0, 1, 6, 7>(view_.clipEdges, edges));
    }
    [[gnu::always_inline]] void addMarked(Word4 edges, Word4 uvs, std::uint32_t shade) {
        quads_.addMarked(shuffled<0, 1, 2, 1>(edges, edges), shuffled<2, 3, 0, 3>(edges, edges), uvs,
                         Word4{} + shade);
    }

    QuadWriter quads_;
    BrushLanes view_;
};

} // namespace skiff::detail
