#include "core/ease_forms.hpp"

#include <skiff/core/math.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

float bounceOut(float t) {
    const auto arc = [t](float middle, float height) {
        return 7.5625F * (t - middle / 2.75F) * (t - middle / 2.75F) + height;
    };
    if (t < 1 / 2.75F) return arc(0, 0);
    if (t < 2 / 2.75F) return arc(1.5F, 0.75F);
    if (t < 2.5F / 2.75F) return arc(2.25F, 0.9375F);
    return arc(2.625F, 0.984375F);
}

float elasticIn(float t, const Ease& ease, bool reflected) {
    const float amplitude = std::max(ease.amplitude, 1.0F);
    // Two phases have the sine 1 / amplitude, which ends the curve at 1. Penner's Out uses the second.
    const Angle phase = angleOf({std::sqrt(amplitude * amplitude - 1) * (reflected ? -1.0F : 1.0F), 1});
    const Angle swing = 360_deg * ((t - 1) / std::max(ease.period, 0.001F));
    return -amplitude * power(2, 10 * (t - 1)) * sin(swing - phase);
}

float easeIn(int family, float t, const Ease& ease, bool half, bool reflected) {
    switch (family) {
    case Ease::SineIn: return 1 - cos(90_deg * t);
    case Ease::ExpoIn: return power(2, 10 * (t - 1));
    case Ease::CircIn: return 1 - std::sqrt(1 - t * t);
    case Ease::BackIn: {
        const float overshoot = half ? 1.70158F * 1.525F : 1.70158F;
        return t * t * ((overshoot + 1) * t - overshoot);
    }
    case Ease::BounceIn: return 1 - bounceOut(1 - t);
    case Ease::ElasticIn: return elasticIn(t, ease, reflected);
    default: return detail::powerIn(family, t);
    }
}

} // namespace

float Ease::operator()(float t) const {
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    if (curve == Linear) return t;
    return detail::easedBy(curve, t, [this](int family, float time, bool half, bool reflected) {
        return easeIn(family, time, *this, half, reflected);
    });
}

} // namespace skiff
