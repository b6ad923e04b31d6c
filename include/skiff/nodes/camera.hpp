#pragma once

#include <skiff/core/time.hpp>
#include <skiff/nodes/node.hpp>

#include <optional>

namespace skiff {

namespace detail {
struct CameraState;
} // namespace detail

/// How a camera follows a node. Lengths are in world units.
struct Follow {
    /// The time in which the camera closes half of the gap; 0 sticks to the node.
    Duration lag = 0s;
    /// Added to the node's position.
    Vec2 offset;
    /// The size of a box in the middle of the view, inside which the node moves without the camera.
    Vec2 deadZone;
};

/// Chooses which part of a scene's world is on the screen. Until it is moved or zoomed, world and screen
/// coordinates are the same.
class Camera {
public:
    /// \cond
    explicit Camera(detail::CameraState& state) : state_(&state) {}
    /// \endcond

    /// The point of the world at the middle of the screen.
    Vec2 position() const;
    void setPosition(Vec2 position);
    /// Sets the position, and draws this tick's move and zoom at once instead of gliding to them.
    void teleport(Vec2 position);
    /// Screen units for one world unit.
    float zoom() const;
    void setZoom(float zoom);

    /// Keeps a node in view from now on. `follow({})` stops.
    void follow(Node target, const Follow& options = {});
    /// Keeps the view inside `area`, or centred on it where the view is the larger.
    void setBounds(std::optional<Rect> area);
    /// Jolts the picture by up to `strength` screen units, dying away over `time`. It does not move the
    /// camera, and does nothing while `System::reducedMotion` is true.
    void shake(float strength, Duration time);

    /// The part of the world that is on the screen.
    Rect view() const;
    Vec2 toWorld(Vec2 screen) const;
    Vec2 toScreen(Vec2 world) const;

private:
    detail::CameraState* state_;
};

} // namespace skiff
