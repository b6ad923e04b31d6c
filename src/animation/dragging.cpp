// Carrying nodes with the mouse or a finger, and dropping them on others.

#include "animation/animator.hpp"
#include "input/gesture_reader.hpp"
#include "scene/hit_test.hpp"
#include "scene/scene_graph.hpp"

#include <algorithm>

namespace skiff {
namespace {

using detail::NodeRef;
using detail::NodeStore;

/// The member of `group` that `node` is, or is in; otherwise no node.
Node memberHolding(Node group, Node node) {
    while (node.alive() && node.parent() != group) node = node.parent();
    return node;
}

/// The presses on one draggable node or group. Each finger can carry another member.
class Dragging : public std::enable_shared_from_this<Dragging> {
public:
    Dragging(Node self, DragOptions options) : self_(self), options_(std::move(options)) {}

    void take(const PointerEvent& event) {
        Carry& carry = carryOf(event);
        if (event.phase == PointerEvent::Down && event.button == MouseButton::Left) grab(carry, event);
        if (!carry.node.alive()) return;
        carry.screen = event.screen;
        if (event.phase == PointerEvent::Move) {
            const float points = distance(carry.start, carry.screen) / graph().viewport.toScreen.across.x;
            if (!carry.moving && points > detail::tapSlop) lift(carry);
            if (carry.moving) follow(carry);
        } else if (ends(event)) {
            if (carry.moving && event.phase == PointerEvent::Up) follow(carry);
            letGo(std::exchange(carry, {}), event.phase == PointerEvent::Up);
        }
    }

private:
    struct Carry {
        Node node;
        /// Where the press began and is, and the view that it is in.
        Vec2 start;
        Vec2 screen;
        int view = 0;
        /// From the pointer to the node, in its parent's coordinates.
        Vec2 grip;
        Vec2 home;
        float depth = 0;
        bool moving = false;
        Node over;
        Task following;
    };

    struct Return {
        Node node;
        Vec2 home;
        Tween tween;
    };

    detail::SceneGraph& graph() const { return *graph_; }

    Carry& carryOf(const PointerEvent& event) { return carries_[static_cast<std::size_t>(event.pointer)]; }

    static bool ends(const PointerEvent& event) {
        return event.phase == PointerEvent::Cancel ||
               (event.phase == PointerEvent::Up && event.button == MouseButton::Left);
    }

    void grab(Carry& carry, const PointerEvent& event) {
        const Node node = options_.members ? memberHolding(self_, event.target) : self_;
        if (!node.alive() || std::ranges::count(carries_, node, &Carry::node) > 0) return;
        graph_ = &detail::SceneGraph::of(NodeStore::find(node));
        carry = {.node = node,
                 .start = event.screen,
                 .view = event.view,
                 .grip = node.position() - node.parent().fromScreen(event.screen)};
    }

    void lift(Carry& carry) {
        const Node node = carry.node;
        carry.moving = true;
        carry.home = node.position();
        carry.depth = node.depth();
        // One that is caught on its way back still belongs where it was going.
        std::erase_if(returns_, [&](const Return& back) {
            if (back.node == node && back.tween.active()) carry.home = back.home;
            if (back.node == node) back.tween.cancel();
            return !back.tween.active();
        });
        node.setDepth(1e30F);
        // The view may move under a still pointer, and a node that is gone or no longer listens hears no
        // release.
        const auto tick = [self = shared_from_this(), &carry] {
            const auto pointer = static_cast<int>(&carry - self->carries_.data());
            if (self->graph().router.isPressed(pointer)) return self->follow(carry);
            self->letGo(std::exchange(carry, {}), false);
        };
        carry.following = detail::Animator::of(NodeStore::find(node))
                              .tasks.addTimer(graph().root, 1, true, tick)
                              .realTime();
        if (options_.onStart) options_.onStart(node);
    }

    void follow(Carry& carry) {
        if (!carry.node.alive()) return;
        detail::CameraState* const before = graph().seenThrough;
        for (detail::CameraState* view : graph().views) {
            if (view->id == carry.view) graph().seenThrough = view;
        }
        Vec2 place = carry.node.parent().fromScreen(carry.screen) + carry.grip;
        if (const std::optional<Rect>& area = options_.within) {
            place = {std::max(area->x, std::min(place.x, area->right())),
                     std::max(area->y, std::min(place.y, area->bottom()))};
        }
        carry.node.teleport(place);
        const Node target = targetUnder(carry);
        graph().seenThrough = before;
        if (std::exchange(carry.over, target) != target && options_.onOver)
            options_.onOver(carry.node, target);
    }

    Node targetUnder(const Carry& carry) const {
        const NodeRef targets = NodeStore::find(options_.dropOn);
        if (!targets) return {};
        // It may be among the targets itself, as a card is that can be put on other cards.
        std::uint8_t& flags = NodeStore::find(carry.node).picture().flags;
        const std::uint8_t shown = std::exchange(flags, 0);
        const Node hit = targets.store->handle(
            detail::hitTest(targets, options_.dropOn.parent().fromScreen(carry.screen), carry.screen, true));
        flags = shown;
        return hit == options_.dropOn ? hit : memberHolding(options_.dropOn, hit);
    }

    void letGo(const Carry& carry, bool released) {
        if (!carry.moving) return;
        carry.following.cancel();
        carry.node.setDepth(carry.depth);
        if (carry.over != Node() && options_.onOver) options_.onOver(carry.node, {});
        const bool placed = released && (carry.over.alive() || options_.dropOn == Node());
        if (placed && (!options_.onDrop || options_.onDrop(carry.node, carry.over))) return;
        const NodeRef node = NodeStore::find(carry.node);
        if (!node) return;
        const Tween back = detail::Animator::of(node).tweens.add({&carry.node, 1});
        back.position(carry.home)
            .over(graph().system->reducedMotion() ? 0ms : 200ms)
            .ease(Ease::CubicOut)
            .realTime();
        returns_.push_back({carry.node, carry.home, back});
    }

    Node self_;
    DragOptions options_;
    detail::SceneGraph* graph_ = nullptr;
    std::array<Carry, detail::maxTouches + 1> carries_;
    std::vector<Return> returns_;
};

} // namespace

Subscription Node::makeDraggable() const {
    return makeDraggable({});
}

Subscription Node::makeDraggable(DragOptions options) const {
    if (const NodeRef node = NodeStore::find(*this)) node.extras().tappable = true;
    return onPointer([dragging = std::make_shared<Dragging>(*this, std::move(options))](
                         const PointerEvent& event) { dragging->take(event); });
}

} // namespace skiff
