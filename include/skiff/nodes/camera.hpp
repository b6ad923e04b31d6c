#pragma once

#include <skiff/core/time.hpp>
#include <skiff/nodes/node.hpp>

#include <optional>
#include <span>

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

/// How a camera keeps several nodes in view.
struct FollowAll {
    /// As in `Follow`, for the zoom too. It never lags so far that a node leaves the view.
    Duration lag = 0s;
    /// The room to leave around their positions, in screen units.
    float margin = 60;
    /// Past the least zoom, they no longer all fit.
    float minZoom = 0.05F;
    float maxZoom = 1;
};

/// A further view of the world, for `Stage::addView`.
struct ViewOptions {
    /// Its place on the screen, in screen units.
    Rect area;
    float zoom = 1;
    Angle rotation;
    /// Fills the area first. Where it is transparent, the views behind show through.
    Color background = colors::transparent;
    /// With false, pointers go to the view behind it.
    bool takesPointers = true;
};

/// Shows a part of a scene's world, over the backdrop, in an area of the screen. A scene starts with one,
/// which fills the screen. Until that is moved or zoomed, world and screen coordinates are the same.
///
/// A camera is a small handle, as a node is: once its view is gone, setters do nothing.
class Camera {
public:
    /// A handle to no view.
    Camera() = default;
    /// \cond
    Camera(detail::CameraState& state, int id) : state_(&state), id_(id) {}
    detail::CameraState& state() const;
    /// \endcond

    bool alive() const;
    /// What `PointerEvent::view` has for this view; 0 for the scene's first.
    int id() const { return id_; }
    /// Takes away a view that `Stage::addView` made.
    void remove() const;

    /// The point of the world at the middle of its area.
    Vec2 position() const;
    void setPosition(Vec2 position) const;
    /// Sets the position, and draws this tick's move and zoom at once instead of gliding to them.
    void teleport(Vec2 position) const;
    /// Screen units for one world unit.
    float zoom() const;
    void setZoom(float zoom) const;
    /// The camera's own turn, so the world seems to turn the other way.
    Angle rotation() const;
    void setRotation(Angle rotation) const;
    /// Sets the position and zoom that just show all of an area of the world.
    void fit(const Rect& area) const;

    /// Keeps a node in view from now on. `follow({})` stops.
    void follow(Node target, const Follow& options = {}) const;
    /// Moves and zooms to keep all of these nodes in view, for as long as any is alive.
    void followAll(std::span<const Node> targets, const FollowAll& options = {}) const;
    /// Keeps the view inside `area`, or centred on it where the view is the larger.
    void setBounds(std::optional<Rect> area) const;
    /// Jolts the picture by up to `strength` screen units, dying away over `time`. It does not move the
    /// camera, and does nothing while `System::reducedMotion` is true.
    void shake(float strength, Duration time) const;

    /// Its place on the screen, in screen units.
    Rect area() const;
    /// With nothing, it fills the screen again.
    void setArea(std::optional<Rect> area) const;
    /// Leaves a node and all in it out of this view, or with false takes it back. Returns this camera.
    Camera ignore(Node node, bool ignored = true) const;
    /// For scaled-up pixel art: draws the world with one pixel to a unit, so that all in it keeps to the
    /// art's grid, turned sprites and shapes too. The view still scrolls smoothly between those pixels.
    void setPixelGrid(bool on) const;

    /// As `Node::addEffect` and `Node::setMask`, on the backdrop and world in this view.
    Effect addEffect(const EffectKind& effect) const;
    void setMask(Node mask, MaskMode mode = MaskMode::Inside) const;
    /// Covers the view with a colour that fades over `time`. It does nothing while `System::reducedMotion` is
    /// true.
    void flash(Color color = colors::white, Duration time = 200ms) const;

    /// The upright box around the part of the world that it shows.
    Rect view() const;
    Vec2 toWorld(Vec2 screen) const;
    Vec2 toScreen(Vec2 world) const;

private:
    detail::CameraState* state_ = nullptr;
    int id_ = 0;
};

} // namespace skiff
