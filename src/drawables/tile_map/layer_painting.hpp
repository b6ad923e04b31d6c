#pragma once

#include "drawables/tile_map/tile_sprites.hpp"

#include <skiff/render/painter.hpp>

namespace skiff::detail {

/// Each draws the part of a layer that is in view. `sprites` must be prepared for the painter.
void paintTiles(const Painter& painter, const TileMap& map, const MapLayer& layer, TileSprites& sprites);
void paintObject(const Painter& painter, const MapObject& object, TileSprites& sprites);
void paintPicture(const Painter& painter, const MapLayer& layer, Frame picture);

} // namespace skiff::detail
