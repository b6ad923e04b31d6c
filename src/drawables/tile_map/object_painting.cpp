// Draws what a map has besides tile layers.

#include "drawables/repeat.hpp"
#include "drawables/tile_map/layer_painting.hpp"
#include "formats/map_geometry.hpp"

#include <cmath>

namespace skiff::detail {

void paintObject(const Painter& painter, const MapObject& object, TileSprites& sprites) {
    // A node may have taken its place.
    if (!object.visible) return;
    const TileSprites::TileSprite* sprite = sprites.shown(object.tile);
    if (sprites.missing(object.tile)) painter.brush().addMissingPicture(cornersOf(object.box));
    if (sprite == nullptr) return;
    const Vec2 size = object.box.empty() ? sprite->size : object.box.size();
    const Vec2 stretch = size / sprite->size;
    const Vec2 across = object.rotation == Angle() ? Vec2{1, 0} : direction(object.rotation);
    const Transform place =
        painter.brush().transform * Transform{across, {-across.y, across.x}, object.position};
    std::array<Vec2, 4> corners = flippedCorners(sprite->shown, sprite->size, object.tile, false);
    for (Vec2& corner : corners) {
        corner = place(object.box.position() - object.position + (corner + sprite->offset) * stretch);
    }
    painter.brush().addImage(sprite->frame->texture, corners, sprite->uvs,
                             colors::white.withAlpha(object.alpha));
}

void paintPicture(const Painter& painter, const MapLayer& layer, Frame picture) {
    if (Rect::at({}, picture.size()).empty()) return;
    const Rect view = painter.view();
    // A layer that is scaled to nothing has no view.
    if (!std::isfinite(view.width + view.height)) return;
    const Vec2 repeats{layer.repeatX ? 1.0F : 0.0F, layer.repeatY ? 1.0F : 0.0F};
    const Vec2 size = affordableRepeat(picture.size(), view.size() * repeats);
    const Vec2i low = toCell(view.position() / size * repeats);
    const Vec2i high = toCell((view.position() + view.size()) / size * repeats);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            painter.image(picture, Rect::at(toVec2({x, y}) * size, size));
        }
    }
}

} // namespace skiff::detail
