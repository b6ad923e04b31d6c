#include "scene/drawn_places.hpp"

#include "scene/node_drawing.hpp"

namespace skiff::detail {
namespace {

struct LayerPlace {
    /// From a node's own coordinates to those of the root, but for the camera.
    Transform transform;
    bool inWorld = false;
};

LayerPlace placeInLayer(const SceneGraph& graph, NodeRef node, float progress, const Viewpoint& viewpoint) {
    LayerPlace place;
    for (; node->parent != noNode; node.index = node->parent) {
        place.transform = drawnTransform(node, progress, viewpoint) * place.transform;
        place.inWorld = node.store->handle(node.index) == graph.world;
    }
    return place;
}

} // namespace

Viewpoint viewpointOf(const SceneGraph& graph, float progress) {
    const CameraState& view = *graph.seenThrough;
    const CameraState::View seen = view.between(progress);
    return {seen.position, leapOf(view.area.size(), seen.zoom)};
}

Transform drawnInto(NodeRef from, NodeRef to, float progress) {
    const SceneGraph& graph = SceneGraph::of(from);
    const Viewpoint viewpoint = viewpointOf(graph, progress);
    LayerPlace source = placeInLayer(graph, from, progress, viewpoint);
    LayerPlace target = placeInLayer(graph, to, progress, viewpoint);
    if (source.inWorld != target.inWorld) {
        Transform& seen = source.inWorld ? source.transform : target.transform;
        seen = graph.seenThrough->toScreen(graph.seenThrough->between(progress)) * seen;
    }
    return target.transform.inverse() * source.transform;
}

void drawFrom(NodeRef here, NodeRef node, Brush brush) {
    const SceneGraph& graph = SceneGraph::of(node);
    const Viewpoint viewpoint = viewpointOf(graph, brush.progress);
    // By way of the node itself, since the world's parent is not where the camera is.
    brush.transform = brush.transform * drawnInto(node, here, brush.progress) *
                      drawnTransform(node, brush.progress, viewpoint).inverse();
    drawEvenIfHidden(node, brush, viewpoint);
}

} // namespace skiff::detail
