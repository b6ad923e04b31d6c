#pragma once

#include "drawables/tile_map/tile_sprites.hpp"

namespace skiff::detail {

/// Turns runs of a layer's cells into quads.
class RunPainter {
public:
    /// `view` is where the bottom-left corner of a cell in view can be.
    RunPainter(const Brush& brush, const TileMap& map, const MapLayer& layer, TileSprites& sprites,
               const Rect& view)
        : brush_(brush), map_(map), layer_(layer), sprites_(sprites), view_(view),
          color_(std::bit_cast<std::uint32_t>(premultiplied(brush.tint))),
          upright_(map.orientation == TileMap::Orientation::Orthogonal && brush.transform.across.y == 0 &&
                   brush.transform.down.x == 0),
          // A 2D canvas blends the edges of a picture that ends inside a pixel, which would show as a seam.
          snaps_((brush.context->pixelArt || brush.context->batcher.drawsPaths()) &&
                 brush.transform.across.y == 0),
          offset_(brush.transform.offset + (snaps_ ? Vec2{pixelBias, pixelBias} : Vec2{})) {}

    /// Draws `count` cells from `cell` on. They must be evenly spaced.
    void paint(Vec2i cell, Vec2i step, int count);

private:
    struct Run;

    /// Gives the quads that `add` would, as far as the tiles are not flipped and all is ready for them. Like
    /// the loops over sprites, it makes no call.
    void paintPlain(Run& shared) const;
    void add(QuadWriter& writer, const TileSprites::TileSprite& sprite, Tile tile, Vec2 foot) const;
    Float4 place(Vec2 origin, Vec2 a, Vec2 b) const;

    const Brush& brush_;
    const TileMap& map_;
    const MapLayer& layer_;
    TileSprites& sprites_;
    Rect view_;
    std::uint32_t color_;
    bool upright_;
    bool snaps_;
    Vec2 offset_;
};

} // namespace skiff::detail
