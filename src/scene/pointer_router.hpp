#pragma once

#include "input/event.hpp"

#include <skiff/nodes/node.hpp>

#include <array>
#include <optional>

namespace skiff::detail {

struct SceneGraph;

/// Delivers a scene's pointer events to its nodes.
class PointerRouter {
public:
    explicit PointerRouter(SceneGraph& graph) : graph_(graph) {}

    /// Takes an event of any type. Returns whether a node took it, rather than the scene.
    bool route(const Event& event);
    /// Moves the clock on, and tells the holders of still fingers when those have become long presses.
    void update();
    /// Tells the nodes that have come under a mouse at `point` (in points), or left it. With no point, the
    /// mouse is over another scene's node or outside the game. Returns whether it is over a node here.
    bool hoverAt(std::optional<Vec2> point);
    /// Until a node listens, the mouse is over nothing, and a tick need not look.
    void noteListener() { anyListener_ = true; }
    /// Cancels every press, and takes the mouse off what it is over.
    void cancelAll();

    /// What a press here would hit; the root if nothing.
    Node nodeAt(Vec2 screen) const;

    bool isPressed(int pointer) const { return captures_[static_cast<std::size_t>(pointer)].buttons != 0; }
    /// Counts the game's ticks, whatever the scene's time scale.
    int now() const { return now_; }
    /// Whether the wheel event being delivered asks to zoom.
    bool wheelZooms() const { return wheelZooms_; }
    /// Whether the mouse is over something that takes taps.
    bool overTappable() const;

private:
    struct Capture {
        /// A bit for each button that is held.
        unsigned buttons = 0;
        Node target;
        /// The nearest node that listens, which may outlive the target.
        Node listener;
        Vec2 start;
        Vec2 position;
        int view = 0;
        int startedAt = 0;
        bool tapping = false;
    };

    void press(Capture& capture, const PointerEvent& event);
    void release(Capture& capture, PointerEvent event);
    void cancel(int pointer);
    void hover(Node node, PointerEvent event);
    /// Emits an event on the nodes that listen, from `first` outward but for those that `except` is in.
    void deliver(PointerEvent event, Node first, Node except = {}) const;

    SceneGraph& graph_;
    std::array<Capture, maxTouches + 1> captures_;
    Node hovered_;
    /// Where `hoverAt` last had the mouse, in screen units.
    Vec2 mouse_;
    int now_ = 0;
    bool wheelZooms_ = false;
    bool anyListener_ = false;
};

} // namespace skiff::detail
