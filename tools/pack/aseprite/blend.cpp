// The modes are those of the W3C's "Compositing and Blending", and three more. Aseprite keeps 8 bits after
// each step, so this rounds in the same places.

#include "pack/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace skiff::tools::aseprite {
namespace {

int quotient(int a, int b) {
    return a == 0 ? 0 : (a >= b ? 255 : (a * 255 + b / 2) / b);
}

int softLight(double ground, double top) {
    const double lifted = ground <= 0.25 ? ((16 * ground - 12) * ground + 4) * ground : std::sqrt(ground);
    const double reach = top <= 0.5 ? ground * (1 - ground) : lifted - ground;
    return static_cast<int>(std::lround(255 * (ground + (2 * top - 1) * reach)));
}

int mixLevels(int ground, int top, BlendMode mode) {
    switch (mode) {
    case BlendMode::Multiply: return scaled(ground, top);
    case BlendMode::Screen: return ground + top - scaled(ground, top);
    case BlendMode::Overlay: return mixLevels(top, ground, BlendMode::HardLight);
    case BlendMode::Darken: return std::min(ground, top);
    case BlendMode::Lighten: return std::max(ground, top);
    case BlendMode::ColorDodge: return quotient(ground, 255 - top);
    case BlendMode::ColorBurn: return 255 - quotient(255 - ground, top);
    case BlendMode::HardLight:
        return top < 128 ? scaled(ground, 2 * top) : mixLevels(ground, 2 * top - 255, BlendMode::Screen);
    case BlendMode::SoftLight: return softLight(ground / 255.0, top / 255.0);
    case BlendMode::Difference: return std::abs(ground - top);
    case BlendMode::Exclusion: return ground + top - 2 * scaled(ground, top);
    case BlendMode::Addition: return std::min(ground + top, 255);
    case BlendMode::Subtract: return std::max(ground - top, 0);
    case BlendMode::Divide: return quotient(ground, top);
    default: return top;
    }
}

using Shares = std::array<double, 3>;

double luminosityOf(const Shares& color) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

Shares withLuminosityOf(Shares color, const Shares& model) {
    const double lift = luminosityOf(model) - luminosityOf(color);
    for (double& share : color) share += lift;
    const double grey = luminosityOf(color);
    const auto [low, high] = std::ranges::minmax(color);
    for (double& share : color) {
        if (low < 0 && grey > low) share = grey + (share - grey) * grey / (grey - low);
        if (high > 1 && high > grey) share = grey + (share - grey) * (1 - grey) / (high - grey);
    }
    return color;
}

Shares withSaturationOf(Shares color, const Shares& model) {
    const double saturation = std::ranges::max(model) - std::ranges::min(model);
    const auto [low, high] = std::ranges::minmax(color);
    // Where two neighbouring channels tie for the lowest, Aseprite leaves the first of them as it was.
    const double* kept = nullptr;
    if (color[1] == low) kept = color[0] == low ? &color[0] : (color[2] == low ? &color[1] : nullptr);
    for (double& share : color) {
        if (&share != kept) share = high > low ? (share - low) * saturation / (high - low) : 0;
    }
    return color;
}

Color levelsAsColor(int red, int green, int blue, int alpha) {
    const auto level = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); };
    return {level(red), level(green), level(blue), level(alpha)};
}

/// The colour that the mode makes of the two, with the alpha of `top`.
Color mixColors(Color ground, Color top, BlendMode mode) {
    if (mode < BlendMode::Hue || mode > BlendMode::Luminosity) {
        return levelsAsColor(mixLevels(ground.r, top.r, mode), mixLevels(ground.g, top.g, mode),
                             mixLevels(ground.b, top.b, mode), top.a);
    }
    const Shares below{ground.r / 255.0, ground.g / 255.0, ground.b / 255.0};
    const Shares above{top.r / 255.0, top.g / 255.0, top.b / 255.0};
    Shares mixed = mode == BlendMode::Luminosity ? below : above;
    if (mode == BlendMode::Hue) mixed = withSaturationOf(above, below);
    if (mode == BlendMode::Saturation) mixed = withSaturationOf(below, above);
    mixed = withLuminosityOf(mixed, mode == BlendMode::Luminosity ? above : below);
    return levelsAsColor(static_cast<int>(255 * mixed[0]), static_cast<int>(255 * mixed[1]),
                         static_cast<int>(255 * mixed[2]), top.a);
}

/// `ground` must not be clear.
Color over(Color ground, Color top, int cover) {
    const int alpha = cover + ground.a - scaled(ground.a, cover);
    const auto level = [&](int from, int to) { return from + (to - from) * cover / alpha; };
    return levelsAsColor(level(ground.r, top.r), level(ground.g, top.g), level(ground.b, top.b), alpha);
}

Color toward(Color from, Color to, int share) {
    const auto level = [share](int a, int b) { return a + scaled(b - a, share); };
    return levelsAsColor(level(from.r, to.r), level(from.g, to.g), level(from.b, to.b), from.a);
}

} // namespace

Color blended(Color ground, Color top, BlendMode mode, int opacity) {
    const int cover = scaled(top.a, opacity);
    if (cover == 0) return ground;
    if (ground.a == 0) return levelsAsColor(top.r, top.g, top.b, cover);
    const Color plain = over(ground, top, cover);
    if (mode == BlendMode::Normal) return plain;
    // The mode counts as far as there is ground to mix with, and again as far as both are there.
    const Color mixed = over(ground, mixColors(ground, top, mode), cover);
    return toward(toward(plain, mixed, ground.a), mixed, scaled(ground.a, cover));
}

} // namespace skiff::tools::aseprite
