#include "drawables/tile_map/tile_sprites.hpp"

#include "assets/sheet.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

bool isWhole(float value) {
    return value == std::floor(value);
}

/// How many texels to keep away from a tile's edge so that no sample takes colour from the tile beside it.
float safeInset(float pixelsPerTexel, Vec2 cornerTexel, Vec2 sizeTexels) {
    // The shader's bias keeps to a mipmap until the picture is at 0.62 of its size.
    float block = 1;
    while (pixelsPerTexel * block < 0.62F && block < 4096) block *= 2;
    const bool onBlocks = isWhole(cornerTexel.x / block) && isWhole(cornerTexel.y / block) &&
                          isWhole(sizeTexels.x / block) && isWhole(sizeTexels.y / block);
    return onBlocks ? block / 2 : block * 1.5F - 1;
}

void checkIsOnePicture(const FrameData& first) {
    if (first.sheet == nullptr || first.sheet->frames.size() < 2) return;
    first.sheet->warnings->add(concat("A kind of tile names \"", first.sheet->key, "\", which has ",
                                      first.sheet->frames.size(), " frames; give it a frame too, such as \"",
                                      first.name, '"'));
}

} // namespace

TileSprites::TileSprites(const TileMap& map, const Assets& assets) : sprites_(map.kinds.size()) {
    float smallestCell = std::min(map.tileSize.x, map.tileSize.y);
    for (const MapLayer& layer : map.layers) {
        if (layer.tileSize.x > 0)
            smallestCell = std::min(smallestCell, std::min(layer.tileSize.x, layer.tileSize.y));
    }
    Frame frame;
    for (std::size_t id = 1; id < sprites_.size(); ++id) {
        const TileKind& kind = map.kinds[id];
        TileSprite& sprite = sprites_[id];
        sprite.current = static_cast<int>(id);
        if (!kind.animation.empty()) animated_.push_back(id);
        if (kind.image.empty()) continue;
        const TileKind& previous = map.kinds[id - 1];
        if (id == 1 || kind.image != previous.image || kind.frame != previous.frame) {
            frame = assets.frame(kind.image, kind.frame);
        }
        sprite.missing = !frame;
        anyMissing_ = anyMissing_ || sprite.missing;
        if (!frame) continue;
        if (kind.frame.empty()) checkIsOnePicture(*frame.data());
        sprite.area = kind.area.empty() ? Rect::at({}, frame.size()) : kind.area;
        sprite.size = kind.size == Vec2{} ? sprite.area.size() : kind.size;
        sprite.offset = kind.offset;
        if (overlap(sprite.area, frame.data()->stored)) sprite.frame = frame.data();
        const float longest = std::max(sprite.size.x, sprite.size.y);
        const float spare =
            std::max(0.0F, longest - smallestCell) + std::fabs(map.skew.x) + std::fabs(map.skew.y);
        const float turned = map.orientation == TileMap::Orientation::Hexagonal ? longest / 2 : 0;
        reach_ =
            std::max(reach_, spare + turned + std::max(std::fabs(kind.offset.x), std::fabs(kind.offset.y)));
    }
}

void TileSprites::prepare(const TileMap& map, const Brush& brush, Duration time) {
    const Transform& place = brush.transform;
    const bool exact = place.across == Vec2{1, 0} && place.down == Vec2{0, 1} && isWhole(place.offset.x) &&
                       isWhole(place.offset.y);
    sampling_ = exact ? 0 : brush.pixelsPerUnit();
    pixelArt_ = brush.context->pixelArt;
    if (time != animatedAt_) animate(map, time);
}

void TileSprites::animate(const TileMap& map, Duration time) {
    animatedAt_ = time;
    for (const std::size_t id : animated_) {
        Duration cycle{};
        for (const TileKind::Step& step : map.kinds[id].animation) cycle += step.time;
        // The nudge keeps a step that ends exactly on a tick from lasting a tick longer in some cycles.
        const Duration now = time + 1us;
        Duration left = cycle > 0s ? now - cycle * std::floor(now / cycle) : 0s;
        for (const TileKind::Step& step : map.kinds[id].animation) {
            sprites_[id].current = static_cast<std::size_t>(step.id) < sprites_.size() ? step.id : 0;
            left -= step.time;
            if (left < 0s) break;
        }
    }
}

const TileSprites::TileSprite* TileSprites::still(Tile tile) const {
    const auto id = static_cast<std::size_t>(tile.id);
    return id < sprites_.size() && sprites_[id].frame != nullptr ? &sprites_[id] : nullptr;
}

void TileSprites::cut(TileSprite& sprite) const {
    const FrameData& frame = *sprite.frame;
    const Rect part = intersection(sprite.area, frame.stored);
    const Vec2 stretch = sprite.size / sprite.area.size();
    sprite.shown = Rect::at((part.position() - sprite.area.position()) * stretch, part.size() * stretch);
    sprite.madeFor = sampling_;

    // A whole frame has no neighbour to bleed in: a texture's edge is clamped, and an atlas is extruded.
    float inset = 0;
    const float texels = frame.texelsPerUnit;
    if (part != frame.stored && (sampling_ > 0 || stretch != Vec2{1, 1} || texels != 1)) {
        const float pixels = (sampling_ > 0 ? sampling_ : 1) * std::min(stretch.x, stretch.y) / texels;
        inset = pixelArt_ ? 1.0F / 16 : safeInset(pixels, part.position() * texels, part.size() * texels);
    }
    sprite.uvs = frame.uvsOf(part.grown(-std::min(inset / texels, std::min(part.width, part.height) / 2)));
}

std::array<Vec2, 4> flippedCorners(const Rect& part, Vec2 size, Tile tile, bool hexagonal) {
    std::array<Vec2, 4> corners = cornersOf(part);
    const bool swapped = tile.flipDiagonal && !hexagonal;
    const Vec2 box = swapped ? Vec2{size.y, size.x} : size;
    const float turn = hexagonal ? (tile.flipDiagonal ? 60.0F : 0) + (tile.turn120 ? 120.0F : 0) : 0;
    for (Vec2& corner : corners) {
        if (swapped) corner = {corner.y, corner.x};
        if (tile.flipX) corner.x = box.x - corner.x;
        if (tile.flipY) corner.y = box.y - corner.y;
        if (turn != 0) corner = box / 2 + rotated(corner - box / 2, degrees(turn));
        // A tile stands on its bottom edge, whichever way it lies.
        corner.y += size.y - box.y;
    }
    return corners;
}

} // namespace skiff::detail
