#include "animation/animator.hpp"
#include "render/compositor.hpp"
#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff {
namespace {

class Flash final : public detail::Decorator {
public:
    static constexpr Rank ownRank = Rank::Flash;
    Flash() : Decorator(ownRank) {}

    void start(detail::NodeRef scene, Color color, Duration time) {
        color_ = color;
        const detail::SceneGraph& graph = detail::SceneGraph::of(scene);
        const bool onHud = detail::isWithin(scene.store->handle(scene.index), graph.hud);
        began_ = ticks(onHud ? graph.hudTicks : detail::Animator::of(scene).tasks.now());
        time_ = time;
        idle = !(time > 0s);
    }

    void draw(const detail::Brush& brush, const detail::Subject& subject) override {
        const auto left = static_cast<float>(1 - (brush.time - began_) / time_);
        idle = left < 1e-4F;
        if (idle) return subject.draw(brush);
        const float strength = static_cast<float>(color_.a) / 255;
        if (subject.node == nullptr) {
            subject.draw(brush);
            return brush.fill(subject.area.grown(1), color_.withAlpha(strength * std::min(left, 1.0F)));
        }
        detail::Compositor& compositor = detail::Compositor::of(brush);
        const detail::Compositor::Mark mark = compositor.mark();
        ++compositor.flashing;
        subject.draw(brush);
        --compositor.flashing;
        // A hit reads best if it holds for a moment before it fades.
        compositor.flash(mark, color_.withAlpha(strength * std::min(2 * left, 1.0F)));
    }

private:
    Color color_;
    Duration began_{};
    Duration time_{};
};

} // namespace

void Node::flash(Color color, Duration time) const {
    const detail::NodeRef node = detail::NodeStore::find(*this);
    if (!node) return;
    // It tells the player of a hit, so it stays. Hits that come quickly then run together, and never strobe.
    if (detail::SceneGraph::of(node).system->reducedMotion() && time > 0s) {
        color.a /= 3;
        time = std::max<Duration>(time, 700ms);
    }
    node.decorate().use<Flash>().start(node, color, time);
}

void Camera::flash(Color color, Duration time) const {
    if (!alive() || state_->graph->system->reducedMotion()) return;
    state_->decorators.use<Flash>().start(detail::NodeStore::find(state_->graph->root), color, time);
}

} // namespace skiff
