#pragma once

#include <skiff/nodes/stage.hpp>

#include <optional>
#include <vector>

namespace skiff {

namespace detail {
class PanZoomState;
} // namespace detail

/// What a press on a `PanZoom` turned out to mean for the game. Each `Press` ends in one `Tap`, `LongPress`,
/// `StrokeEnd` or `Cancel`.
struct ViewGesture {
    enum Kind : std::uint8_t {
        /// A finger or button has come down. Show it, but do not act: it may yet pan or pinch.
        Press,
        /// The finger has been still for 0.35 s, so lifting it now makes a `LongPress`.
        Hold,
        Tap,
        LongPress,
        /// A drag that does not pan has moved to `screen`.
        Stroke,
        StrokeEnd,
        /// It was the view's after all, or the system took it. Take back what its strokes did.
        Cancel,
    };

    Kind kind = Press;
    /// Where it began and where it is now, in screen units.
    Vec2 start;
    Vec2 screen;
    /// The same in the world.
    Vec2 worldStart;
    Vec2 world;
    /// Two buttons together count as `Middle`.
    MouseButton button = MouseButton::Left;
    Device device = Device::Mouse;
};

/// The limits of a `PanZoom`. Zooms are in screen units for one world unit.
struct PanZoomOptions {
    /// Drags that are strokes even when the view could pan. While all is in view, both kinds are.
    enum class Strokes : std::uint8_t { None, Finger, FingerAndLeftButton };

    /// It zooms out until all is in view, but not past this.
    float leastZoom = 0;
    float mostZoom = 4;
    /// Fitting a small world enlarges it no more than this.
    float mostFitZoom = 1;
    /// A zoom that is good to play at.
    float closeZoom = 1;
    /// A world that needs less zoom than this to fit opens at `closeZoom` instead.
    float opensCloseBelow = 0;
    /// In a world that needs less than this to fit, a double tap zooms. So a finger's tap waits 0.25 s there.
    float doubleTapsBelow = 1;
    /// Below this zoom a finger cannot aim, and its tap zooms in instead.
    float leastTapZoom = 0;
    /// The side of a tile in world units, which then starts on a whole pixel in a view that was not pinched.
    float tileSize = 0;
    Strokes strokes = Strokes::None;
};

/// The keys and gamepad controls of a `PanZoom`.
struct PanZoomKeys {
    std::vector<Control> left{Key::Left, Pad::RightStickLeft};
    std::vector<Control> right{Key::Right, Pad::RightStickRight};
    std::vector<Control> up{Key::Up, Pad::RightStickUp};
    std::vector<Control> down{Key::Down, Pad::RightStickDown};
    std::vector<Control> zoomIn{Key::Equal, Key::NumpadAdd, Pad::RightTrigger};
    std::vector<Control> zoomOut{Key::Minus, Key::NumpadSubtract, Pad::LeftTrigger};
    std::vector<Control> fit{Key::Digit0, Pad::RightStickPress};
};

/// Lets the player drag, fling, pinch, wheel and key a camera over a board or map. It reads the pointer
/// events that no node took, and passes on only what is surely meant for the game.
///
/// It is a handle: copy it freely. What it stands for works from the first `frame` until its scene ends.
class PanZoom {
public:
    PanZoom(Stage& stage, const Camera& camera, const PanZoomOptions& options = {});

    /// Sets the part of the world to stay within, and the `area` of the screen that takes presses. The world
    /// is fitted into `inner`, or else into `area`. A zoom that the player chose is kept.
    void frame(const Rect& bounds, const Rect& area, std::optional<Rect> inner = {}) const;
    void onGesture(Function<void(const ViewGesture&)> handler) const;
    void setKeys(PanZoomKeys keys) const;

    /// \name Moves, which glide unless the player wants no motion
    /// @{
    /// Goes back to how it opened.
    void reset() const;
    /// Zooms out as far as it may.
    void fit() const;
    void zoomTo(float zoom) const;
    void centerOn(Vec2 world) const;
    /// Moves just far enough to show a box of the world. Keys then zoom around it.
    void reveal(const Rect& box) const;
    /// Ends the glide now, at its goal.
    void arrive() const;
    /// @}

    /// Keeps the picture still when all in the world has moved by `offset`.
    void shift(Vec2 offset) const;

    /// The zoom at which all is in view.
    float fitZoom() const;
    /// Whether all is in view, and how much of the world is, once the glide has ended.
    bool showsAll() const;
    Rect visible() const;
    Rect area() const;
    /// The upright box around a part of the world, as it is on the screen now.
    Rect toScreen(const Rect& box) const;
    Rect bounds() const;

private:
    detail::PanZoomState* state_;
};

} // namespace skiff
