#pragma once

#include "field.hpp"

#include <skiff/nodes/tile_map_view.hpp>

namespace bench {

/// A map of one layer, "ground", with four kinds of tile of 16 pixels from the image "tiles".
inline TileMap scatteredTiles(Vec2i size, Scatter& scatter) {
    TileMap map{
        .size = size, .tileSize = {16, 16}, .layers = {{.name = "ground", .tiles = Grid<Tile>(size)}}};
    for (int kind = 0; kind < 4; ++kind)
        map.addKind({.image = "tiles", .area = Rect::at(toVec2({16 * kind, 0}), map.tileSize)});
    for (Tile& tile : map.layers[0].tiles) tile.id = 1 + scatter.below(4);
    return map;
}

} // namespace bench
