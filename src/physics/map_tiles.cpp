#include <skiff/physics/map_tiles.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace skiff {
namespace {

/// Where a point of a tile's picture lies in its cell.
Vec2 inCell(Vec2 point, const TileKind& kind, Tile tile, Vec2 cellSize) {
    Vec2 size = kind.size != Vec2{} ? kind.size : (kind.area.empty() ? cellSize : kind.area.size());
    if (!kind.area.empty()) point = point * size / kind.area.size();
    if (tile.flipDiagonal) {
        std::swap(point.x, point.y);
        std::swap(size.x, size.y);
    }
    return kind.offset + Vec2{tile.flipX ? size.x - point.x : point.x,
                              (tile.flipY ? size.y - point.y : point.y) + cellSize.y - size.y};
}

/// Shapes are drawn by hand, so a corner counts as on an edge when it is within half a pixel of it.
float riseOf(const std::vector<Vec2>& corners, const Rect& box) {
    std::array topAt{box.bottom(), box.bottom()};
    int onBottom = 0;
    for (const Vec2 corner : corners) {
        const bool right = box.right() - corner.x < 0.5F;
        if (!right && corner.x - box.x >= 0.5F) return 0;
        topAt[right ? 1 : 0] = std::min(topAt[right ? 1 : 0], corner.y);
        if (box.bottom() - corner.y < 0.5F) onBottom |= right ? 2 : 1;
    }
    const float rise = topAt[0] - topAt[1];
    return onBottom == 3 && std::fabs(rise) >= 0.5F ? rise : 0;
}

std::vector<Collider> collidersOf(const TileMap& map, Tile tile, bool layerOneWay) {
    const TileKind& kind = map.kind(tile);
    const bool oneWay = kind.properties["oneWay"].boolean(layerOneWay);
    if (kind.shapes.empty()) return {{Rect::at({}, map.tileSize), 0, oneWay}};
    std::vector<Collider> colliders;
    for (const MapObject& shape : kind.shapes) {
        if (shape.shape == MapObject::Shape::Polyline) continue;
        const Rect own = shape.box.moved(-shape.position);
        std::vector<Vec2> corners = shape.points;
        if (corners.empty())
            corners = {
                own.position(), {own.right(), own.y}, {own.right(), own.bottom()}, {own.x, own.bottom()}};
        Rect box;
        for (Vec2& corner : corners) {
            corner = inCell(shape.position + rotated(corner, shape.rotation), kind, tile, map.tileSize);
            box = &corner == corners.data() ? Rect::at(corner, {}) : enclosing(box, Rect::at(corner, {}));
        }
        if (!box.empty())
            colliders.push_back({box, riseOf(corners, box), shape.properties["oneWay"].boolean(oneWay)});
    }
    return colliders;
}

} // namespace

TileGrid solidTiles(const TileMap& map, const MapLayer& layer,
                    const Function<bool(const TileKind&)>& isSolid) {
    TileGrid grid{layer.offset + toVec2(layer.firstCell) * map.tileSize, map.tileSize};
    if (map.orientation != TileMap::Orientation::Orthogonal) return grid;
    grid.cells = Grid<std::uint16_t>(layer.tiles.size());
    grid.kinds.resize(1);
    const bool oneWay = layer.properties["oneWay"].boolean();
    const auto addKind = [&](Tile tile) -> std::size_t {
        const TileKind& kind = map.kind(tile);
        if (!(isSolid ? isSolid(kind) : kind.properties["solid"].boolean(true))) return 0;
        std::vector<Collider> colliders = collidersOf(map, tile, oneWay);
        const auto same =
            static_cast<std::size_t>(std::ranges::find(grid.kinds, colliders) - grid.kinds.begin());
        if (same == std::numeric_limits<std::uint16_t>::max()) return same;
        if (same == grid.kinds.size()) grid.kinds.push_back(std::move(colliders));
        return same;
    };
    // The grid's kind for each of the eight flips of each of the map's kinds, or -1 until it is needed.
    std::vector<int> known(8 * map.kinds.size(), -1);
    layer.tiles.forEachCell([&](Vec2i cell) {
        const Tile tile = layer.tiles[cell];
        const auto id = static_cast<std::size_t>(tile.id);
        if (id == 0 || id >= map.kinds.size()) return;
        int& kind = known[8 * id + (tile.flipX ? 1 : 0) + (tile.flipY ? 2 : 0) + (tile.flipDiagonal ? 4 : 0)];
        if (kind < 0) kind = static_cast<int>(addKind(tile));
        grid.cells[cell] = static_cast<std::uint16_t>(kind);
    });
    return grid;
}

} // namespace skiff
