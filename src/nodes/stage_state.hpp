#pragma once

#include "nodes/camera_state.hpp"
#include "nodes/node_store.hpp"
#include "nodes/pixel_scroll.hpp"
#include "nodes/pointer_router.hpp"
#include "nodes/scheduler.hpp"
#include "nodes/services.hpp"
#include "nodes/tween_store.hpp"

#include <skiff/nodes/stage.hpp>

namespace skiff::detail {

/// The state behind a Stage. The run keeps it when its scene ends and lends it to a later one, so that
/// handles into the ended scene are stale rather than dangling.
struct StageState {
    struct Attached {
        const void* key;
        std::unique_ptr<Extension> extension;
    };

    explicit StageState(Services& services) : services(services) {}
    static StageState& of(const Stage& stage) { return *stage.state_; }

    void open(Stage& stage, const Scaling& firstScaling);
    /// Ends all that the scene started.
    void close();

    /// Lays the screen on the display anew.
    void refreshViewport();
    /// Calls a hook of each extension, including those that the hooks attach.
    void callExtensions(void (Extension::*hook)());
    bool isLayer(Node node) const { return node == world || node == hud || node == backdrop || node == root; }

    /// Adds the nodes, camera and extensions to those of the `parts` that they belong to.
    void hash(StateHash& state, unsigned parts) const;
    /// Draws the layers, and between the world and the HUD calls `overWorld`. `canvas` is in the display's
    /// pixels.
    void draw(const Brush& canvas, const Function<void(const Painter&)>& overWorld);

    Services& services;
    NodeStore nodes{*this};
    TweenStore tweens{nodes};
    Scheduler tasks;
    CameraState cameraState;
    Camera camera{cameraState};
    PixelScroll pixelScroll;
    InputState inputState{services.actions, services.warnings};
    Input input{inputState};
    PointerRouter router{*this};
    Audio audio{services.sounds};

    /// The root holds the three layers, owns what the scene owns, and gets the events that no node takes.
    Group root;
    Group backdrop;
    Group world;
    Group hud;

    Scaling scaling;
    Viewport viewport;
    bool resized = false;
    float timeScale = 1;
    bool inFront = true;
    /// The scene has asked for a change of scenes in this tick.
    bool changing = false;
    std::vector<Attached> extensions;
};

} // namespace skiff::detail
