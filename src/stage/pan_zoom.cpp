#include "stage/pan_zoom_state.hpp"

#include <cmath>

namespace skiff {
namespace {

/// Owns a scene's controllers, and gives them its ticks.
class PanZooms final : public Extension {
public:
    explicit PanZooms(Stage& /*stage*/) {}

    std::vector<std::unique_ptr<detail::PanZoomState>> all;

private:
    // A handler may make another.
    void beforeUpdate() override {
        for (std::size_t i = 0; i < all.size(); ++i) all[i]->tick();
    }

    void afterUpdate() override {
        for (const auto& each : all) each->readKeys();
    }
};

} // namespace

PanZoom::PanZoom(Stage& stage, const Camera& camera, const PanZoomOptions& options)
    : state_(new detail::PanZoomState(stage, camera, options)) {
    stage.use<PanZooms>().all.emplace_back(state_);
}

void PanZoom::frame(const Rect& bounds, const Rect& area, std::optional<Rect> inner) const {
    state_->view.frame(bounds, area, inner.value_or(area));
}

void PanZoom::onGesture(Function<void(const ViewGesture&)> handler) const {
    state_->gestured.on(state_->view.stage, std::move(handler));
}

void PanZoom::setKeys(PanZoomKeys keys) const {
    state_->keys = std::move(keys);
}

void PanZoom::reset() const {
    state_->view.reset();
}

void PanZoom::fit() const {
    zoomTo(0);
}

void PanZoom::zoomTo(float zoom) const {
    state_->view.glideZoom(zoom, state_->view.inner.center());
}

void PanZoom::centerOn(Vec2 world) const {
    state_->view.glideTo(world);
}

void PanZoom::reveal(const Rect& box) const {
    state_->view.reveal(box);
}

void PanZoom::arrive() const {
    state_->view.arrive();
}

void PanZoom::shift(Vec2 offset) const {
    state_->view.shift(offset);
}

float PanZoom::fitZoom() const {
    return state_->view.fitZoom();
}

bool PanZoom::showsAll() const {
    return state_->view.showsAll();
}

Rect PanZoom::visible() const {
    return state_->view.visible();
}

Rect PanZoom::area() const {
    return state_->view.area;
}

Rect PanZoom::bounds() const {
    return state_->view.bounds;
}

Rect PanZoom::toScreen(const Rect& box) const {
    const Camera& camera = state_->view.camera;
    const Vec2 across =
        camera.toScreen(box.position() + Vec2{box.width, 0}) - camera.toScreen(box.position());
    const Vec2 down = camera.toScreen(box.position() + Vec2{0, box.height}) - camera.toScreen(box.position());
    return Rect::around(camera.toScreen(box.center()),
                        {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)});
}

} // namespace skiff
