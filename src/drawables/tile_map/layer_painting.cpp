#include "drawables/tile_map/layer_painting.hpp"

#include "drawables/tile_map/run_painter.hpp"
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
    const Rect feet = Rect::at(view.position() - Vec2{map.tileSize.x, 0}, view.size() + map.tileSize);
    RunPainter runs(painter.brush(), map, layer, sprites, feet);
    if (map.orientation == TileMap::Orientation::Isometric) return paintDiagonals(runs, range);
    paintRows(runs, map, range);
}

} // namespace skiff::detail
