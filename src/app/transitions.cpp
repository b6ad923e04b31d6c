#include "app/director.hpp"
#include "render/compositor.hpp"
#include "render/surface.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

using detail::Brush;
using detail::Compositor;

/// A scene that takes longer than this to load shows its loading screen.
constexpr int longestHold = 30;

/// One frame of a transition.
struct Crossing {
    const Brush& canvas;
    const detail::Transition::Drawing& scenes;
    /// The old scenes' last picture, and the pixels that it covers.
    Frame old;
    Rect area;
    /// From 0 to 1, eased.
    float share;
    Vec2 option;

    void drawOld(Vec2 offset = {}, float alpha = 1) const {
        Brush pixels = canvas;
        pixels.transform = {};
        Painter(pixels).image(old, area.moved(offset), colors::white.withAlpha(alpha));
    }

    /// Draws the new scenes, and over them the old but for what `cut` covers, in pixels.
    void drawCut(const Function<void(const Painter&)>& cut) const {
        scenes(canvas);
        Compositor& compositor = Compositor::of(canvas);
        compositor.open(area);
        drawOld();
        cut(Painter({.context = canvas.context, .blend = detail::asBlend(platform::BlendMode::Erase)}));
        compositor.draw(compositor.close(area), colors::white, Blend::Normal);
    }

    float softness() const { return std::min(area.width, area.height) / 24; }
};

using DrawCrossing = void (*)(const Crossing&);

void drawCrossFade(const Crossing& crossing) {
    crossing.scenes(crossing.canvas);
    crossing.drawOld({}, 1 - crossing.share);
}

void drawWipe(const Crossing& crossing) {
    const Vec2 along = crossing.option == Vec2{} ? Vec2{1, 0} : normalized(crossing.option);
    const Rect& area = crossing.area;
    const float reach = (std::fabs(along.x) * area.width + std::fabs(along.y) * area.height) / 2;
    const float soft = crossing.softness();
    const float edge = lerp(-reach - soft, reach, crossing.share);
    const Vec2 side = Vec2{-along.y, along.x} * length(area.size());
    crossing.drawCut([&](const Painter& painter) {
        std::array<MeshVertex, 6> band;
        const std::array distances{-reach - soft, edge, edge + soft};
        for (std::size_t index = 0; index < band.size(); ++index) {
            band[index] = {area.center() + along * distances[index / 2] + (index % 2 == 0 ? side : -side),
                           {},
                           index < 4 ? colors::white : colors::transparent};
        }
        painter.mesh({}, band, std::array{0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5});
    });
}

void drawIris(const Crossing& crossing) {
    const Vec2 center = crossing.area.position() + crossing.area.size() * crossing.option;
    float reach = 0;
    for (const Vec2 corner : detail::cornersOf(crossing.area))
        reach = std::max(reach, distance(center, corner));
    const float soft = crossing.softness() / 2;
    crossing.drawCut([&](const Painter& painter) {
        painter.circle({center, (reach + soft) * crossing.share}, {.softness = soft});
    });
}

void drawSlide(const Crossing& crossing) {
    const Vec2 wanted = crossing.option;
    const Vec2 whole = std::fabs(wanted.x) >= std::fabs(wanted.y)
                           ? Vec2{std::copysign(crossing.area.width, wanted.x), 0}
                           : Vec2{0, std::copysign(crossing.area.height, wanted.y)};
    const Vec2 moved = detail::nearestPixel(whole * crossing.share);
    Brush coming = crossing.canvas;
    coming.transform.offset += moved - whole;
    crossing.scenes(coming);
    crossing.drawOld(moved);
}

class PictureTransition final : public detail::Transition {
public:
    PictureTransition(detail::Services& services, Duration time, DrawCrossing crossing, Vec2 option)
        : services_(services), ticks_(std::max(toTicks(time), 1)),
          crossing_(services.system.reducedMotion() ? drawCrossFade : crossing), option_(option) {}

    void capture(const Drawing& scenes) override {
        const Vec2 pixels = services_.display.pixels;
        old_ = std::make_unique<detail::Surface>(detail::Gpu::of(services_.device), toCell(pixels), true);
        old_->clear(services_.device.background);
        old_->paint(scenes);
        detail::Gpu::of(services_.device).flush();
        frame_ = Frame(&old_->texture().frame(pixels));
    }

    bool tick(bool nextSceneReady) override {
        if (nextSceneReady || ++held_ > longestHold) ++elapsed_;
        return elapsed_ <= ticks_;
    }

    void draw(const Brush& canvas, const Drawing& scenes) override {
        const float passed = std::max(static_cast<float>(elapsed_) - 1 + canvas.progress, 0.0F);
        const float share = Ease(Ease::SineInOut)(passed / static_cast<float>(ticks_));
        crossing_({canvas, scenes, frame_, canvas.context->batcher.clip(), share, option_});
    }

private:
    detail::Services& services_;
    int ticks_;
    DrawCrossing crossing_;
    Vec2 option_;
    std::unique_ptr<detail::Surface> old_;
    Frame frame_;
    int held_ = 0;
    int elapsed_ = 0;
};

void giveTransition(detail::Director& director, Duration time, DrawCrossing crossing, Vec2 option) {
    director.setTransition(std::make_unique<PictureTransition>(director.services(), time, crossing, option));
}

} // namespace

void SceneChange::crossFade(Duration time) const {
    giveTransition(*director_, time, drawCrossFade, {});
}

void SceneChange::wipe(Duration time, Vec2 toward) const {
    giveTransition(*director_, time, drawWipe, toward);
}

void SceneChange::iris(Duration time, Vec2 center) const {
    giveTransition(*director_, time, drawIris, center);
}

void SceneChange::slide(Duration time, Vec2 toward) const {
    giveTransition(*director_, time, drawSlide, toward);
}

} // namespace skiff
