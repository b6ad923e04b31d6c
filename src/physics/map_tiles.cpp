#include <skiff/physics/map_tiles.hpp>

#include "formats/map_geometry.hpp"
#include "physics/map_shapes.hpp"
#include "physics/polygon_pieces.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace skiff {
namespace {

using detail::physics::addPolygonPieces;
using detail::physics::cornersOfShape;
using Orientation = TileMap::Orientation;

/// Shapes are drawn by hand, so a corner counts as on an edge when it is nearer than this.
constexpr float handSlip = 0.5F;
constexpr int ellipseCorners = 16;
/// Far more than a tile has room to show. Cutting a polygon up takes time as the square of this.
constexpr std::size_t mostCorners = 128;
constexpr float lineThickness = 0.25F;

/// Where a point of a tile's picture lies in its cell.
Vec2 inCell(Vec2 point, const TileMap& map, const TileKind& kind, Tile tile) {
    const Vec2 cellSize = map.cellBounds({}).size();
    const bool hexagonal = map.orientation == Orientation::Hexagonal;
    Vec2 size = kind.size != Vec2{} ? kind.size : (kind.area.empty() ? cellSize : kind.area.size());
    if (!kind.area.empty()) point = point * size / kind.area.size();
    if (tile.flipDiagonal && !hexagonal) {
        std::swap(point.x, point.y);
        std::swap(size.x, size.y);
    }
    point = {tile.flipX ? size.x - point.x : point.x, tile.flipY ? size.y - point.y : point.y};
    const float turn = hexagonal ? (tile.flipDiagonal ? 60.0F : 0) + (tile.turn120 ? 120.0F : 0) : 0;
    if (turn != 0) point = size / 2 + rotated(point - size / 2, degrees(turn));
    return kind.offset + Vec2{point.x, point.y + cellSize.y - size.y};
}

/// The rise of a shape that is its box but perhaps for a sloping top; nothing for any other.
std::optional<float> riseOf(const std::vector<Vec2>& corners, const Rect& box) {
    std::array topAt{box.bottom(), box.bottom()};
    int onBottom = 0;
    for (const Vec2 corner : corners) {
        const bool right = box.right() - corner.x < handSlip;
        if (!right && corner.x - box.x >= handSlip) return std::nullopt;
        topAt[right ? 1 : 0] = std::min(topAt[right ? 1 : 0], corner.y);
        if (box.bottom() - corner.y < handSlip) onBottom |= right ? 2 : 1;
    }
    if (onBottom != 3) return std::nullopt;
    const float rise = topAt[0] - topAt[1];
    return std::fabs(rise) >= handSlip ? rise : 0;
}

void addOutline(std::vector<Vec2> corners, bool byHand, bool oneWay, std::vector<Collider>& colliders) {
    Rect box = Rect::at(corners[0], {});
    for (const Vec2 corner : corners) box = enclosing(box, Rect::at(corner, {}));
    if (box.empty()) return;
    const std::optional<float> rise = box.width < handSlip ? 0 : riseOf(corners, box);
    if (rise) return colliders.push_back({box, *rise, oneWay});
    const auto snapped = [](float value, float low, float high) {
        if (std::min(value - low, high - value) >= handSlip) return value;
        return value - low < high - value ? low : high;
    };
    for (Vec2& corner : corners) {
        if (byHand) corner = {snapped(corner.x, box.x, box.right()), snapped(corner.y, box.y, box.bottom())};
    }
    addPolygonPieces(std::move(corners), oneWay, colliders);
}

/// A line's thickness lies below it, or to its right where it is upright.
void addLine(const std::vector<Vec2>& points, bool oneWay, std::vector<Collider>& colliders) {
    for (std::size_t at = 1; at < points.size(); ++at) {
        const Vec2 from = points[at - 1];
        const Vec2 to = points[at];
        const Vec2 behind =
            std::fabs(to.x - from.x) < lineThickness / 2 ? Vec2{lineThickness, 0} : Vec2{0, lineThickness};
        addPolygonPieces({from, to, to + behind, from + behind}, oneWay, colliders);
    }
}

/// A diamond is a hexagon whose two upright or level sides have no length.
std::vector<Vec2> outlineOfCell(const TileMap& map) {
    const Vec2 size = map.cellBounds({}).size();
    if (map.orientation == Orientation::Oblique) {
        const Vec2 skew = map.skew;
        return {{-skew.x, 0}, {size.x - skew.x, skew.y}, {size.x, size.y + skew.y}, {0, size.y}};
    }
    const Vec2 half = size / 2;
    const Vec2 shoulder =
        map.orientation == Orientation::Hexagonal ? size - detail::staggerOf(map).step : half;
    if (map.staggerColumns) {
        return {{0, half.y},
                {shoulder.x, 0},
                {size.x - shoulder.x, 0},
                {size.x, half.y},
                {size.x - shoulder.x, size.y},
                {shoulder.x, size.y}};
    }
    return {{half.x, 0},      {size.x, shoulder.y},     {size.x, size.y - shoulder.y},
            {half.x, size.y}, {0, size.y - shoulder.y}, {0, shoulder.y}};
}

std::vector<Collider> collidersOf(const TileMap& map, const TileKind& kind, Tile tile, bool layerOneWay) {
    const bool tileOneWay = kind.properties["oneWay"].boolean(layerOneWay);
    std::vector<Collider> colliders;
    if (kind.shapes.empty()) {
        if (map.orientation == Orientation::Orthogonal) return {{Rect::at({}, map.tileSize), 0, tileOneWay}};
        addPolygonPieces(outlineOfCell(map), tileOneWay, colliders);
    }
    for (const MapObject& shape : kind.shapes) {
        std::vector<Vec2> corners = cornersOfShape(shape);
        for (Vec2& corner : corners)
            corner = inCell(shape.position + rotated(corner, shape.rotation), map, kind, tile);
        const bool oneWay = shape.properties["oneWay"].boolean(tileOneWay);
        if (shape.shape == MapObject::Shape::Polyline) {
            addLine(corners, oneWay, colliders);
        } else {
            addOutline(std::move(corners), shape.shape == MapObject::Shape::Polygon, oneWay, colliders);
        }
    }
    return colliders;
}

/// A grid with no cells yet, whose cell (0, 0) is the layer's first.
TileGrid gridOf(const TileMap& map, const MapLayer& layer) {
    const Rect first = map.cellBounds(layer.firstCell);
    TileGrid grid{layer.offset + first.position(), first.size()};
    if (map.orientation == Orientation::Orthogonal) return grid;
    const auto wayTo = [&](Vec2i cell) {
        return map.cellBounds(layer.firstCell + cell).position() - first.position();
    };
    grid.columnStep = wayTo({2, 0}) / 2;
    grid.rowStep = wayTo({0, 2}) / 2;
    grid.oddColumnShift = wayTo({1, 0}) - grid.columnStep;
    grid.oddRowShift = wayTo({0, 1}) - grid.rowStep;
    return grid;
}

/// The map whose cells a layer has: `map`, or `own`, which this fills in.
const TileMap& layoutOf(const TileMap& map, const MapLayer& layer, TileMap& own) {
    own.tileSize = layer.tileSize;
    return layer.tileSize.x > 0 && layer.tileSize != map.tileSize ? own : map;
}

/// The grid's kind for a tile, which is added if it is new.
std::uint16_t kindInGrid(TileGrid& grid, const TileMap& map, const MapLayer& layer, Tile tile) {
    const auto id = static_cast<std::size_t>(tile.id);
    if (id >= grid.source.solid.size() || grid.source.solid[id] == 0) return 0;
    TileMap own;
    std::vector<Collider> colliders =
        collidersOf(layoutOf(map, layer, own), map.kind(tile), tile, layer.properties["oneWay"].boolean());
    const auto same = static_cast<std::size_t>(std::ranges::find(grid.kinds, colliders) - grid.kinds.begin());
    if (same == grid.kinds.size() && same < std::numeric_limits<std::uint16_t>::max())
        grid.kinds.push_back(std::move(colliders));
    return static_cast<std::uint16_t>(same);
}

} // namespace

std::vector<Vec2> detail::physics::cornersOfShape(const MapObject& shape) {
    const Rect own = shape.box.moved(-shape.position);
    std::vector<Vec2> corners;
    const std::size_t stride = (shape.points.size() + mostCorners - 1) / mostCorners;
    for (std::size_t at = 0; at < shape.points.size(); at += stride) corners.push_back(shape.points[at]);
    if (corners.empty())
        corners = {own.position(), {own.right(), own.y}, {own.right(), own.bottom()}, {own.x, own.bottom()}};
    const bool capsule = shape.shape == MapObject::Shape::Capsule;
    if ((shape.shape != MapObject::Shape::Ellipse && !capsule) || corners.size() != 4) return corners;
    const Vec2 across = corners[1] - corners[0];
    const Vec2 down = corners[3] - corners[0];
    const Vec2 size{length(across), length(down)};
    // A capsule is a circle whose quarters are moved apart. All is in shares of the box.
    const float shorter = std::min(size.x, size.y);
    const Vec2 radii = capsule && shorter > 0 ? Vec2{shorter, shorter} / size / 2 : Vec2{0.5F, 0.5F};
    std::vector<Vec2> oval;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 middle{quarter % 3 == 0 ? 1 - radii.x : radii.x, quarter < 2 ? 1 - radii.y : radii.y};
        const bool straightFollows = (quarter % 2 == 0 ? radii.x : radii.y) < 0.5F;
        for (int step = 0; step < ellipseCorners / 4 + (straightFollows ? 1 : 0); ++step) {
            const int along = quarter * ellipseCorners / 4 + step;
            const Vec2 share =
                middle + direction(degrees(360.0F / ellipseCorners * static_cast<float>(along))) * radii;
            oval.push_back(corners[0] + across * share.x + down * share.y);
        }
    }
    return oval;
}

TileGrid solidTiles(const TileMap& map, const MapLayer& layer,
                    const Function<bool(const TileKind&)>& isSolid) {
    TileMap own;
    TileGrid grid = gridOf(layoutOf(map, layer, own), layer);
    grid.cells = Grid<std::uint16_t>(layer.tiles.size());
    grid.kinds.resize(1);
    // Every kind is asked about now, since what `isSolid` refers to may be gone when a tile changes.
    grid.source = {layer.name, layer.firstCell, std::vector<std::uint8_t>(map.kinds.size())};
    for (std::size_t id = 1; id < map.kinds.size(); ++id)
        grid.source.solid[id] =
            (isSolid ? isSolid(map.kinds[id]) : map.kinds[id].properties["solid"].boolean(true)) ? 1 : 0;

    // The grid's kind for each of the sixteen flips and turns of each of the map's kinds, or -1 until it is
    // needed.
    std::vector<int> known(16 * map.kinds.size(), -1);
    layer.tiles.forEachCell([&](Vec2i cell) {
        const Tile tile = layer.tiles[cell];
        const auto id = static_cast<std::size_t>(tile.id);
        if (id == 0 || id >= map.kinds.size()) return;
        int& kind = known[16 * id + (tile.flipX ? 1 : 0) + (tile.flipY ? 2 : 0) +
                          (tile.flipDiagonal ? 4 : 0) + (tile.turn120 ? 8 : 0)];
        if (kind < 0) kind = kindInGrid(grid, map, layer, tile);
        grid.cells[cell] = static_cast<std::uint16_t>(kind);
    });
    // `setTile` reaches only the first layer of a name.
    for (const MapLayer& each : map.layers) {
        if (&each == &layer && map.layer(layer.name) != &layer) grid.source.solid.clear();
    }
    return grid;
}

bool detail::physics::followEdit(TileGrid& grid, const TileMap& map, const MapLayer& layer, Vec2i cell) {
    const bool grows = !grid.cells.contains(cell - grid.source.firstCell);
    if (grows) {
        TileMap own;
        const TileMap& layout = layoutOf(map, layer, own);
        TileGrid larger = gridOf(layout, layer);
        larger.position = grid.position + layout.cellBounds(layer.firstCell).position() -
                          layout.cellBounds(grid.source.firstCell).position();
        larger.cells = Grid<std::uint16_t>(layer.tiles.size());
        const Vec2i shift = layer.firstCell - grid.source.firstCell;
        larger.cells.forEachCell([&](Vec2i at) { larger.cells[at] = grid.cells.valueOr(at + shift, 0); });
        larger.kinds = std::move(grid.kinds);
        larger.layers = grid.layers;
        larger.value = grid.value;
        larger.source = {layer.name, layer.firstCell, std::move(grid.source.solid)};
        grid = std::move(larger);
    }
    grid.cells[cell - grid.source.firstCell] = kindInGrid(grid, map, layer, layer.tile(cell));
    return grows;
}

std::span<const Collider> detail::physics::piecesIn(const TileGrid& grid, Vec2i cell, Collider& whole) {
    const std::size_t kind = grid.cells.valueOr(cell, 0);
    if (kind == 0) return {};
    if (kind < grid.kinds.size()) return grid.kinds[kind];
    whole = {Rect::at({}, grid.tileSize)};
    return {&whole, 1};
}

} // namespace skiff
