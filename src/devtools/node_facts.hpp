#pragma once

#include "scene/scene_graph.hpp"

#include <string>
#include <vector>

namespace skiff::detail {

struct NodeProperty {
    std::string_view name;
    std::string value;
};

/// Such as: sprite "hero" run-1.
std::string titleOfNode(NodeRef node);
std::vector<NodeProperty> propertiesOfNode(NodeRef node);

/// The nodes that show at a point of the screen, whether or not they listen, frontmost first.
std::vector<NodeIndex> nodesShownAt(SceneGraph& graph, Vec2 screen);
/// On the screen: the corners of a node's own box, or for a group those of the box around its members.
std::array<Vec2, 4> cornersOfNode(NodeRef node);

} // namespace skiff::detail
