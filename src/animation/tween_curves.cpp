// Tweens that move more than one number: along a curve, or several parameters of effects.

#include "animation/tween_store.hpp"

#include <skiff/core/curve.hpp>

namespace skiff {

using detail::TweenStore;

void TweenStore::drive(const Tween& tween, Function<void(float)> apply) {
    const Callbacks* callbacks = callbacksOf(tween);
    if (callbacks == nullptr) return;
    tween.number(0, 1,
                 [earlier = callbacks->apply, from = callbacks->from, to = callbacks->to,
                  apply = std::move(apply)](float progress) {
                     if (earlier) earlier(progress == 1 ? to : lerp(from, to, progress));
                     apply(progress);
                 });
}

void TweenStore::follow(const Tween& tween, const Curve& curve, bool turning) {
    const Run* run = find(tween);
    if (run == nullptr) return;
    TweenStore& store = *tween.store_;
    for (std::uint32_t at = run->track; at != 0; at = store.tracks_[at].nextOfRun) {
        if (!store.running(store.tracks_[at])) continue;
        const Node node = store.nodes_.handle(store.tracks_[at].node);
        node.teleport(curve.pointAt(0));
        if (turning) node.setRotation(curve.angleAt(0));
    }
    // These channels end it in the right place, and let a later tween take the node over as from any other.
    tween.position(curve.points().back());
    if (turning) tween.rotation(curve.angleAt(curve.length()));
    drive(tween, [tween, curve, turning](float /*progress*/) {
        const Run* live = find(tween);
        TweenStore& tweens = *tween.store_;
        for (std::uint32_t at = live != nullptr ? live->track : 0; at != 0;
             at = tweens.tracks_[at].nextOfRun) {
            Track& track = tweens.tracks_[at];
            if ((track.channels & (bit(X) | bit(Y))) == 0)
                tweens.giveUp(track, bit(Number) | (turning ? bit(Rotation) : 0));
            if (!tweens.running(track)) continue;
            const unsigned channels = track.channels & track.started;
            const float covered = track.progress * curve.length();
            const Vec2 point = curve.pointAt(covered);
            if ((channels & bit(X)) != 0) tweens.nodes_.positions[track.node].x = point.x;
            if ((channels & bit(Y)) != 0) tweens.nodes_.positions[track.node].y = point.y;
            if (turning && (channels & bit(Rotation)) != 0)
                tweens.nodes_.editPose(track.node).rotation = curve.angleAt(covered).radians();
        }
    });
}

Tween Tween::along(const Curve& curve, bool turning) const {
    TweenStore::follow(*this, curve, turning);
    return *this;
}

} // namespace skiff
