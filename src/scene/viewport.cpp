#include "scene/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {

Viewport layOut(const Scaling& scaling, const Display& display) {
    Vec2 size = scaling.custom ? scaling.custom(display.points) : scaling.size;
    if (!(size.x > 0 && size.y > 0)) size = display.points;
    const Vec2 ratio = display.pixels / display.points;
    const Vec2 stretch = display.pixels / size;
    const float fit = std::min(stretch.x, stretch.y);

    Vec2 scale{fit, fit};
    switch (scaling.mode) {
    case Scale::Resize: size = display.points; [[fallthrough]];
    case Scale::None: scale = ratio; break;
    case Scale::Stretch: scale = stretch; break;
    case Scale::Fit: break;
    case Scale::Cover: scale.x = scale.y = std::max(stretch.x, stretch.y); break;
    case Scale::Expand:
        size = stretch.x < stretch.y ? Vec2{size.x, display.pixels.y / fit}
                                     : Vec2{display.pixels.x / fit, size.y};
        break;
    // A window that is smaller than the screen still shows all of it.
    case Scale::Whole: scale.x = scale.y = fit >= 1 ? std::floor(fit) : fit; break;
    }

    Viewport viewport{.size = size};
    const Vec2 corner = (display.pixels - size * scale) * scaling.anchor;
    viewport.toPixels = {{scale.x, 0}, {0, scale.y}, toVec2(toCell(corner + Vec2{0.5F, 0.5F}))};
    viewport.toPoints = {{scale.x / ratio.x, 0}, {0, scale.y / ratio.y}, viewport.toPixels.offset / ratio};
    viewport.toScreen = viewport.toPoints.inverse();
    const Rect clear = Rect::at(display.topLeft, display.points - display.topLeft - display.bottomRight);
    viewport.safeArea = intersection(Rect::at({}, size), viewport.toScreen(clear));
    return viewport;
}

} // namespace skiff::detail
