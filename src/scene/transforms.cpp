#include "scene/transforms.hpp"

#include "scene/scene_graph.hpp"

namespace skiff::detail {

Transform transformOf(Vec2 position, const Pose& pose) {
    const Vec2 along = pose.rotation == 0 ? Vec2{1, 0} : direction(radians(pose.rotation));
    return {along * pose.scale.x, Vec2{-along.y, along.x} * pose.scale.y, position};
}

Transform toParent(NodeRef node) {
    Transform transform = transformOf(node.store->positions[node.index], node.pose());
    if (!node->isGroup()) return transform;
    const SceneGraph& graph = SceneGraph::of(node);
    transform.offset += graph.seenThrough->now.position * (Vec2{1, 1} - node.extras().group.parallax);
    return node.store->handle(node.index) == graph.world ? graph.seenThrough->toScreen() * transform
                                                         : transform;
}

Transform toScreen(NodeRef node) {
    return node->parent == noNode ? Transform{} : toScreen({node.store, node->parent}) * toParent(node);
}

bool isWithin(Node node, Node group) {
    while (node.alive() && node != group) node = node.parent();
    return node.alive();
}

Rect ownBox(NodeRef node) {
    const NodeRecord& record = node.store->records[node.index];
    Content* content = record.content();
    return content != nullptr ? content->box(record).value_or(record.box()) : record.box();
}

} // namespace skiff::detail
