#pragma once

#include "animation/animator.hpp"
#include "drawables/resources.hpp"
#include "scene/scene_graph.hpp"
#include "stage/services.hpp"

#include <skiff/nodes/stage.hpp>

namespace skiff::detail {

/// The state behind a Stage. The run keeps it when its scene ends and lends it to a later one, so that
/// handles into the ended scene are stale rather than dangling.
struct StageState {
    struct Attached {
        const void* key;
        std::unique_ptr<Extension> extension;
    };

    explicit StageState(Services& services);
    static StageState& of(const Stage& stage) { return *stage.state_; }

    void open(Stage& opened, const Scaling& firstScaling);
    /// Ends all that the scene started.
    void close();

    /// Lays the screen on the display anew.
    void refreshViewport();
    /// Calls a hook of each extension, including those that the hooks attach.
    void callExtensions(void (Extension::*hook)());

    /// Adds the nodes, camera and extensions to those of the `parts` that they belong to.
    void hash(StateHash& state, unsigned parts) const;
    /// As `SceneGraph::draw`, at the scene's time.
    void draw(Brush display, const Function<void(const Painter&)>& overWorld);

    Services& services;
    Stage* stage = nullptr;
    SceneGraph graph{services.warnings};
    Animator animator{graph.nodes};
    Camera camera{graph.camera, 0};
    InputState inputState{services.actions, services.warnings};
    Input input{inputState};
    DrawableResources resources{services.assetStore, services.journal, services.effectsRandom, input,
                                services.system,     services.device};
    Audio audio{services.sounds};

    Scaling scaling;
    bool resized = false;
    float timeScale = 1;
    bool inFront = true;
    /// The scene has asked for a change of scenes in this tick.
    bool changing = false;
    std::vector<Attached> extensions;
};

} // namespace skiff::detail
