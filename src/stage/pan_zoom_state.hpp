#pragma once

#include "input/gesture_reader.hpp"

#include <skiff/nodes/pan_zoom.hpp>

namespace skiff::detail {

/// Where a camera is on its way to, within bounds.
class Framer {
public:
    Framer(Stage& stage, const Camera& camera, const PanZoomOptions& options)
        : stage(stage), camera(camera), options(options) {}

    void frame(const Rect& newBounds, const Rect& newArea, const Rect& newInner);
    void reset();
    void glideTo(Vec2 center);
    void reveal(const Rect& box);
    /// Zooms around a point of the screen: in a glide, or with the fingers.
    void glideZoom(float zoom, Vec2 screen);
    void pinch(float factor, Vec2 screen);
    /// Moves the world by a distance on the screen.
    void pan(Vec2 distance);
    void glidePan(Vec2 distance);
    /// Lets it run on at a speed in screen units a second.
    void fling(Vec2 speed);
    /// Returns whether it was running on.
    bool stopFling();
    void arrive();
    void shift(Vec2 offset);
    void tick();

    float zoom() const { return goal_.zoom; }
    float fitZoom() const;
    bool showsAll() const { return goal_.zoom <= fitZoom() * 1.001F; }
    Rect visible() const { return Rect::around(goal_.center, extent() / goal_.zoom); }
    /// The point of the screen that keys zoom around.
    Vec2 pivot() const;

    Stage& stage;
    Camera camera;
    PanZoomOptions options;
    Rect bounds;
    Rect area;
    Rect inner;

private:
    struct Framing {
        /// The point of the world at the middle of `inner`.
        Vec2 center;
        float zoom = 1;

        friend bool operator==(const Framing&, const Framing&) = default;
    };

    Vec2 turnedToWorld(Vec2 screenOffset) const;
    /// The upright size of `inner` in the world, at a zoom of 1.
    Vec2 extent() const;
    float snapped(float zoom) const;
    Framing limited(Framing framing) const;
    Framing zoomed(const Framing& from, float zoom, Vec2 screen) const;
    void aim(const Framing& goal);
    void show(bool cut);

    Framing now_;
    Framing goal_;
    /// Screen units a tick.
    Vec2 velocity_;
    std::optional<Vec2> revealed_;
    bool zoomChosen_ = false;
    /// Until its first tick, nothing glides.
    bool fresh_ = true;
};

/// Decides what each press, wheel turn and key is: a move of the view, or the game's.
class PanZoomState {
public:
    PanZoomState(Stage& stage, const Camera& camera, const PanZoomOptions& options);

    /// Before the tick's pointer events.
    void tick();
    /// After the widgets have had theirs.
    void readKeys();

    Framer view;
    PanZoomKeys keys;
    Signal<const ViewGesture&> gestured;

private:
    enum class Mode : std::uint8_t { Idle, Undecided, Stroking, Panning };

    void onPointer(const PointerEvent& event);
    void begin(const PointerEvent& event);
    void onGesture(const Gesture& gesture);
    void onWheel(const Gesture& gesture);
    void startDrag();
    void sendStroke();
    void release();
    void zoomByTap();
    void sendWaitingTap();
    void giveToView();
    void send(ViewGesture::Kind kind);
    bool repeatsWaitingTap(Vec2 screen) const;
    /// The size of a point in screen units.
    float point() const;

    GestureReader reader_;
    int now_ = 0;
    /// A bit for each pointer that is down.
    unsigned pointers_ = 0;
    Mode mode_ = Mode::Idle;
    ViewGesture press_;
    int pressedAt_ = 0;
    bool held_ = false;
    bool strokeUnsent_ = false;
    /// `press_` was a tap, and a second may yet follow, or is down.
    bool tapWaits_ = false;
    int tappedAt_ = 0;
    int ignoresTapsUntil_ = 0;
    int touchpadUntil_ = 0;
};

} // namespace skiff::detail
