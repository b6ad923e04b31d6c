#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/physics.hpp>

#include <cmath>

namespace skiff::detail {
namespace {

/// Such a node just vanishes. Setting a position is too frequent to check.
void reportLostNodes(SceneGraph& graph) {
    for (NodeIndex index = 1; index < graph.nodes.positions.size(); ++index) {
        const Vec2 position = graph.nodes.positions[index];
        if (std::isfinite(position.x + position.y) || graph.nodes.records[index].parent == noNode) continue;
        const Node node = graph.nodes.handle(index);
        const std::string_view name = node.tag().empty() ? node.as<Sprite>().frame().name() : node.tag();
        return graph.warnings.add(concat(name.empty() ? "A node" : concat("The node \"", name, '"'),
                                         " has a position that is no finite number, as after dividing by 0"));
    }
}

} // namespace

StageState::StageState(Services& services) : services(services) {
    graph.nodes.addSystem(resources);
    graph.nodes.addSystem(*this);
}

void StageState::attach(Stage& opened) {
    opening = nullptr;
    if (opened.state_ != this) opened.add = Factory().to(graph.world);
    stage = &opened;
    opened.state_ = this;
}

void StageState::open(const Scaling& firstScaling) {
    graph.open(services.system);
    opening = this;
    audio = Audio(services.sounds, graph.root);
    pace.reset();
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

void StageState::callExtensions(void (Extension::*hook)(), unsigned running) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list may grow
    for (std::size_t i = 0; i < extensions.size(); ++i) {
        Extension& extension = *extensions[i].extension;
        if ((running & (extension.runsWithHud ? Pace::Hud : Pace::World)) != 0) (extension.*hook)();
    }
}

int StageState::beginTick() {
    const int steps = pace ? pace->beginTick() : 1;
    if (hasDebugTools && graph.hudTicks % ticksPerSecond == 0) reportLostNodes(graph);
    placesKept = false;
    beginStep();
    return steps;
}

void StageState::beginStep() {
    clocks = pace ? pace->beginStep() : Pace::allClocks;
    const bool worldRuns = (clocks & Pace::World) != 0;
    animator.tasks.beginTick(worldRuns);
    if ((clocks & Pace::Hud) != 0) ++graph.hudTicks;
    if (!worldRuns || std::exchange(placesKept, true)) return;
    graph.nodes.beginTick();
    for (CameraState* view : graph.views) view->previous = view->now;
}

void StageState::finishStep() {
    services.enter(FramePhase::Animation);
    animator.tasks.stopping = false;
    if (clocks == Pace::allClocks) {
        animator.tweens.update();
    } else {
        pace->updateTweens();
    }
    animator.tasks.update();
    services.enter(FramePhase::Extensions);
    callExtensions(&Extension::afterUpdate, clocks);
    for (CameraState* view : graph.views) {
        if ((clocks & Pace::World) != 0 && view->steering) view->steering->update(*view);
        if ((clocks & Pace::Hud) != 0) view->shake();
    }
    if (pace) pace->endStep();
    inputState.endTick();
}

void StageState::hash(StateHash& state, unsigned parts) const {
    if ((parts & StateHash::Nodes) != 0) graph.hash(state[StateHash::Nodes]);
    for (const Attached& attached : extensions) {
        const auto part = attached.key == &typeKey<Physics> ? StateHash::Physics : StateHash::SceneState;
        if ((parts & part) != 0) attached.extension->hash(state[part]);
    }
}

void StageState::draw(Brush display, const Function<void(const Painter&)>& overWorld, bool awake) {
    if (!awake) display.progress = 1;
    graph.hudProgress = display.progress;
    if (pace && awake) pace->slowProgress(display.progress, graph.hudProgress);
    display.time = drawnTime(animator.tasks.now(), display.progress);
    graph.draw(display, overWorld);
}

} // namespace skiff::detail
