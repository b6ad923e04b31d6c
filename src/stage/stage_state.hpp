#pragma once

#include "animation/animator.hpp"
#include "drawables/resources.hpp"
#include "scene/scene_graph.hpp"
#include "stage/pace.hpp"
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

    /// Makes it ready for the next `Stage` that is constructed, so that a scene's constructor can use it.
    void open(const Scaling& firstScaling);
    void attach(Stage& opened);
    /// Ends all that the scene started.
    void close();

    /// Lays the screen on the display anew.
    void refreshViewport();
    /// Calls a hook of each extension, including those that the hooks attach.
    void callExtensions(void (Extension::*hook)(), unsigned running = Pace::allClocks);

    /// Begins a tick of the game, and the first of the steps that the scene takes in it. Returns how many.
    int beginTick();
    void beginStep();
    /// Runs a step from after the scene's `update`, in which that was due.
    void finishStep();

    /// Adds the nodes, camera and extensions to those of the `parts` that they belong to.
    void hash(StateHash& state, unsigned parts) const;
    /// As `SceneGraph::draw`, at the scene's time.
    void draw(Brush display, const Function<void(const Painter&)>& overWorld, bool awake = true);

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
    /// Null until the scene first slows or stops.
    std::unique_ptr<Pace> pace;
    /// Those that run in the present step.
    unsigned clocks = Pace::allClocks;
    /// The places that this tick's motion starts from have been kept.
    bool placesKept = false;
    bool inFront = true;
    /// The scene has asked for a change of scenes in this tick.
    bool changing = false;
    std::vector<Attached> extensions;

    /// Between `open` and `attach`.
    static inline thread_local StageState* opening = nullptr; // NOLINT(*-non-const-global-variables)
};

} // namespace skiff::detail
