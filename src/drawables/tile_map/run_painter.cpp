#include "drawables/tile_map/run_painter.hpp"

namespace skiff::detail {
namespace {

/// Adding this leaves no bits for a fraction. Float arithmetic is never reordered, so the sum is rounded.
constexpr float rounder = 12582912;

[[gnu::always_inline]] inline bool flipped(Tile tile) {
    return tile.flipX || tile.flipY || tile.flipDiagonal || tile.turn120;
}

} // namespace

struct RunPainter::Run {
    [[gnu::always_inline]] void advance() {
        --left;
        cell += step;
        foot += stride;
    }

    /// In the layer's grid.
    Vec2i cell;
    Vec2i step;
    int left;
    /// The cell's bottom-left corner.
    Vec2 foot;
    Vec2 stride;
};

/// Neighbours reach the same corner in the map's units first, so they get the same bits and leave no
/// crack.
[[gnu::always_inline]] inline Float4 RunPainter::place(Vec2 origin, Vec2 a, Vec2 b) const {
    const Transform& to = brush_.transform;
    const Float4 xs = Float4{a.x, a.x, b.x, b.x} + origin.x;
    const Float4 ys = Float4{a.y, a.y, b.y, b.y} + origin.y;
    const Float4 pixels = twice(offset_) + twice(to.across) * xs + twice(to.down) * ys;
    return snaps_ ? pixels + rounder - rounder : pixels;
}

[[gnu::always_inline]] inline void RunPainter::add(QuadWriter& writer, const TileSprites::TileSprite& sprite,
                                                   Tile tile, Vec2 foot) const {
    const Vec2 origin = foot + sprite.offset - Vec2{0, sprite.size.y};
    if (!view_.contains(foot)) return;
    const std::array<Vec2, 4> corners =
        !flipped(tile) ? cornersOf(sprite.shown)
                       : flippedCorners(sprite.shown, sprite.size, tile,
                                        map_.orientation == TileMap::Orientation::Hexagonal);
    writer.add(sprite.frame->texture, brush_.blend, place(origin, corners[0], corners[1]),
               place(origin, corners[2], corners[3]), loadLanes<Word4>(sprite.uvs.data()),
               Word4{color_, color_, color_, color_});
}

[[gnu::noinline]] void RunPainter::paintPlain(Run& shared) const {
    Run run = shared;
    const Transform& to = brush_.transform;
    const Float4 scale = twice({to.across.x, to.down.y});
    const Float4 offset = twice(offset_);
    const Float4 snap = Float4{} + (snaps_ ? rounder : 0);
    const Word4 color = Word4{} + color_;
    QuadWriter writer(brush_.context->batcher, static_cast<std::size_t>(run.left));
    for (; run.left > 0; run.advance()) {
        const Tile tile = layer_.tiles[run.cell];
        if (tile.id == 0) continue;
        const TileSprites::TileSprite* sprite = sprites_.ready(tile);
        if (sprite == nullptr || flipped(tile) || !writer.admits(sprite->frame->texture, brush_.blend)) break;
        const auto box = loadLanes<Float4>(&sprite->shown);
        const Float4 origin = twice(run.foot + sprite->offset - Vec2{0, sprite->size.y});
        const Float4 corners = shuffled<0, 1, 0, 1>(box, box) + shuffled<0, 1, 6, 7>(Float4{}, box);
        const Word4 edges = QuadWriter::marked(writer.markOf(sprite->frame->texture),
                                               offset + scale * (corners + origin) + snap - snap);
        writer.addMarked(shuffled<0, 1, 2, 1>(edges, edges), shuffled<2, 3, 0, 3>(edges, edges),
                         loadLanes<Word4>(sprite->uvs.data()), color);
    }
    shared = run;
}

void RunPainter::paint(Vec2i cell, Vec2i step, int count) {
    if (count <= 0) return;
    const Rect first = map_.cellBounds(cell);
    const Vec2 stride = map_.cellBounds(cell + step).position() - first.position();
    Run run{cell - layer_.firstCell, step, count, {first.x, first.bottom()}, stride};
    while (run.left > 0) {
        if (upright_) paintPlain(run);
        // Some with each try, as a flipped tile is often one of many.
        QuadWriter writer(brush_.context->batcher, static_cast<std::size_t>(run.left));
        for (int most = upright_ ? 4 : count; most > 0 && run.left > 0; --most, run.advance()) {
            const Tile tile = layer_.tiles[run.cell];
            if (tile.id == 0) continue;
            if (const TileSprites::TileSprite* sprite = sprites_.shown(tile))
                add(writer, *sprite, tile, run.foot);
        }
    }
}

} // namespace skiff::detail
