#pragma once

#include "core/transform.hpp"
#include "scene/decorator.hpp"

#include <skiff/nodes/camera.hpp>

namespace skiff::detail {

struct CameraState;

/// What moves a camera by itself. Only the kinds that a game uses are linked.
class Steering {
public:
    explicit Steering(bool followsOne) : followsOne(followsOne) {}
    virtual ~Steering() = default;

    /// Moves the camera for one tick.
    virtual void update(CameraState& camera) = 0;
    virtual void endTick(CameraState& /*camera*/) {}
    /// Whether the camera must cut to its new view if that node is teleported.
    virtual bool sticksTo(Node /*node*/) const { return false; }
    /// With pixel art, puts the `lens` of a frame on whole pixels. It may name a node that stays with it.
    virtual void snap(const CameraState& /*camera*/, Transform& lens, float /*progress*/,
                      Viewpoint& /*viewpoint*/) {
        lens.offset = nearestPixel(lens.offset);
    }

    const bool followsOne;
};

/// One view of a scene's world.
struct CameraState {
    /// What is interpolated between ticks.
    struct View {
        Vec2 position;
        float zoom = 1;
        /// In radians.
        float rotation = 0;
        /// In screen units.
        Vec2 shakeOffset;
    };

    SceneGraph* graph = nullptr;
    /// 0 for the scene's first, and -1 for one that is out of use.
    int id = -1;
    View now;
    View previous;
    /// In screen units. Until one is given, it is the whole screen.
    Rect area;
    bool hasArea = false;
    Color background = colors::transparent;
    bool takesPointers = true;
    /// Until the camera is placed, it stays on the middle of the screen.
    bool placed = false;
    bool jumped = true;
    /// It ends this tick on the node that it follows, wherever that has been put by then.
    bool startsOnTarget = false;

    std::unique_ptr<Steering> steering;
    std::optional<Rect> bounds;
    float shakeStrength = 0;
    int shakeTicks = 0;
    int shakeTicksLeft = 0;

    /// Around all that it shows, and around its world alone.
    Decorators decorators;
    Decorators worldDecorators;

    void setScreen(Vec2 size);
    /// The size of the upright box around what it shows, in world units.
    Vec2 extent() const;
    /// The share of the way to its goal that it goes in this tick.
    float pace(Duration lag) const;
    /// Moves to `position`, or as near as the bounds allow.
    void place(Vec2 position);
    /// Shakes for one tick.
    void shake();
    void endTick();

    View between(float progress) const;
    Transform toScreen(const View& view) const;
    /// As of this tick, without the shake.
    Transform toScreen() const { return toScreen({now.position, now.zoom, now.rotation}); }
};

/// Where a node is in its layer, as of this tick.
Vec2 worldPointOf(Node node);

} // namespace skiff::detail
