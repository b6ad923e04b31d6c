#pragma once

#include "core/report.hpp"
#include "scene/camera_state.hpp"
#include "scene/node_store.hpp"
#include "scene/pixel_scroll.hpp"
#include "scene/pointer_router.hpp"
#include "scene/viewport.hpp"

#include <skiff/render/painter.hpp>

namespace skiff::detail {

/// A scene's nodes in their layers, and how those meet the screen and its pointers.
struct SceneGraph {
    explicit SceneGraph(Warnings& warnings) : warnings(warnings) { nodes.addSystem(*this); }
    SceneGraph(const SceneGraph&) = delete;
    SceneGraph& operator=(const SceneGraph&) = delete;

    static SceneGraph& of(NodeRef node) { return node.store->system<SceneGraph>(); }

    /// Makes the root and the layers, with the camera and the viewport as new.
    void open(const System& system);
    /// Destroys every node.
    void close();

    void hash(Hasher& hasher) const;
    /// Draws the layers, and between the world and the HUD calls `overWorld`. `display` is in its pixels.
    void draw(const Brush& display, const Function<void(const Painter&)>& overWorld);

    Warnings& warnings;
    NodeStore nodes;
    /// The root holds the three layers, owns what the scene owns, and gets the events that no node takes.
    Group root;
    Group backdrop;
    Group world;
    Group hud;

    Viewport viewport;
    CameraState camera;
    PixelScroll pixelScroll;
    PointerRouter router{*this};
};

} // namespace skiff::detail
