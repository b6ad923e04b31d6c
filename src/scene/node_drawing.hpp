#pragma once

#include "scene/interpolation.hpp"
#include "scene/node_store.hpp"

namespace skiff::detail {

/// Draws a node and all in it. `parent` is in the parent's coordinates.
void drawNode(NodeRef node, const Brush& parent, const Viewpoint& viewpoint);
/// The same, though the node itself be hidden.
void drawEvenIfHidden(NodeRef node, const Brush& parent, const Viewpoint& viewpoint);
/// The same with no decorator. `brush` is in the node's own coordinates.
void drawBody(NodeRef node, const Brush& brush, const Viewpoint& viewpoint);
/// Draws some members of a group, in this order. `brush` is in the group's coordinates.
void drawMembers(NodeRef group, std::span<const NodeIndex> members, const Brush& brush,
                 const Viewpoint& viewpoint);

/// From a node's own coordinates to its parent's, as it is drawn `progress` of the way through the tick.
Transform drawnTransform(NodeRef node, float progress, const Viewpoint& viewpoint);

/// The whole device pixels nearest to a box.
Rect toWholePixels(const Rect& box);

} // namespace skiff::detail
