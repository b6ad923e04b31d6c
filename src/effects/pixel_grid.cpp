#include "effects/effect_state.hpp"
#include "scene/scene_graph.hpp"

#include <utility>

namespace skiff {
namespace {

/// Draws the world onto a layer whose texels are its units, and that layer through the camera.
class PixelGrid final : public detail::Decorator {
public:
    static constexpr Rank ownRank = Rank::Cached;
    PixelGrid() : Decorator(ownRank) {}

    void draw(const detail::Brush& lens, const detail::Subject& subject) override {
        if (lens.pixelsPerUnit() <= 1 || !detail::hasRoom(lens, subject)) return subject.draw(lens);
        detail::Compositor& compositor = detail::Compositor::of(lens);
        const Rect seen = detail::pixelsAround(Painter(lens).view().grown(1));
        // Near zero, floats have bits to spare.
        const Rect area = Rect::at({}, seen.size());
        detail::Brush art = lens;
        art.transform = {.offset = -seen.position()};

        compositor.open(area);
        const bool pixelArt = std::exchange(lens.context->pixelArt, true);
        subject.draw(art);
        lens.context->pixelArt = pixelArt;
        compositor.draw(compositor.close(area, 1, false), colors::white, Blend::Normal,
                        lens.transform * detail::Transform{.offset = seen.position()});
    }
};

} // namespace

void Camera::setPixelGrid(bool on) const {
    state().worldDecorators.use<PixelGrid>().idle = !on;
}

} // namespace skiff
