#pragma once

#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/physics/tile_grid.hpp>

#include <memory>
#include <optional>

namespace skiff::detail {

/// Gets the grid's cell that changed, or none if the grid was laid out anew.
using TileChange = Function<void(std::optional<Vec2i>)>;

/// Keeps a grid that `solidTiles` made up to date with the view that `node` is, or is in, for as long as the
/// result and the node live. Any other grid stays as it is.
std::shared_ptr<const TileGrid> followTiles(Node node, TileGrid grid, TileChange changed);

/// The view that a node is, or is in; a handle to no node if there is none.
Node viewAround(Node node);

/// The solid tiles of a layer that the view has, in the coordinates of the layer's group.
TileGrid solidTilesOf(const TileMapView& view, std::string_view layer,
                      const Function<bool(const TileKind&)>& isSolid = {});

/// A grid stretched about the zero of its coordinates.
TileGrid scaledTiles(TileGrid grid, Vec2 scale);
Collider scaledPiece(const Collider& piece, Vec2 scale);

} // namespace skiff::detail
