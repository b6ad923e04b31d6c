#pragma once

#include <skiff/core/color.hpp>

namespace skiff::tools::aseprite {

/// With the values that a file gives them.
enum class BlendMode : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// The product of two levels from 0 to 255, as a level. `a` may also be a difference of levels.
constexpr int scaled(int a, int b) {
    const int raw = a * b + 128;
    return (raw + (raw >> 8)) >> 8;
}

/// `top` laid over `ground` at an opacity from 0 to 255. All have straight alpha.
Color blended(Color ground, Color top, BlendMode mode, int opacity);

} // namespace skiff::tools::aseprite
