#include "stage/stage_state.hpp"

#include <skiff/nodes/effects.hpp>

#include <algorithm>

namespace skiff {

Stage::Stage() {
    if (detail::StageState::opening != nullptr) detail::StageState::opening->attach(*this);
}

Group Stage::backdrop() const {
    return state_->graph.backdrop;
}

Group Stage::world() const {
    return state_->graph.world;
}

Group Stage::hud() const {
    return state_->graph.hud;
}

Camera& Stage::camera() const {
    return state_->camera;
}

Camera Stage::addView(const ViewOptions& options) const {
    return state_->graph.addView(options);
}

Camera Stage::viewAt(Vec2 screen) const {
    detail::CameraState* view = state_->graph.viewAt(screen);
    return view != nullptr ? Camera(*view, view->id) : Camera();
}

Effect Stage::addEffect(const EffectKind& effect) const {
    return effect.addTo(state_->graph.root, state_->graph.decorators);
}

Vec2 Stage::size() const {
    return state_->graph.viewport.size;
}

Rect Stage::safeArea() const {
    return state_->graph.viewport.safeArea;
}

float Stage::pixelsPerUnit() const {
    return state_->graph.viewport.pixelsPerUnit();
}

void Stage::setScaling(Scaling scaling) {
    state_->scaling = std::move(scaling);
    state_->refreshViewport();
}

Tween Stage::tween(Node node) const {
    return tween(std::span<const Node>(&node, 1));
}

Tween Stage::tween(std::span<const Node> nodes) const {
    // A node's tweens live with its own scene, which need not be this one.
    for (const Node& node : nodes) {
        if (const detail::NodeRef found = detail::NodeStore::find(node))
            return detail::Animator::of(found).tweens.add(nodes);
    }
    return state_->animator.tweens.add(nodes);
}

Task Stage::after(Owner owner, Duration time, Function<void()> action) const {
    return state_->animator.tasks.addTimer(owner, time / ticks(1), false, std::move(action));
}

Task Stage::every(Owner owner, Duration period, Function<void()> action) const {
    return state_->animator.tasks.addTimer(owner, period / ticks(1), true, std::move(action));
}

Task Stage::run(Owner owner, Function<Script()> script) const {
    return state_->animator.tasks.addScript(owner, std::move(script));
}

Duration Stage::time() const {
    return ticks(state_->animator.tasks.now());
}

Input& Stage::input() const {
    return state_->input;
}

Subscription Stage::onTap(Function<void()> handler) const {
    return onTap([handler = std::move(handler)](const PointerEvent&) { handler(); });
}

Subscription Stage::onTap(Function<void(const PointerEvent&)> handler) const {
    return state_->graph.root.onTap(std::move(handler));
}

Subscription Stage::onPointer(Function<void(const PointerEvent&)> handler) const {
    return state_->graph.root.onPointer(std::move(handler));
}

Subscription Stage::onGesture(Function<void(const Gesture&)> handler) const {
    return state_->graph.root.onGesture(std::move(handler));
}

void Stage::off(Subscription subscription) const {
    state_->graph.root.off(subscription);
}

bool Stage::inFront() const {
    return state_->inFront;
}

Random& Stage::random() const {
    return state_->services.random;
}

Random& Stage::effectsRandom() const {
    return state_->services.effectsRandom;
}

Assets& Stage::assets() const {
    return state_->services.assets;
}

Loader& Stage::loader() const {
    return state_->services.loader;
}

Loader Stage::sceneLoader() const {
    state_->services.assetStore.startUnloading();
    return Loader(state_->services.assetStore, *this);
}

Audio& Stage::audio() const {
    return state_->audio;
}

Saves& Stage::saves() const {
    return state_->services.saves();
}

System& Stage::system() const {
    return state_->services.system;
}

Stage::operator Owner() const {
    return state_->graph.root;
}

Extension& Stage::extension(const void* key, Extension* (*make)(Stage&)) {
    for (const auto& attached : state_->extensions) {
        if (attached.key == key) return *attached.extension;
    }
    std::unique_ptr<Extension> made(make(*this));
    state_->extensions.push_back({key, std::move(made)});
    return *state_->extensions.back().extension;
}

void* Stage::sharedObject(const void* key, void* (*make)(), void (*drop)(void*)) const {
    std::vector<detail::Services::Shared>& shared = state_->services.shared;
    for (const auto& each : shared) {
        if (each.key == key) return each.object.get();
    }
    shared.push_back({key, {make(), drop}});
    return shared.back().object.get();
}

} // namespace skiff
