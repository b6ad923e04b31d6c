// Sounds that come from somewhere in a scene.

#include "audio/sound_bank.hpp"
#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff {
namespace {

using detail::NodeRef;
using detail::NodeStore;

/// A node that is fixed to the screen is where the camera sees it.
Vec2 heardPointOf(NodeRef node) {
    const detail::SceneGraph& graph = detail::SceneGraph::of(node);
    const Node handle = node.store->handle(node.index);
    const Vec2 point = detail::worldPointOf(handle);
    return detail::isWithin(handle, graph.world) ? point : graph.camera.toScreen().inverse()(point);
}

} // namespace

SoundPlace::SoundPlace(const Node& node) : hear_(hear), node_(node) {
    // A node that has just been destroyed is nowhere, and its sound is heard plainly.
    if (!node.alive()) hear_ = nullptr;
}

SoundPlace::SoundPlace(Vec2 point) : hear_(hear), point_(point) {}

void SoundPlace::hear(detail::SoundVoice& voice, const detail::SoundBank& bank) {
    const NodeRef source = NodeStore::find(voice.place.node_);
    const NodeRef scene = source ? source : NodeStore::find(voice.scene);
    if (!scene) return;
    if (source) voice.place.point_ = heardPointOf(source);

    const detail::CameraState& camera = detail::SceneGraph::of(scene).camera;
    std::optional<Vec2> nearest;
    for (const Owner& listener : bank.listeners) {
        const NodeRef node = NodeStore::find(listener);
        if (node.store != scene.store) continue;
        const Vec2 offset = voice.place.point_ - heardPointOf(node);
        if (!nearest || length(offset) < length(*nearest)) nearest = offset;
    }
    const Vec2 offset = nearest.value_or(voice.place.point_ - camera.now.position);
    const Vec2 view = camera.area.size() / camera.now.zoom;
    // It is at its full volume for the first quarter of the range, and then falls evenly.
    const float range = voice.range > 0 ? voice.range : length(view);
    voice.nearness = detail::soundLevelWithin((1 - length(offset) / range) / 0.75F, 0, 1);
    // At the edge of the view it is most of the way over. All in one ear would be harsh in headphones.
    const float across = rotated(offset, radians(-camera.now.rotation)).x / (view.x / 2);
    voice.side = 0.75F * detail::soundLevelWithin(across, -1, 1);
}

void Audio::addListener(const Node& node) {
    std::erase_if(bank_->listeners, [&node](const Owner& other) { return !other.alive() || other == node; });
    bank_->listeners.push_back(node);
}

} // namespace skiff
