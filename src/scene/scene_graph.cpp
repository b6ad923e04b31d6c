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

void SceneGraph::open(const System& runSystem) {
    system = &runSystem;
    root = nodes.createRoot();
    for (Group* layer : {&backdrop, &world, &hud}) {
        *layer = NodeStore::create(root, Group::kind, {}).as<Group>();
        NodeStore::find(*layer)->fixed = true;
    }
    viewport = {};
    hudTicks = 0;
    camera = {.graph = this, .id = 0};
    views.push_back(&camera);
}

void SceneGraph::close() {
    nodes.destroy(NodeStore::find(root).index);
    nodes.endTick();
    router.cancelAll();
    for (CameraState* view : views) *view = {};
    views.clear();
    decorators = {};
}

CameraState* SceneGraph::viewAt(Vec2 screen) const {
    CameraState* found = nullptr;
    for (CameraState* view : views) {
        if (view->takesPointers && view->area.contains(screen) && view->decorators.admit(*this, screen))
            found = view;
    }
    return found;
}

void SceneGraph::hash(Hasher& hasher) const {
    hasher.add(nodes.hashOfMembers(NodeStore::find(root).index));
    for (const CameraState* view : views) {
        hasher.add(view->now.position, view->now.zoom);
        if (view->now.rotation != 0) hasher.add(view->now.rotation);
    }
}

void SceneGraph::draw(const Brush& display, const Function<void(const Painter&)>& overWorld) {
    Batcher& batcher = display.context->batcher;
    Brush screen = display;
    screen.transform = display.transform * viewport.toPixels;
    const Rect whole = Rect::at({}, viewport.size);
    const Rect outerClip = batcher.clip();
    batcher.setClip(intersection(outerClip, toWholePixels(screen.transform(whole))));

    const Function<void(const Brush&)> body = [this, &overWorld](const Brush& brush) {
        for (CameraState* view : views) drawView(*view, brush, overWorld);
        seenThrough = &camera;
        Brush front = brush;
        front.progress = hudProgress;
        front.time = drawnTime(hudTicks, hudProgress);
        drawNode(NodeStore::find(hud), front,
                 {camera.between(brush.progress).position, leapOf(viewport.size, 1)});
    };
    Subject{*this, body, nullptr, nullptr, whole, decorators.active()}.draw(screen);
    batcher.setClip(outerClip);
}

void SceneGraph::drawView(CameraState& view, const Brush& screen,
                          const Function<void(const Painter&)>& overWorld) {
    Batcher& batcher = screen.context->batcher;
    const Rect outerClip = batcher.clip();
    const Rect clip = intersection(outerClip, toWholePixels(screen.transform(view.area)));
    if (clip.empty()) return;
    batcher.setClip(clip);
    seenThrough = &view;
    const Function<void(const Brush&)> body = [this, &view, &overWorld](const Brush& brush) {
        drawThrough(view, brush, overWorld);
    };
    Subject{*this, body, nullptr, nullptr, view.area, view.decorators.active()}.draw(screen);
    batcher.setClip(outerClip);
}

void SceneGraph::drawThrough(CameraState& view, const Brush& screen,
                             const Function<void(const Painter&)>& overWorld) {
    const CameraState::View seen = view.between(screen.progress);
    Brush lens = screen;
    lens.transform = screen.transform * view.toScreen(seen);
    Viewpoint moving{seen.position, leapOf(view.area.size(), seen.zoom)};
    if (screen.context->pixelArt) {
        const Transform axes{lens.transform.across, lens.transform.down};
        const Vec2 shake = screen.transform(seen.shakeOffset) - screen.transform.offset;
        std::optional<Vec2> followed;
        if (const NodeRef target = NodeStore::find(view.target); target.store == &nodes) {
            followed = axes(snappedPoint(target, screen.progress, moving));
            moving.snapped = target.index;
        }
        lens.transform.offset =
            view.pixelScroll.place(lens.transform.offset - shake, followed) + nearestPixel(shake);
    }

    screen.fill(view.area.grown(1), view.background);
    drawNode(NodeStore::find(backdrop), screen, {seen.position, leapOf(viewport.size, 1)});
    const Function<void(const Brush&)> body = [this, &moving, &overWorld](const Brush& brush) {
        drawNode(NodeStore::find(world), brush, moving);
        overWorld(Painter(brush));
    };
    Subject{*this, body, nullptr, nullptr, {}, view.worldDecorators.active()}.draw(lens);
}

} // namespace skiff::detail
