// A camera that follows one node.

#include "scene/node_drawing.hpp"
#include "scene/pixel_scroll.hpp"
#include "scene/scene_graph.hpp"

namespace skiff {
namespace detail {
namespace {

/// The point of a node that pixel art puts on a whole pixel, in the world: a plain sprite's corner, or else
/// its zero.
Vec2 snappedPoint(NodeRef node, float progress, const Viewpoint& viewpoint) {
    Vec2 point = (node.picture().flags & Picture::Quad) != 0 ? node.picture().box.position() : Vec2{};
    for (; node->parent != noNode; node.index = node->parent)
        point = drawnTransform(node, progress, viewpoint)(point);
    return point;
}

struct Following final : Steering {
    Following() : Steering(true) {}

    Vec2 goal() const { return worldPointOf(target) + options.offset; }

    void update(CameraState& camera) override {
        if (!target.alive()) return;
        const Vec2 gap = goal() - camera.now.position;
        const Vec2 outside{approach(gap.x, 0, options.deadZone.x / 2),
                           approach(gap.y, 0, options.deadZone.y / 2)};
        camera.place(camera.now.position +
                     outside * (length(outside) > 0.01F ? camera.pace(options.lag) : 1));
    }

    void endTick(CameraState& camera) override {
        if (camera.startsOnTarget && target.alive()) camera.place(goal());
    }

    bool sticksTo(Node node) const override {
        if (options.lag > 0s) return false;
        for (Node moved = target; moved.alive(); moved = moved.parent()) {
            if (moved == node) return true;
        }
        return false;
    }

    void snap(const CameraState& camera, Transform& lens, float progress, Viewpoint& viewpoint) override {
        std::optional<Vec2> followed;
        if (const NodeRef node = NodeStore::find(target); node.store == &camera.graph->nodes) {
            followed = Transform{lens.across, lens.down}(snappedPoint(node, progress, viewpoint));
            viewpoint.snapped = node.index;
        }
        lens.offset = scroll.place(lens.offset, followed);
    }

    Node target;
    Follow options;
    PixelScroll scroll;
};

} // namespace
} // namespace detail

void Camera::follow(Node target, const Follow& options) const {
    detail::CameraState& camera = state();
    if (!camera.steering || !camera.steering->followsOne)
        camera.steering = std::make_unique<detail::Following>();
    auto& following = static_cast<detail::Following&>(*camera.steering);
    following.target = target;
    following.options = options;
    if (!target.alive()) return;
    camera.placed = true;
    // In a scene's first tick, the camera starts on its target.
    camera.startsOnTarget = camera.jumped;
    if (camera.jumped) camera.place(following.goal());
}

} // namespace skiff
