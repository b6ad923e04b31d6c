#include "formats/map_geometry.hpp"

#include "core/report.hpp"
#include "formats/tiled/document.hpp"

#include <skiff/core/strings.hpp>

#include <cmath>

namespace skiff {
namespace {

/// The cell of a staggered or hexagonal map at `point`, with both turned so that it is rows that are shifted.
Vec2i staggeredCellAt(Vec2 point, Vec2 tile, Vec2 step, bool even) {
    const int lowerRow = toCell(point / step).y;
    Vec2i best;
    float bestDistance = 0;
    for (const int row : {lowerRow - 1, lowerRow}) {
        const float shift = ((row & 1) != 0) != even ? tile.x / 2 : 0;
        const Vec2i cell{toCell(Vec2{point.x - shift, 0} / step).x, row};
        const Vec2 away = point - (toVec2(cell) * step + Vec2{shift, 0} + tile / 2);
        // Equal for two cells all along the sloping edge that they share.
        const float distance = std::fabs(away.x) * (tile.y - step.y) * 2 / tile.x + std::fabs(away.y);
        if (row == lowerRow && distance > bestDistance) break;
        best = cell;
        bestDistance = distance;
    }
    return best;
}

Rect boundsOfCells(const TileMap& map, Vec2i first, Vec2i size) {
    if (map.orientation == TileMap::Orientation::Oblique)
        return detail::slantOf(map)(Rect::at(toVec2(first), toVec2(size)));
    Rect bounds = map.cellBounds(first);
    // Two rows and columns at each end, since only every second one is shifted.
    for (const int y : {0, 1, size.y - 2, size.y - 1}) {
        for (const int x : {0, 1, size.x - 2, size.x - 1}) {
            if (x < 0 || y < 0 || x >= size.x || y >= size.y) continue;
            bounds = enclosing(bounds, map.cellBounds(first + Vec2i{x, y}));
        }
    }
    return bounds;
}

} // namespace

detail::Stagger detail::staggerOf(const TileMap& map) {
    const float length = map.orientation == TileMap::Orientation::Hexagonal ? map.hexSide : 0;
    const Vec2 side = map.staggerColumns ? Vec2{length, 0} : Vec2{0, length};
    // Tiled rounds the sloping parts down, so that shifted cells fall on whole pixels.
    const Vec2 slope = toVec2(toCell((map.tileSize - side) / 2));
    const Vec2 tile = slope * 2 + side;
    return {tile, tile - (map.staggerColumns ? Vec2{slope.x, 0} : Vec2{0, slope.y})};
}

detail::Transform detail::slantOf(const TileMap& map) {
    if (map.orientation == TileMap::Orientation::Oblique)
        return {{map.tileSize.x, map.skew.y}, {map.skew.x, map.tileSize.y}};
    return isometricGrid(map.tileSize, {static_cast<float>(map.size.y) * map.tileSize.x / 2, 0});
}

const TileKind& TileMap::kind(Tile tile) const {
    static const TileKind none;
    return tile.id > 0 && static_cast<std::size_t>(tile.id) < kinds.size()
               ? kinds[static_cast<std::size_t>(tile.id)]
               : none;
}

Tile TileMap::addKind(TileKind kind) {
    kinds.push_back(std::move(kind));
    return {static_cast<int>(kinds.size()) - 1};
}

namespace {

std::span<const MapLayer> layersOf(const TileMap* map) {
    if (map == nullptr) return {};
    return map->layers;
}

} // namespace

Color propertyColor(const Json& property, Color fallback) {
    return detail::colorIn(property).value_or(fallback);
}

template <>
const MapLayer& MapPointer<MapLayer>::missing() const {
    std::vector<std::string_view> names;
    for (const MapLayer& layer : layersOf(map_)) names.emplace_back(layer.name);
    detail::warn(concat("There is ", detail::unknownName("map layer", name_, names)));
    static const MapLayer none;
    return none;
}

template <>
const MapObject& MapPointer<MapObject>::missing() const {
    std::vector<std::string_view> names;
    for (const MapLayer& layer : layersOf(map_)) {
        for (const MapObject& object : layer.objects) {
            if (!object.name.empty()) names.emplace_back(object.name);
        }
    }
    detail::warn(concat("There is ", detail::unknownName("map object", name_, names)));
    static const MapObject none;
    return none;
}

MapPointer<MapLayer> TileMap::layer(std::string_view name) const {
    for (const MapLayer& entry : layers) {
        if (entry.name == name) return MapPointer<MapLayer>(entry);
    }
    return {*this, name};
}

MapPointer<MapObject> TileMap::object(std::string_view name) const {
    for (const MapLayer& entry : layers) {
        for (const MapObject& candidate : entry.objects) {
            if (candidate.name == name) return MapPointer<MapObject>(candidate);
        }
    }
    return {*this, name};
}

MapPointer<MapObject> TileMap::object(int id) const {
    for (const MapLayer& entry : layers) {
        for (const MapObject& candidate : entry.objects) {
            if (candidate.id == id) return MapPointer<MapObject>(candidate);
        }
    }
    return {*this, concat('#', id)};
}

Rect TileMap::cellBounds(Vec2i cell) const {
    if (orientation == Orientation::Orthogonal) return Rect::at(toVec2(cell) * tileSize, tileSize);
    if (!detail::isStaggered(*this)) {
        const Vec2 inset = orientation == Orientation::Oblique ? Vec2{skew.x, 0} : Vec2{-tileSize.x / 2, 0};
        return Rect::at(detail::slantOf(*this)(toVec2(cell)) + inset, tileSize);
    }
    const auto [tile, step] = detail::staggerOf(*this);
    const Vec2 shift = staggerColumns ? Vec2{0, tile.y / 2} : Vec2{tile.x / 2, 0};
    return Rect::at(toVec2(cell) * step + (detail::isShifted(*this, cell) ? shift : Vec2{}), tile);
}

Vec2i TileMap::cellAt(Vec2 point) const {
    if (orientation == Orientation::Orthogonal) return toCell(point / tileSize);
    if (!detail::isStaggered(*this)) {
        // One division, so that a point on a cell's edge is not rounded into its neighbour.
        const auto [across, down, origin] = detail::slantOf(*this);
        const Vec2 away = point - origin;
        const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
        return toCell(Vec2{cross(away, down), cross(across, away)} / cross(across, down));
    }
    const auto [tile, step] = detail::staggerOf(*this);
    if (!staggerColumns) return staggeredCellAt(point, tile, step, staggerEven);
    const Vec2i turned = staggeredCellAt({point.y, point.x}, {tile.y, tile.x}, {step.y, step.x}, staggerEven);
    return {turned.y, turned.x};
}

Rect TileMap::bounds() const {
    if (pixelSize != Vec2{}) return Rect::at({}, pixelSize);
    Rect all;
    for (const MapLayer& entry : layers) {
        if (entry.tiles.size().x == 0 || entry.tiles.size().y == 0) continue;
        const Rect own = boundsOfCells(*this, entry.firstCell, entry.tiles.size());
        all = all.empty() ? own : enclosing(all, own);
    }
    return all.empty() ? boundsOfCells(*this, {}, size) : all;
}

} // namespace skiff
