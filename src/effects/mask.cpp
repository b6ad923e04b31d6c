// Masks. The mask and what it masks each go onto a layer, and a blend mode cuts one with the other, so that
// soft edges stay soft and Canvas 2D can do the same.

#include "effects/effect_state.hpp"
#include "scene/drawn_places.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff {
namespace {

using detail::Brush;
using detail::Compositor;
using detail::NodeRef;
using detail::NodeStore;

/// Whether a point of a node's own coordinates is on it, or on a visible member.
bool maskCovers(NodeRef node, Vec2 point) {
    if (!node->isGroup()) {
        const Rect box = detail::ownBox(node);
        // A drawing has no size unless it is given one, and may paint anywhere.
        if (box.empty()) return node.content() != nullptr;
        return box.contains(point) && (node.content() == nullptr || node.content()->covers(point, box));
    }
    return std::ranges::any_of(node->extras->group.members, [&](detail::NodeIndex index) {
        const NodeRef member{node.store, index};
        return (member.picture().flags & detail::Picture::Visible) != 0 &&
               maskCovers(member, detail::toParent(member).inverse()(point));
    });
}

class Mask final : public detail::Decorator {
public:
    static constexpr Rank ownRank = Rank::Mask;
    Mask() : Decorator(ownRank) {}

    void set(const detail::SceneGraph& graph, Node mask, MaskMode mode) {
        const NodeRef found = NodeStore::find(mask);
        if (found && found.store != &graph.nodes)
            return graph.warnings.add("A mask must be a node of the same scene");
        mask_ = mask;
        inverted_ = mode == MaskMode::Outside;
        idle = !found;
        mask.setVisible(false);
    }

    void draw(const Brush& brush, const detail::Subject& subject) override {
        const NodeRef mask = NodeStore::find(mask_);
        // A mask may hold what it masks.
        if (!mask || drawing_ || !detail::hasRoom(brush, subject)) return subject.draw(brush);
        Compositor& compositor = Compositor::of(brush);
        const Rect clip = brush.context->batcher.clip();

        compositor.open(clip);
        Brush plain = detail::forLayer(brush);
        plain.tint = colors::white;
        drawing_ = true;
        detail::drawFrom(subject.node != nullptr ? *subject.node : NodeStore::find(subject.graph.root), mask,
                         plain);
        drawing_ = false;
        const detail::Layer shape = compositor.close(compositor.drawnBounds());
        if (!shape) return inverted_ ? subject.draw(brush) : void();

        compositor.open(inverted_ ? clip : shape.area);
        subject.draw(detail::forLayer(brush));
        const Rect area = compositor.drawnBounds();
        compositor.draw(shape, colors::white,
                        detail::asBlend(inverted_ ? platform::BlendMode::Erase : platform::BlendMode::Mask));
        compositor.draw(compositor.close(area), {255, 255, 255, brush.tint.a}, brush.blend);
    }

    bool admits(const detail::SceneGraph& /*graph*/, Vec2 screen) const override {
        const NodeRef mask = NodeStore::find(mask_);
        return !mask || maskCovers(mask, mask_.fromScreen(screen)) != inverted_;
    }

private:
    Node mask_;
    bool inverted_ = false;
    bool drawing_ = false;
};

} // namespace

void Node::setMask(Node mask, MaskMode mode) const {
    if (const NodeRef node = NodeStore::find(*this))
        node.decorate().use<Mask>().set(detail::SceneGraph::of(node), mask, mode);
}

void Camera::setMask(Node mask, MaskMode mode) const {
    if (alive()) state_->decorators.use<Mask>().set(*state_->graph, mask, mode);
}

} // namespace skiff
