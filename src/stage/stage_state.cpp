#include "stage/stage_state.hpp"

#include <skiff/nodes/physics.hpp>

namespace skiff::detail {
StageState::StageState(Services& services) : services(services) {
    graph.nodes.addSystem(resources);
    graph.nodes.addSystem(*this);
}

void StageState::open(Stage& opened, const Scaling& firstScaling) {
    graph.open(services.system);
    stage = &opened;
    opened.state_ = this;
    opened.add = Factory().to(graph.world);
    audio = Audio(services.sounds, graph.root);
    timeScale = 1;
    inFront = true;
    scaling = firstScaling;
    refreshViewport();
    inputState.inherit(services.controls, graph.viewport.toScreen);
}

void StageState::close() {
    animator.tasks.clear();
    animator.tweens.clear();
    while (!extensions.empty()) {
        const Attached last = std::move(extensions.back());
        extensions.pop_back();
    }
    graph.close();
    services.assetStore.holdersChanged = true;
    // What the nodes' handlers captured may have started more as it went.
    animator.tasks.clear();
    scaling = {};
}

void StageState::refreshViewport() {
    const Viewport fresh = layOut(scaling, services.display);
    if (fresh == graph.viewport) return;
    const Transform convert = fresh.toScreen * graph.viewport.toPoints;
    inputState.pointer = convert(inputState.pointer);
    for (Pointer& pointer : inputState.pointers) pointer.position = convert(pointer.position);
    graph.viewport = fresh;
    resized = true;
    for (CameraState* view : graph.views) view->setScreen(graph.viewport.size);
    if (inFront) services.assetStore.density = graph.viewport.pixelsPerUnit();
}

void StageState::callExtensions(void (Extension::*hook)()) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list may grow
    for (std::size_t i = 0; i < extensions.size(); ++i) (*extensions[i].extension.*hook)();
}

void StageState::hash(StateHash& state, unsigned parts) const {
    if ((parts & StateHash::Nodes) != 0) graph.hash(state[StateHash::Nodes]);
    for (const Attached& attached : extensions) {
        const auto part = attached.key == &typeKey<Physics> ? StateHash::Physics : StateHash::SceneState;
        if ((parts & part) != 0) attached.extension->hash(state[part]);
    }
}

void StageState::draw(Brush display, const Function<void(const Painter&)>& overWorld) {
    display.time = ticks(std::max(static_cast<double>(animator.tasks.now()) - 1 + display.progress, 0.0));
    graph.draw(display, overWorld);
}

} // namespace skiff::detail
