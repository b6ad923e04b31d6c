#pragma once

#include "drawables/tile_map/tile_sprites.hpp"
#include "scene/node_store.hpp"

#include <skiff/nodes/stage.hpp>

namespace skiff::detail {

/// What a TileMapView and the drawings of its layers share.
struct MapDrawing {
    const Stage& stage;
    TileMap map;
    TileSprites sprites{map, stage.assets()};
    /// One for each of the map's layers.
    std::vector<Group> groups;
    /// Of all the changes that `setTile` made.
    Hasher edits{};
    /// Tells of each, with the map's cell.
    Signal<const MapLayer&, Vec2i> edited{};
};

/// The content of a view's group, which puts its changes into the state hash. No other group has a content.
struct MapContent final : Content {
    explicit MapContent(std::shared_ptr<MapDrawing> drawing) : drawing(std::move(drawing)) {}

    /// Null unless the node is a view.
    static MapDrawing* drawingOf(Node node) {
        Content* content = NodeStore::find(node.as<Group>()).content();
        return content != nullptr ? static_cast<MapContent*>(content)->drawing.get() : nullptr;
    }

    void draw(const Brush& /*brush*/, const NodeRecord& /*node*/) override {}
    void hash(Hasher& hasher) const override { hasher.add(drawing->edits.value()); }

    std::shared_ptr<MapDrawing> drawing;
};

} // namespace skiff::detail
