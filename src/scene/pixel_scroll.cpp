#include "scene/pixel_scroll.hpp"

#include "render/brush.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

/// More than float rounding adds to a place, and too little to move what `pixelBias` has settled.
constexpr float pixelMargin = pixelBias / 2;

/// Of the two whole pixels around `exact`, the one that is `wanted`, unless that is a step against the
/// camera.
float steadyPixel(float exact, float wanted, float exactBefore, float placedBefore) {
    if (exact >= exactBefore) wanted = std::max(wanted, placedBefore);
    if (exact <= exactBefore) wanted = std::min(wanted, placedBefore);
    return std::clamp(wanted, std::floor(exact + 1e-3F), std::ceil(exact - 1e-3F));
}

/// What to add to a place so that rounding cannot tip it over to another pixel than `pixel`.
float awayFromEdge(float place, float pixel) {
    const float inside = place + pixelBias - pixel;
    return std::clamp(inside, pixelMargin - 0.5F, 0.5F - pixelMargin) - inside;
}

} // namespace

Vec2 PixelScroll::place(Vec2 exact, std::optional<Vec2> followed) {
    const Vec2 before = std::exchange(exact_, exact);
    if (!followed) return placed_ = nearestPixel(exact);
    const Vec2 pixel = nearestPixel(*followed);
    const Vec2 wanted = nearestPixel(exact + *followed) - pixel;
    placed_ = {steadyPixel(exact.x, wanted.x, before.x, placed_.x),
               steadyPixel(exact.y, wanted.y, before.y, placed_.y)};
    return placed_ + Vec2{awayFromEdge(followed->x, pixel.x), awayFromEdge(followed->y, pixel.y)};
}

} // namespace skiff::detail
