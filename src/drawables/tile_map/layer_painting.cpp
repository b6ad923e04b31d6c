#include "drawables/tile_map/layer_painting.hpp"

#include "core/inlining.hpp"
#include "formats/map_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

/// The cells from `low` to `high`, both included.
struct CellRange {
    Vec2i low;
    Vec2i high;

    bool empty() const { return high.x < low.x || high.y < low.y; }
};

CellRange cellsInView(const TileMap& map, const MapLayer& layer, const Rect& view) {
    const int spare = isStaggered(map) ? 1 : 0;
    const Vec2i end = layer.firstCell + layer.tiles.size() - Vec2i{1, 1};
    CellRange range{map.cellAt(view.position()), map.cellAt(view.position())};
    for (const Vec2 corner : cornersOf(view)) {
        const Vec2i cell = map.cellAt(corner);
        range = {{std::min(range.low.x, cell.x), std::min(range.low.y, cell.y)},
                 {std::max(range.high.x, cell.x), std::max(range.high.y, cell.y)}};
    }
    return {
        {std::max(range.low.x - spare, layer.firstCell.x), std::max(range.low.y - spare, layer.firstCell.y)},
        {std::min(range.high.x + spare, end.x), std::min(range.high.y + spare, end.y)}};
}

/// Turns runs of cells into quads.
class RunPainter {
public:
    RunPainter(const Brush& brush, const TileMap& map, const MapLayer& layer, TileSprites& sprites,
               const Rect& view)
        : brush_(brush), map_(map), layer_(layer), sprites_(sprites), view_(view),
          color_(std::bit_cast<std::uint32_t>(premultiplied(brush.tint))),
          // A 2D canvas blends the edges of a picture that ends inside a pixel, which would show as a seam.
          snaps_((brush.context->pixelArt || brush.context->batcher.drawsPaths()) &&
                 brush.transform.across.y == 0),
          offset_(brush.transform.offset + (snaps_ ? Vec2{pixelBias, pixelBias} : Vec2{})) {}

    /// Draws `count` cells from `cell` on. They must be evenly spaced.
    void paint(Vec2i cell, Vec2i step, int count) {
        if (count <= 0) return;
        const Rect first = map_.cellBounds(cell);
        const Vec2 stride = map_.cellBounds(cell + step).position() - first.position();
        QuadWriter writer(brush_.context->batcher, static_cast<std::size_t>(count));
        Vec2 foot{first.x, first.bottom()};
        cell = cell - layer_.firstCell;
        for (int i = 0; i < count; ++i, cell += step, foot += stride) {
            const Tile tile = layer_.tiles[cell];
            if (tile.id == 0) continue;
            if (const TileSprites::TileSprite* sprite = sprites_.shown(tile))
                add(writer, *sprite, tile, foot);
        }
    }

private:
    [[gnu::always_inline]] void add(QuadWriter& writer, const TileSprites::TileSprite& sprite, Tile tile,
                                    Vec2 foot) const {
        const Vec2 origin = foot + sprite.offset - Vec2{0, sprite.size.y};
        if (!view_.contains(foot)) return;
        const bool plain = !(tile.flipX || tile.flipY || tile.flipDiagonal || tile.turn120);
        const std::array<Vec2, 4> corners =
            plain ? cornersOf(sprite.shown)
                  : flippedCorners(sprite.shown, sprite.size, tile,
                                   map_.orientation == TileMap::Orientation::Hexagonal);
        writer.add(sprite.frame->texture, brush_.blend, place(origin, corners[0], corners[1]),
                   place(origin, corners[2], corners[3]), loadLanes<Word4>(sprite.uvs.data()),
                   Word4{color_, color_, color_, color_});
    }

    /// Neighbours reach the same corner in the map's units first, so they get the same bits and leave no
    /// crack.
    [[gnu::always_inline]] Float4 place(Vec2 origin, Vec2 a, Vec2 b) const {
        const auto twice = [](Vec2 v) SKIFF_ALWAYS_INLINE_LAMBDA { return Float4{v.x, v.y, v.x, v.y}; };
        const Transform& to = brush_.transform;
        const Float4 xs = Float4{a.x, a.x, b.x, b.x} + origin.x;
        const Float4 ys = Float4{a.y, a.y, b.y, b.y} + origin.y;
        const Float4 pixels = twice(offset_) + twice(to.across) * xs + twice(to.down) * ys;
        // Adding this leaves no bits for a fraction. Float arithmetic is never reordered, so the sum is
        // rounded.
        constexpr float rounder = 12582912;
        return snaps_ ? pixels + rounder - rounder : pixels;
    }

    const Brush& brush_;
    const TileMap& map_;
    const MapLayer& layer_;
    TileSprites& sprites_;
    Rect view_;
    std::uint32_t color_;
    bool snaps_;
    Vec2 offset_;
};

void paintRows(RunPainter& runs, const TileMap& map, const CellRange& range) {
    const bool orthogonal = !isStaggered(map);
    const bool backward = orthogonal && map.rightToLeft;
    for (int row = 0; row <= range.high.y - range.low.y; ++row) {
        const int y = orthogonal && map.bottomToTop ? range.high.y - row : range.low.y + row;
        if (orthogonal || !map.staggerColumns) {
            runs.paint({backward ? range.high.x : range.low.x, y}, {backward ? -1 : 1, 0},
                       range.high.x - range.low.x + 1);
            continue;
        }
        // The shifted columns lie lower, so they come second.
        for (const bool shifted : {false, true}) {
            const int x = range.low.x + (isShifted(map, range.low) == shifted ? 0 : 1);
            runs.paint({x, y}, {2, 0}, (range.high.x - x + 2) / 2);
        }
    }
}

/// An isometric map's rows on the screen are diagonals of its grid.
void paintDiagonals(RunPainter& runs, const CellRange& range) {
    for (int sum = range.low.x + range.low.y; sum <= range.high.x + range.high.y; ++sum) {
        const int x = std::max(range.low.x, sum - range.high.y);
        runs.paint({x, sum - x}, {1, -1}, std::min(range.high.x, sum - range.low.y) - x + 1);
    }
}

void paintMissingTiles(const Brush& brush, const TileMap& map, const MapLayer& layer,
                       const TileSprites& sprites, const CellRange& range) {
    for (int y = range.low.y; y <= range.high.y; ++y) {
        for (int x = range.low.x; x <= range.high.x; ++x) {
            if (sprites.missing(layer.tile({x, y})))
                brush.addMissingPicture(cornersOf(map.cellBounds({x, y})));
        }
    }
}

} // namespace

void paintTiles(const Painter& painter, const TileMap& map, const MapLayer& layer, TileSprites& sprites) {
    const Rect view = painter.view().grown(sprites.reach());
    const CellRange range = cellsInView(map, layer, view);
    if (range.empty() || view.empty()) return;
    if (sprites.anyMissing()) paintMissingTiles(painter.brush(), map, layer, sprites, range);
    // Where the bottom-left corner of a cell in view can be.
    const Rect feet = Rect::at(view.position() - Vec2{map.tileSize.x, 0}, view.size() + map.tileSize);
    RunPainter runs(painter.brush(), map, layer, sprites, feet);
    if (map.orientation == TileMap::Orientation::Isometric) return paintDiagonals(runs, range);
    paintRows(runs, map, range);
}

} // namespace skiff::detail
