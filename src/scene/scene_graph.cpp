#include "scene/scene_graph.hpp"

#include "scene/node_drawing.hpp"

namespace skiff::detail {
namespace {

/// The point of a node that pixel art puts on a whole pixel, in the world: a plain sprite's corner, or else
/// its zero.
Vec2 snappedPoint(NodeRef node, float progress, const Viewpoint& viewpoint) {
    Vec2 point = (node.picture().flags & Picture::Quad) != 0 ? node.picture().box.position() : Vec2{};
    for (; node->parent != noNode; node.index = node->parent)
        point = drawnTransform(node, progress, viewpoint)(point);
    return point;
}

} // namespace

void SceneGraph::open(const System& system) {
    root = nodes.createRoot();
    for (Group* layer : {&backdrop, &world, &hud}) {
        *layer = NodeStore::create(root, Group::kind, {}).as<Group>();
        NodeStore::find(*layer)->fixed = true;
    }
    viewport = {};
    camera = {.system = &system};
    pixelScroll = {};
}

void SceneGraph::close() {
    nodes.destroy(NodeStore::find(root).index);
    nodes.endTick();
    router.cancelAll();
}

void SceneGraph::hash(Hasher& hasher) const {
    nodes.hash(hasher);
    hasher.add(camera.now.position, camera.now.zoom);
}

void SceneGraph::draw(const Brush& display, const Function<void(const Painter&)>& overWorld) {
    Batcher& batcher = display.context->batcher;
    Brush screen = display;
    screen.transform = display.transform * viewport.toPixels;
    const Rect outerClip = batcher.clip();
    batcher.setClip(intersection(outerClip, toWholePixels(screen.transform(Rect::at({}, viewport.size)))));

    const CameraState::View view = camera.between(display.progress);
    Brush lens = screen;
    lens.transform = screen.transform * camera.toScreen(view);
    const Viewpoint fixed{view.position, leapOf(viewport.size, 1)};
    Viewpoint moving{view.position, leapOf(viewport.size, view.zoom)};
    if (display.context->pixelArt) {
        const Transform axes{lens.transform.across, lens.transform.down};
        const Vec2 shake = screen.transform(view.shakeOffset) - screen.transform.offset;
        std::optional<Vec2> followed;
        if (const NodeRef target = NodeStore::find(camera.target); target.store == &nodes) {
            followed = axes(snappedPoint(target, display.progress, moving));
            moving.snapped = target.index;
        }
        lens.transform.offset =
            pixelScroll.place(lens.transform.offset - shake, followed) + nearestPixel(shake);
    }

    drawNode(NodeStore::find(backdrop), screen, fixed);
    drawNode(NodeStore::find(world), lens, moving);
    overWorld(Painter(lens));
    drawNode(NodeStore::find(hud), screen, fixed);
    batcher.setClip(outerClip);
}

} // namespace skiff::detail
