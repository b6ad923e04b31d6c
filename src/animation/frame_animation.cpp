#include "animation/frame_animation.hpp"

#include "animation/animator.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

struct Playback final : NodeAttachment {
    const NamedAnimation* animation = nullptr;
    std::size_t step = 0;
    /// Ticks that the present step has been shown.
    float shown = 0;
    Function<void()> onEnd;
    Task timer;
};

/// Null unless the node is alive and has played an animation.
Playback* playbackOf(Node handle) {
    const NodeRef node = NodeStore::find(handle);
    return node && node->extras ? static_cast<Playback*>(node->extras->playback.get()) : nullptr;
}

void advanceFrames(Node sprite) {
    const NodeRef node = NodeStore::find(sprite);
    Playback& playback = *playbackOf(sprite);
    const Animation& animation = playback.animation->animation;
    playback.shown += 1;
    while (playback.step < animation.steps.size()) {
        const Animation::Step& step = animation.steps[playback.step];
        const float length = std::max(static_cast<float>(step.time / ticks(1)), 0.1F);
        node.store->setFrame(node.index, step.frame.data());
        if (playback.shown < length - 1e-3F) return;
        playback.shown -= length;
        if (++playback.step == animation.steps.size() && animation.loop) playback.step = 0;
    }
    const Function<void()> onEnd = std::move(playback.onEnd);
    stopFrames(sprite);
    if (onEnd) onEnd();
}

} // namespace

void playFrames(Node handle, const NamedAnimation& animation, Function<void()> onEnd) {
    if (animation.animation.steps.empty()) return;
    stopFrames(handle);
    const NodeRef node = NodeStore::find(handle);
    if (!node) return;
    if (playbackOf(handle) == nullptr) node.extras().playback = std::make_unique<Playback>();
    Playback& playback = *playbackOf(handle);
    playback.animation = &animation;
    playback.onEnd = std::move(onEnd);
    playback.timer = Animator::of(node).tasks.addTimer(handle, 1, true, [handle] { advanceFrames(handle); });
    node.store->setFrame(node.index, animation.animation.steps.front().frame.data());
}

const NamedAnimation* playingFrames(Node node) {
    const Playback* playback = playbackOf(node);
    return playback != nullptr ? playback->animation : nullptr;
}

void stopFrames(Node node) {
    Playback* playback = playbackOf(node);
    if (playback == nullptr) return;
    playback->timer.cancel();
    *playback = {};
}

} // namespace skiff::detail
