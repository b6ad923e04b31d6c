// How nodes subscribe to pointer events.
#include "input/gesture_reader.hpp"
#include "scene/scene_graph.hpp"

namespace skiff {

using detail::NodeRef;
using detail::NodeStore;

Subscription Node::onPointer(Function<void(const PointerEvent&)> handler) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return Subscription::None;
    node.picture().flags |= detail::Picture::Listens;
    auto& graph = node.store->system<detail::SceneGraph>();
    if (*this != graph.root) graph.router.noteListener();
    return node.extras().pointer.on(*this, std::move(handler));
}

Subscription Node::onTap(Function<void(const PointerEvent&)> handler) const {
    if (const NodeRef node = NodeStore::find(*this)) node.extras().tappable = true;
    return onPointer([handler = std::move(handler)](const PointerEvent& event) {
        if (event.phase == PointerEvent::Tap) handler(event);
    });
}

Subscription Node::onTap(Function<void()> handler) const {
    return onTap([handler = std::move(handler)](const PointerEvent&) { handler(); });
}

Subscription Node::onGesture(Function<void(const Gesture&)> handler) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return Subscription::None;
    const detail::SceneGraph* graph = &detail::SceneGraph::of(node);
    return onPointer([graph,
                      reader = detail::GestureReader(std::move(handler))](const PointerEvent& event) mutable {
        const detail::GestureReader::Sample sample{event.pointer, event.screen, event.button,
                                                   graph->router.now(), graph->viewport.toScreen.across.x};
        switch (event.phase) {
        case PointerEvent::Down: reader.down(sample); break;
        case PointerEvent::Move: reader.move(sample); break;
        case PointerEvent::Up: reader.up(sample, false); break;
        case PointerEvent::Cancel: reader.up(sample, true); break;
        case PointerEvent::Wheel: reader.wheel(sample, event.wheel, graph->router.wheelZooms()); break;
        default: break;
        }
    });
}

void Node::off(Subscription subscription) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node || !node->extras) return;
    node->extras->pointer.off(subscription);
    if (node->extras->pointer.empty()) node.picture().flags &= ~detail::Picture::Listens & 0xff;
}

} // namespace skiff
