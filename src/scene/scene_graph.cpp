#include "scene/scene_graph.hpp"

#include "scene/node_drawing.hpp"

namespace skiff::detail {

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
    overWorld_ = &overWorld;
    Brush screen = display;
    screen.transform = display.transform * viewport.toPixels;
    drawWithin(Rect::at({}, viewport.size), screen, decorators, Subject::WholeScene);
}

void SceneGraph::drawWithin(const Rect& area, const Brush& screen, const Decorators& around,
                            Subject::Kind kind) {
    Batcher& batcher = screen.context->batcher;
    const Rect outerClip = batcher.clip();
    const Rect clip = intersection(outerClip, toWholePixels(screen.transform(area)));
    if (clip.empty()) return;
    batcher.setClip(clip);
    if (Decorator* first = around.active()) {
        first->draw(screen, {*this, kind, first->inner.get(), nullptr, nullptr, area});
    } else if (kind == Subject::View) {
        drawThroughView(screen);
    } else {
        drawViewsAndHud(screen);
    }
    batcher.setClip(outerClip);
}

void SceneGraph::drawViewsAndHud(const Brush& screen) {
    for (CameraState* view : views) {
        seenThrough = view;
        drawWithin(view->area, screen, view->decorators, Subject::View);
    }
    seenThrough = &camera;
    Brush front = screen;
    front.progress = hudProgress;
    front.time = drawnTime(hudTicks, hudProgress);
    drawNode(NodeStore::find(hud), front,
             {camera.between(screen.progress).position, leapOf(viewport.size, 1)});
}

void SceneGraph::drawThroughView(const Brush& screen) {
    const CameraState& view = *seenThrough;
    const CameraState::View seen = view.between(screen.progress);
    Brush lens = screen;
    lens.transform = screen.transform * view.toScreen(seen);
    Viewpoint moving{seen.position, leapOf(view.area.size(), seen.zoom)};
    if (screen.context->pixelArt) {
        const Vec2 shake = screen.transform(seen.shakeOffset) - screen.transform.offset;
        lens.transform.offset -= shake;
        if (view.steering) {
            view.steering->snap(view, lens.transform, screen.progress, moving);
        } else {
            lens.transform.offset = nearestPixel(lens.transform.offset);
        }
        lens.transform.offset += nearestPixel(shake);
    }

    screen.fill(view.area.grown(1), view.background);
    drawNode(NodeStore::find(backdrop), screen, {seen.position, leapOf(viewport.size, 1)});
    Decorator* first = view.worldDecorators.active();
    if (first == nullptr) return drawWorld(lens, moving);
    first->draw(lens, {*this, Subject::WorldOfView, first->inner.get(), nullptr, &moving});
}

void SceneGraph::drawWorld(const Brush& lens, const Viewpoint& viewpoint) const {
    drawNode(NodeStore::find(world), lens, viewpoint);
    (*overWorld_)(Painter(lens));
}

} // namespace skiff::detail
