#pragma once

#include "scene/node_store.hpp"

namespace skiff::detail {

Transform transformOf(Vec2 position, const Pose& pose);

/// From a node's own coordinates to its parent's, as of this tick. For the world, that includes the camera
/// that the scene is seen through.
Transform toParent(NodeRef node);
Transform toScreen(NodeRef node);

/// Whether `node` is `group`, or is in it at any depth.
bool isWithin(Node node, Node group);

/// The area that a node itself takes up, in its own coordinates.
Rect ownBox(NodeRef node);

} // namespace skiff::detail
