#include "scene/pointer_router.hpp"

#include "input/gesture_reader.hpp"
#include "input/input_state.hpp"
#include "scene/hit_test.hpp"
#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

namespace skiff::detail {
namespace {

bool listens(Node node) {
    const NodeRef found = NodeStore::find(node);
    return found && (found.picture().flags & Picture::Listens) != 0;
}

Node nearestListener(Node node) {
    while (node.alive() && !listens(node)) node = node.parent();
    return node;
}

PointerEvent eventOf(PointerEvent::Phase phase, int pointer, Vec2 screen) {
    return {.phase = phase,
            .screen = screen,
            .pointer = pointer,
            .device = pointer == 0 ? Device::Mouse : Device::Touch};
}

} // namespace

Node PointerRouter::nodeAt(Vec2 screen) const {
    NodeIndex hit = noNode;
    if (!Rect::at({}, graph_.viewport.size).contains(screen)) return graph_.root;
    CameraState* const before = graph_.seenThrough;
    CameraState* view = &graph_.camera;
    for (const Group layer : {graph_.hud, graph_.world, graph_.backdrop}) {
        if (hit != noNode || view == nullptr) break;
        graph_.seenThrough = view;
        hit = hitTest(NodeStore::find(layer), screen, screen, false);
        view = graph_.viewAt(screen);
    }
    graph_.seenThrough = before;
    return hit == noNode ? Node(graph_.root) : graph_.nodes.handle(hit);
}

void PointerRouter::deliver(PointerEvent event, Node first, Node except) const {
    if (event.target == graph_.root) event.target = {};
    for (CameraState* view : graph_.views) {
        if (view->id == event.view) graph_.seenThrough = view;
    }
    for (Node node = nearestListener(first); node.alive() && !isWithin(except, node);) {
        // Found before the handler runs, since it may destroy its node.
        const Node next = nearestListener(node.parent());
        event.position = (node == graph_.root ? Node(graph_.world) : node).fromScreen(event.screen);
        NodeStore::find(node).extras().pointer.emit(event);
        node = next;
    }
    graph_.seenThrough = &graph_.camera;
}

void PointerRouter::hover(Node node, PointerEvent event) {
    const Node left = std::exchange(hovered_, node);
    if (left == node) return;
    event.phase = PointerEvent::Leave;
    event.target = left;
    deliver(event, left, node);
    event.phase = PointerEvent::Enter;
    event.target = node;
    deliver(event, node, left);
}

void PointerRouter::press(Capture& capture, const PointerEvent& event) {
    if (capture.buttons == 0) {
        capture = {.target = event.target,
                   .listener = nearestListener(event.target),
                   .start = event.screen,
                   .position = event.screen,
                   .view = event.view,
                   .startedAt = now_};
    }
    capture.tapping = capture.buttons == 0 && event.button == MouseButton::Left;
    capture.buttons |= 1U << static_cast<int>(event.button);
    deliver(event, capture.listener);
}

void PointerRouter::release(Capture& capture, PointerEvent event) {
    const unsigned button = 1U << static_cast<int>(event.button);
    if ((capture.buttons & button) == 0) return;
    capture.buttons &= ~button;
    const Capture held = capture;
    deliver(event, held.listener);
    event.phase = PointerEvent::Tap;
    if (held.tapping && held.target.alive()) deliver(event, held.listener);
}

void PointerRouter::cancel(int pointer) {
    const Capture held = std::exchange(captures_[static_cast<std::size_t>(pointer)], {});
    PointerEvent event = eventOf(PointerEvent::Cancel, pointer, held.position);
    event.target = held.target;
    event.view = held.view;
    if (held.buttons != 0) deliver(event, held.listener);
    if (pointer == 0) hover({}, event);
}

void PointerRouter::cancelAll() {
    for (int pointer = 0; pointer <= maxTouches; ++pointer) cancel(pointer);
}

bool PointerRouter::route(const Event& source) {
    if (source.type == Event::Focus && source.code == 0) cancelAll();
    if (source.type < Event::PointerDown || source.type > Event::Wheel) return false;
    if (source.id < 0 || source.id > maxTouches) return false;
    if (source.type == Event::PointerCancel) {
        cancel(source.id);
        return false;
    }
    Capture& capture = captures_[static_cast<std::size_t>(source.id)];
    const Transform& toScreen = graph_.viewport.toScreen;
    PointerEvent event = eventOf(PointerEvent::Move, source.id, toScreen(source.a));
    const bool held = capture.buttons != 0 && source.type != Event::Wheel;
    event.target = held ? capture.target : nodeAt(event.screen);
    const CameraState* view = graph_.viewAt(event.screen);
    event.view = held ? capture.view : (view != nullptr ? view->id : 0);
    const bool taken = event.target != graph_.root;
    if (held) {
        capture.position = event.screen;
        capture.tapping =
            capture.tapping && length(source.a - graph_.viewport.toPoints(capture.start)) <= tapSlop;
    } else if (source.id == 0) {
        hover(event.target, event);
    }

    if (source.type == Event::PointerMove) {
        if (held || source.id == 0) deliver(event, held ? capture.listener : event.target);
    } else if (source.type == Event::Wheel) {
        event.phase = PointerEvent::Wheel;
        event.wheel = source.b * Vec2{toScreen.across.x, toScreen.down.y};
        wheelZooms_ = source.code == 1;
        deliver(event, event.target);
    } else {
        event.button = static_cast<MouseButton>(source.code % mouseButtons);
        event.phase = source.type == Event::PointerDown ? PointerEvent::Down : PointerEvent::Up;
        if (event.phase == PointerEvent::Down) press(capture, event);
        if (event.phase == PointerEvent::Up) release(capture, event);
    }
    return taken;
}

bool PointerRouter::hoverAt(std::optional<Vec2> point) {
    if (captures_[0].buttons != 0) return captures_[0].target != graph_.root;
    if (!anyListener_) return false;
    if (point) mouse_ = graph_.viewport.toScreen(*point);
    PointerEvent event = eventOf(PointerEvent::Move, 0, mouse_);
    if (const CameraState* view = graph_.viewAt(mouse_)) event.view = view->id;
    const Node node = point ? nodeAt(mouse_) : Node();
    hover(node, event);
    return point && node != graph_.root;
}

void PointerRouter::update() {
    ++now_;
    for (int finger = 1; finger <= maxTouches; ++finger) {
        const Capture capture = captures_[static_cast<std::size_t>(finger)];
        if (capture.buttons == 0 || now_ - capture.startedAt != longPressTicks) continue;
        PointerEvent event = eventOf(PointerEvent::Move, finger, capture.position);
        event.target = capture.target;
        event.view = capture.view;
        deliver(event, capture.listener);
    }
}

bool PointerRouter::overTappable() const {
    for (Node node = hovered_; node.alive() && node != graph_.root; node = node.parent()) {
        if (listens(node) && NodeStore::find(node).extras().tappable) return true;
    }
    return false;
}

} // namespace skiff::detail
