#pragma once

#include "scene/interpolation.hpp"
#include "scene/scene_graph.hpp"

namespace skiff::detail {

/// How the view that a scene is seen through shows its world, `progress` of the way through the tick.
Viewpoint viewpointOf(const SceneGraph& graph, float progress);

/// From one node's own coordinates to another's of the same scene, as they are drawn in that view. The root
/// stands for the screen.
Transform drawnInto(NodeRef from, NodeRef to, float progress);

/// Draws a node, hidden or not, where it lies as seen from `here`, in whose coordinates `brush` is.
void drawFrom(NodeRef here, NodeRef node, Brush brush);

} // namespace skiff::detail
