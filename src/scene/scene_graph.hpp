#pragma once

#include "core/report.hpp"
#include "scene/camera_state.hpp"
#include "scene/node_store.hpp"
#include "scene/pointer_router.hpp"
#include "scene/viewport.hpp"

#include <skiff/platform/system.hpp>
#include <skiff/render/painter.hpp>

namespace skiff::detail {

/// The time that is shown `progress` of the way through a clock's latest tick.
inline Duration drawnTime(int latestTick, float progress) {
    return latestTick > 0 ? ticks(static_cast<double>(latestTick) - 1 + progress) : 0s;
}

/// A scene's nodes in their layers, and how those meet the screen and its pointers.
struct SceneGraph {
    explicit SceneGraph(Warnings& warnings) : warnings(warnings) { nodes.addSystem(*this); }
    SceneGraph(const SceneGraph&) = delete;
    SceneGraph& operator=(const SceneGraph&) = delete;

    static SceneGraph& of(NodeRef node) { return node.store->system<SceneGraph>(); }

    /// Makes the root and the layers, with the camera and the viewport as new.
    void open(const System& runSystem);
    /// Destroys every node.
    void close();

    Camera addView(const ViewOptions& options);
    /// The frontmost view that takes a pointer at this place; null if there is none.
    CameraState* viewAt(Vec2 screen) const;

    void hash(Hasher& hasher) const;
    /// Draws each view, calling `overWorld` after its world, and then the HUD. `display` is in its pixels.
    void draw(const Brush& display, const Function<void(const Painter&)>& overWorld);
    /// The parts of `draw`, each without its decorators. The view is `seenThrough`.
    void drawViewsAndHud(const Brush& screen);
    void drawThroughView(const Brush& screen);
    void drawWorld(const Brush& lens, const Viewpoint& viewpoint) const;

    const System* system = nullptr;
    Warnings& warnings;
    NodeStore nodes;
    /// The root holds the three layers, owns what the scene owns, and gets the events that no node takes.
    Group root;
    Group backdrop;
    Group world;
    Group hud;

    Viewport viewport;
    CameraState camera;
    /// Back to front, from `camera` on.
    std::vector<CameraState*> views;
    /// The view that is being drawn, or that a pointer event is being delivered through; otherwise the first.
    CameraState* seenThrough = &camera;
    /// Around the views and the HUD.
    Decorators decorators;
    /// What shows behind the scene, where that is nothing but one opaque colour; an effect on a view takes it
    /// in.
    Color background = colors::transparent;
    /// The HUD's own clock, and its share of the present tick, which differ from a slowed world's.
    int hudTicks = 0;
    float hudProgress = 1;
    std::uint32_t lastEffect = 0;
    PointerRouter router{*this};

private:
    void drawWithin(const Rect& area, const Brush& screen, const Decorators& around, Subject::Kind kind);

    /// Only within `draw`.
    const Function<void(const Painter&)>* overWorld_ = nullptr;

    /// They stay where they are, for the handles that a game may still have.
    std::vector<std::unique_ptr<CameraState>> otherViews_;
    int lastView_ = 0;
};

} // namespace skiff::detail
