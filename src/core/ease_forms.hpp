#pragma once

#include <skiff/core/ease.hpp>

#include <cmath>

namespace skiff::detail {

/// A curve other than Linear, at a time between 0 and 1. Each is made of reflections of its family's
/// accelerating form, which is `easeIn(family, t, half, reflected)`.
template <class EaseIn>
[[gnu::always_inline]] inline float easedBy(Ease::Curve curve, float t, EaseIn easeIn) {
    const unsigned form = static_cast<unsigned>(curve - Ease::QuadIn) % 3;
    const bool half = form == 2;
    // It is 1 where the curve is reflected, and else -1. Among many tweens no branch here could be predicted.
    const float side = std::copysign(1.0F, half ? t - 0.5F : static_cast<float>(form) - 0.5F);
    const float end = (1 + side) / 2;
    const float pace = half ? 2 : 1;
    const float part = easeIn(curve - static_cast<int>(form), pace * end - side * pace * t, half, side > 0);
    return end - side * (half ? part / 2 : part);
}

/// The accelerating form of the families from Quad to Quint.
[[gnu::always_inline]] inline float powerIn(int family, float t) {
    const float square = t * t;
    if (family == Ease::QuadIn) return square;
    if (family == Ease::CubicIn) return square * t;
    return square * t * t * (family == Ease::QuintIn ? t : 1);
}

} // namespace skiff::detail
