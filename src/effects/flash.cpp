#include "animation/animator.hpp"
#include "render/compositor.hpp"
#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff {
namespace {

struct Fading {
    /// From 1 at its start to 0 once it is over.
    float left(const detail::Brush& brush) const {
        const auto share = static_cast<float>(1 - (brush.time - began) / time);
        return share >= 1e-4F && time > 0s ? std::min(share, 1.0F) : 0;
    }
    Color at(float share) const { return color.withAlpha(static_cast<float>(color.a) / 255 * share); }
    /// A hit reads best if it holds for a moment before it fades.
    Color held(float share) const { return at(std::min(2 * share, 1.0F)); }

    Color color;
    Duration began{};
    Duration time{};
};

Fading fadingFromNow(detail::NodeRef node, Color color, Duration time) {
    const detail::SceneGraph& graph = detail::SceneGraph::of(node);
    const bool onHud = detail::isWithin(node.store->handle(node.index), graph.hud);
    return {color, ticks(onHud ? graph.hudTicks : detail::Animator::of(node).tasks.now()), time};
}

class Flash final : public detail::Decorator {
public:
    static constexpr Rank ownRank = Rank::Flash;
    Flash() : Decorator(ownRank) {}

    void start(const Fading& fading) {
        fading_ = fading;
        idle = false;
    }

    void draw(const detail::Brush& brush, const detail::Subject& subject) override {
        const float left = fading_.left(brush);
        idle = left == 0;
        if (idle) return subject.draw(brush);
        if (subject.node == nullptr) {
            subject.draw(brush);
            return brush.fill(subject.area.grown(1), fading_.at(left));
        }
        detail::Compositor& compositor = detail::Compositor::of(brush);
        const detail::Compositor::Mark mark = compositor.mark();
        ++compositor.flashing;
        subject.draw(brush);
        --compositor.flashing;
        compositor.flash(mark, fading_.held(left));
    }

private:
    Fading fading_;
};

class SpriteFlashes final : public detail::NodeStore::Flashes {
public:
    static void start(detail::NodeRef sprite, const Fading& fading) {
        detail::NodeStore& store = *sprite.store;
        if (!store.flashes) store.flashes = std::make_unique<SpriteFlashes>();
        auto& self = static_cast<SpriteFlashes&>(*store.flashes);
        if (sprite.index >= self.bySlot_.size()) {
            self.bySlot_.resize(store.pictures.capacity());
            self.passed_.resize(self.bySlot_.size());
            self.next = self.passed_.data();
        }
        self.bySlot_[sprite.index] = fading;
        sprite.picture().flags |= detail::Picture::Flashing;
    }

    [[gnu::flatten]] void apply(detail::NodeStore& store, const detail::Brush& brush) override {
        for (const Passed& each : std::span(passed_.data(), std::exchange(next, passed_.data()))) {
            const Fading& fading = bySlot_[each.sprite];
            const float left = fading.left(brush);
            if (left == 0) store.pictures[each.sprite].flags &= ~detail::Picture::Flashing & 0xff;
            if (left > 0 && each.firstQuad != each.endQuad)
                detail::Compositor::of(brush).flashQuad(each.firstQuad, fading.held(left));
        }
    }

private:
    std::vector<Fading> bySlot_;
    std::vector<Passed> passed_;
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
    const Fading fading = fadingFromNow(node, color, time);
    using detail::Picture;
    std::uint8_t& flags = node.picture().flags;
    if ((flags & (Picture::Quad | Picture::Decorated | Picture::Frozen)) == Picture::Quad)
        return SpriteFlashes::start(node, fading);
    flags &= ~Picture::Flashing & 0xff;
    node.decorate().use<Flash>().start(fading);
}

void Camera::flash(Color color, Duration time) const {
    if (!alive() || state_->graph->system->reducedMotion()) return;
    state_->decorators.use<Flash>().start(
        fadingFromNow(detail::NodeStore::find(state_->graph->root), color, time));
}

} // namespace skiff
