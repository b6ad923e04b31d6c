#pragma once

#include <skiff/formats/tile_map.hpp>
#include <skiff/nodes/stage.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace skiff {

namespace detail {
struct MapDrawing;
} // namespace detail

/// How `TileMapView::spawn` makes its sprites.
struct SpawnOptions {
    /// Their picture, at its own size, in place of any tile.
    Frame frame{};
    /// Their group; by default that of each one's layer, which also holds the node that draws the layer.
    Group into{};
};

/// A group that draws a tile map, with a group inside it for each layer. Only what is in view costs time.
///
///     TileMapView level(*this, assets().tileMap("level"));
///     camera().setBounds(level.map().bounds());
class TileMapView : public Group {
public:
    /// A handle to no node.
    TileMapView() = default;
    /// Adds a view of its own copy of `map` to the scene's world. The map's pictures must be loaded. Of its
    /// objects, tiles and text are drawn; `spawn` those that your game moves itself.
    TileMapView(const Stage& stage, TileMap map);

    /// The map, with the changes that `setTile` made.
    const TileMap& map() const;
    /// A layer's group, to hide, fade or move. Nodes added to it are drawn between that layer and the next.
    Group layer(std::string_view name) const;
    /// Changes a cell of a tile layer, and empties it in the layer's overlays. A cell outside the map stays
    /// empty.
    void setTile(std::string_view layer, Vec2i cell, Tile tile) const;
    /// A tile's picture, unflipped, for a sprite.
    Frame frame(Tile tile) const;

    /// Makes a sprite in the middle of each object of this class or name, in the order of the map, and no
    /// longer draws their tiles. Each has the object's tile, size, rotation and opacity, and as its tag the
    /// name or else the class. With no picture it shows nothing, as suits a trigger or a starting point.
    std::vector<Sprite> spawn(std::string_view classOrName, const SpawnOptions& options = {}) const;
    /// The object that a node was spawned from, and its `properties`; empty for any other node.
    const MapObject& objectOf(Node node) const;
    const Json& fields(Node node) const { return objectOf(node).properties; }

private:
    std::shared_ptr<detail::MapDrawing> drawing_;
};

} // namespace skiff
