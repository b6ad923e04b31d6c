#pragma once

#include <skiff/core/vec2.hpp>
#include <skiff/input/controls.hpp>

#include <cstdint>

namespace skiff {

/// What a press, or two fingers together, turned out to mean. A press that becomes a long press, a drag or a
/// pinch is never also a tap.
struct Gesture {
    enum Kind : std::uint8_t {
        /// Released within 10 points of where it began.
        Tap,
        /// A finger held still for 0.35 s. Nothing more follows from that finger.
        LongPress,
        DragStart,
        /// Moved by `delta`. Two fingers send `Zoom` instead.
        Drag,
        /// Released or cancelled, at `velocity`.
        DragEnd,
        /// A quick flick along `direction`, sent just before its `DragEnd`.
        Swipe,
        /// A pinch or Ctrl+wheel: grow by `factor` around `screen`, and move by `delta`.
        Zoom,
        /// The wheel or a touchpad asks to scroll by `delta`.
        Scroll,
    };

    Kind kind = Tap;
    /// Where it is now. Like all here it is in screen units, which `Camera::toWorld` and `Node::fromScreen`
    /// convert.
    Vec2 screen;
    /// Where the press began.
    Vec2 start;
    Vec2 delta;
    /// Screen units a second.
    Vec2 velocity;
    /// One step left, right, up or down.
    Vec2i direction;
    float factor = 1;
    MouseButton button = MouseButton::Left;
    Device device = Device::Mouse;
};

} // namespace skiff
