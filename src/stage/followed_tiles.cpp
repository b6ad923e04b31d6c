#include "stage/followed_tiles.hpp"

#include "physics/map_shapes.hpp"
#include "stage/map_drawing.hpp"

#include <skiff/physics/map_tiles.hpp>

namespace skiff::detail {

Node viewAround(Node node) {
    while (node.alive() && MapContent::drawingOf(node) == nullptr) node = node.parent();
    return node;
}

std::shared_ptr<const TileGrid> followTiles(Node node, TileGrid grid, TileChange changed) {
    const auto followed = std::make_shared<TileGrid>(std::move(grid));
    MapDrawing* drawing = MapContent::drawingOf(viewAround(node));
    if (drawing == nullptr) return followed;
    const MapLayer* layer = drawing->map.layer(followed->source.layer);
    if (layer == nullptr || followed->source.solid.empty()) return followed;

    const TileMap& map = drawing->map;
    // The grid may come from the map as it was loaded, and the view may have changed since.
    if (drawing->edits.value() != Hasher().value()) {
        layer->tiles.forEachCell(
            [&](Vec2i at) { physics::followEdit(*followed, map, *layer, layer->firstCell + at); });
    }
    const std::weak_ptr<TileGrid> weak = followed;
    drawing->edited.on(node,
                       [weak, &map, layer, changed = std::move(changed)](const MapLayer& edited, Vec2i cell) {
                           const std::shared_ptr<TileGrid> tiles = weak.lock();
                           if (!tiles || &edited != layer) return;
                           const bool grew = physics::followEdit(*tiles, map, edited, cell);
                           changed(grew ? std::nullopt : std::optional(cell - tiles->source.firstCell));
                       });
    return followed;
}

TileGrid solidTilesOf(const TileMapView& view, std::string_view layer,
                      const Function<bool(const TileKind&)>& isSolid) {
    const MapLayer& found = *view.map().layer(layer);
    TileGrid grid = solidTiles(view.map(), found, isSolid);
    grid.position -= found.offset;
    return grid;
}

Collider scaledPiece(const Collider& piece, Vec2 scale) {
    return {Rect::at(piece.box.position() * scale, piece.box.size() * scale), piece.rise * scale.y,
            piece.oneWay, piece.bottomRise * scale.y};
}

TileGrid scaledTiles(TileGrid grid, Vec2 scale) {
    for (Vec2* each : {&grid.position, &grid.tileSize, &grid.columnStep, &grid.rowStep, &grid.oddColumnShift,
                       &grid.oddRowShift})
        *each = *each * scale;
    for (std::vector<Collider>& kind : grid.kinds) {
        for (Collider& piece : kind) piece = scaledPiece(piece, scale);
    }
    return grid;
}

} // namespace skiff::detail
