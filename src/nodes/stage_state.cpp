#include "nodes/stage_state.hpp"

#include "nodes/node_drawing.hpp"

#include <skiff/nodes/physics.hpp>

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

void StageState::open(Stage& stage, const Scaling& firstScaling) {
    root = nodes.createRoot();
    for (Group* layer : {&backdrop, &world, &hud}) *layer = Factory().to(root).group();
    stage.state_ = this;
    stage.add = Factory().to(world);
    cameraState = {.system = &services.system};
    audio = Audio(services.sounds, root);
    pixelScroll = {};
    timeScale = 1;
    inFront = true;
    scaling = firstScaling;
    viewport = {};
    refreshViewport();
    inputState.inherit(services.controls, viewport.toScreen);
}

void StageState::close() {
    tasks.clear();
    tweens.clear();
    while (!extensions.empty()) {
        const Attached last = std::move(extensions.back());
        extensions.pop_back();
    }
    nodes.destroy(NodeStore::find(root).index);
    nodes.endTick();
    tasks.clear();
    router.cancelAll();
    scaling = {};
}

void StageState::refreshViewport() {
    const Viewport fresh = layOut(scaling, services.display);
    if (fresh == viewport) return;
    const Transform convert = fresh.toScreen * viewport.toPoints;
    inputState.pointer = convert(inputState.pointer);
    for (Pointer& pointer : inputState.pointers) pointer.position = convert(pointer.position);
    viewport = fresh;
    resized = true;
    cameraState.setScreen(viewport.size);
    if (inFront) services.assetStore.density = viewport.pixelsPerUnit();
}

void StageState::callExtensions(void (Extension::*hook)()) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list may grow
    for (std::size_t i = 0; i < extensions.size(); ++i) (*extensions[i].extension.*hook)();
}

void StageState::hash(StateHash& state, unsigned parts) const {
    if ((parts & StateHash::Nodes) != 0) {
        nodes.hash(state[StateHash::Nodes]);
        state[StateHash::Nodes].add(cameraState.now.position, cameraState.now.zoom);
    }
    for (const Attached& attached : extensions) {
        const auto part = attached.key == &typeKey<Physics> ? StateHash::Physics : StateHash::SceneState;
        if ((parts & part) != 0) attached.extension->hash(state[part]);
    }
}

void StageState::draw(const Brush& canvas, const Function<void(const Painter&)>& overWorld) {
    Batcher& batcher = canvas.canvas->batcher;
    Brush screen = canvas;
    screen.time = ticks(std::max(static_cast<double>(tasks.now()) - 1 + canvas.progress, 0.0));
    screen.transform = canvas.transform * viewport.toPixels;
    const Rect outerClip = batcher.clip();
    batcher.setClip(intersection(outerClip, toWholePixels(screen.transform(Rect::at({}, viewport.size)))));

    const CameraState::View view = cameraState.between(canvas.progress);
    Brush lens = screen;
    lens.transform = screen.transform * cameraState.toScreen(view);
    const Viewpoint fixed{view.position, leapOf(viewport.size, 1)};
    Viewpoint moving{view.position, leapOf(viewport.size, view.zoom)};
    if (canvas.canvas->pixelArt) {
        const Transform axes{lens.transform.across, lens.transform.down};
        const Vec2 shake = screen.transform(view.jolt) - screen.transform.offset;
        std::optional<Vec2> followed;
        if (const NodeRef target = NodeStore::find(cameraState.target); target.store == &nodes) {
            followed = axes(snappedPoint(target, canvas.progress, moving));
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
