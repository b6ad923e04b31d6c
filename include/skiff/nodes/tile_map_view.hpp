#pragma once

#include <skiff/formats/tile_map.hpp>
#include <skiff/nodes/stage.hpp>

#include <memory>
#include <string_view>

namespace skiff {

namespace detail {
struct MapDrawing;
} // namespace detail

/// A group that draws a tile map, with a group inside it for each layer. Only what is in view costs time.
///
///     TileMapView level(*this, assets().tileMap("level"));
///     camera().setBounds(level.map().bounds());
class TileMapView : public Group {
public:
    /// A handle to no node.
    TileMapView() = default;
    /// Adds a view of its own copy of `map` to the scene's world. The map's pictures must be loaded. Of its
    /// objects, tiles and text are drawn; remove those that your game draws itself.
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

private:
    std::shared_ptr<detail::MapDrawing> drawing_;
};

} // namespace skiff
