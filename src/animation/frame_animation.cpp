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
    /// Counts the times that it was stopped, so that a handler which does so is noticed.
    unsigned stops = 0;
    Signal<const NamedAnimation*, std::size_t> stepBegan;
};

/// Null unless the node is alive and has played an animation.
Playback* playbackOf(Node handle) {
    const NodeRef node = NodeStore::find(handle);
    return node && node->extras ? static_cast<Playback*>(node->extras->playback.get()) : nullptr;
}

Playback& makePlayback(NodeRef node) {
    std::unique_ptr<NodeAttachment>& playback = node.extras().playback;
    if (!playback) playback = std::make_unique<Playback>();
    return static_cast<Playback&>(*playback);
}

/// Shows the present step. False if a handler has ended the animation, or the sprite.
bool beginStep(Node sprite, Playback& playback) {
    const NodeRef node = NodeStore::find(sprite);
    node.store->setFrame(node.index, playback.animation->animation.steps[playback.step].frame.data());
    const unsigned stops = playback.stops;
    playback.stepBegan.emit(playback.animation, playback.step);
    return sprite.alive() && playback.stops == stops;
}

void advanceFrames(Node sprite) {
    Playback& playback = *playbackOf(sprite);
    const Animation& animation = playback.animation->animation;
    playback.shown += 1;
    while (playback.step < animation.steps.size()) {
        const Animation::Step& step = animation.steps[playback.step];
        const float length = std::max(static_cast<float>(step.time / ticks(1)), 0.1F);
        if (playback.shown < length - 1e-3F) return;
        playback.shown -= length;
        if (++playback.step == animation.steps.size() && animation.loop) playback.step = 0;
        if (playback.step < animation.steps.size() && !beginStep(sprite, playback)) return;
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
    Playback& playback = makePlayback(node);
    playback.animation = &animation;
    playback.onEnd = std::move(onEnd);
    playback.timer = Animator::of(node).tasks.addTimer(handle, 1, true, [handle] { advanceFrames(handle); });
    beginStep(handle, playback);
}

void onFrameStep(Node handle, std::string_view animation, std::size_t step, Function<void()> handler) {
    auto filter = [name = std::string(animation), step,
                   handler = std::move(handler)](const NamedAnimation* playing, std::size_t begun) {
        if (begun == step && playing->name == name) handler();
    };
    if (const NodeRef node = NodeStore::find(handle))
        makePlayback(node).stepBegan.on(handle, std::move(filter));
}

const NamedAnimation* playingFrames(Node node) {
    const Playback* playback = playbackOf(node);
    return playback != nullptr ? playback->animation : nullptr;
}

void stopFrames(Node node) {
    Playback* playback = playbackOf(node);
    if (playback == nullptr) return;
    playback->timer.cancel();
    playback->animation = nullptr;
    playback->step = 0;
    playback->shown = 0;
    playback->onEnd = {};
    ++playback->stops;
}

} // namespace skiff::detail
