#pragma once

#include "core/transform.hpp"

#include <skiff/nodes/camera.hpp>
#include <skiff/platform/system.hpp>

namespace skiff::detail {

struct CameraState {
    /// What is interpolated between ticks.
    struct View {
        Vec2 position;
        float zoom = 1;
        /// In screen units.
        Vec2 shakeOffset;
    };

    View now;
    View previous;
    Vec2 screen;
    /// Until the camera is placed, it stays on the middle of the screen.
    bool placed = false;
    bool jumped = true;
    /// It ends this tick on its target, wherever that has been put by then.
    bool startsOnTarget = false;
    const System* system = nullptr;

    Node target;
    Follow follow;
    std::optional<Rect> bounds;
    float shakeStrength = 0;
    int shakeTicks = 0;
    int shakeTicksLeft = 0;

    void setScreen(Vec2 size);
    /// Moves to `position`, or as near as the bounds allow.
    void place(Vec2 position);
    /// Follows and shakes for one tick.
    void update();
    void endTick();
    /// Cuts to the new view if the camera sticks to `node` or to something in it.
    void noteTeleport(Node node);

    View between(float progress) const;
    Transform toScreen(const View& view) const;
    /// As of this tick, without the shake.
    Transform toScreen() const { return toScreen({now.position, now.zoom}); }
};

} // namespace skiff::detail
