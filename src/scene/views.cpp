// Views beyond a scene's first, and what only games with several need of a camera.

#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {

using detail::CameraState;
using detail::Decorator;

namespace {

class Ignored final : public Decorator {
public:
    static constexpr Rank ownRank = Rank::Ignored;
    Ignored() : Decorator(ownRank) {}

    void draw(const detail::Brush& brush, const detail::Subject& subject) override {
        if (admits(subject.graph, {})) subject.draw(brush);
    }

    bool admits(const detail::SceneGraph& graph, Vec2 /*screen*/) const override {
        return std::ranges::count(views, graph.seenThrough->id) == 0;
    }

    std::vector<int> views;
};

/// The zoom at which a box around the camera's position, as large as `size` along the screen's axes, just
/// fits.
float zoomToFit(Vec2 room, Vec2 size) {
    return std::min(std::max(room.x, 1.0F) / std::max(size.x, 1e-3F),
                    std::max(room.y, 1.0F) / std::max(size.y, 1e-3F));
}

void steerToAll(CameraState& camera, std::span<const Node> targets, const FollowAll& options) {
    const Angle turn = radians(camera.now.rotation);
    std::optional<Rect> box;
    for (const Node target : targets) {
        if (!target.alive()) continue;
        const Rect point = Rect::at(rotated(detail::worldPointOf(target), -turn), {});
        box = enclosing(box.value_or(point), point);
    }
    if (!box) return;
    const float wanted =
        std::min(zoomToFit(camera.area.grown(-options.margin).size(), box->size()), options.maxZoom);
    const Vec2 middle = lerp(rotated(camera.now.position, -turn), box->center(), camera.pace(options.lag));
    // However far it lags, all must be in sight from where it is.
    const Vec2 gap = middle - box->center();
    const float needed = zoomToFit(camera.area.grown(-options.margin / 4).size(),
                                   box->size() + Vec2{std::abs(gap.x), std::abs(gap.y)} * 2);
    const float zoom = std::min(lerp(camera.now.zoom, wanted, camera.pace(options.lag)), needed);
    camera.now.zoom = std::max({zoom, options.minZoom, 1e-4F});
    camera.place(rotated(middle, turn));
}

struct FollowingAll final : detail::Steering {
    FollowingAll(std::span<const Node> targets, const FollowAll& options)
        : Steering(false), targets(targets.begin(), targets.end()), options(options) {}

    void update(CameraState& camera) override { steerToAll(camera, targets, options); }

    std::vector<Node> targets;
    FollowAll options;
};

} // namespace

Camera detail::SceneGraph::addView(const ViewOptions& options) {
    auto spare = std::ranges::find(otherViews_, -1, [](const auto& view) { return view->id; });
    if (spare == otherViews_.end()) spare = otherViews_.insert(spare, std::make_unique<CameraState>());
    CameraState& view = **spare;
    view = {.graph = this,
            .id = ++lastView_,
            .now = {.position = camera.now.position},
            .area = options.area,
            .hasArea = true,
            .background = options.background,
            .takesPointers = options.takesPointers,
            .placed = true};
    views.push_back(&view);
    const Camera handle(view, view.id);
    handle.setZoom(options.zoom);
    handle.setRotation(options.rotation);
    view.previous = view.now;
    return handle;
}

void Camera::remove() const {
    if (!alive() || id_ == 0) return;
    detail::SceneGraph& graph = *state_->graph;
    std::erase(graph.views, state_);
    if (graph.seenThrough == state_) graph.seenThrough = &graph.camera;
    *state_ = {};
}

void Camera::setArea(std::optional<Rect> area) const {
    if (!alive()) return;
    state_->hasArea = area.has_value();
    state_->area = area.value_or(Rect::at({}, state_->graph->viewport.size));
    state_->place(state_->placed ? position() : state_->area.center());
}

void Camera::fit(const Rect& area) const {
    const detail::Transform turn = detail::transformOf({}, {.rotation = -state().now.rotation});
    setZoom(zoomToFit(this->area().size(), turn(area).size()));
    setPosition(area.center());
}

void Camera::followAll(std::span<const Node> targets, const FollowAll& options) const {
    CameraState& camera = state();
    camera.placed = true;
    camera.steering = std::make_unique<FollowingAll>(targets, options);
    if (camera.jumped) camera.steering->update(camera);
}

Camera Camera::ignore(Node node, bool ignored) const {
    const detail::NodeRef found = detail::NodeStore::find(node);
    if (!found || !alive()) return *this;
    auto& decorator = found.decorate().use<Ignored>();
    std::erase(decorator.views, id_);
    if (ignored) decorator.views.push_back(id_);
    decorator.idle = decorator.views.empty();
    return *this;
}

} // namespace skiff
