#include "formats/native/font_pages.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

using ColorChannel = std::uint8_t Color::*;

/// The channel that has all there is to know of a page of letters; null if it is a picture with alpha.
ColorChannel loneChannelOf(const Grid<Color>& page, PixelUse use) {
    switch (use.channel) {
    case 1: return &Color::b;
    case 2: return &Color::g;
    case 4: return &Color::r;
    case 8: return &Color::a;
    default: break;
    }
    // An 8-bit page, or a 32-bit one that has the same in its alpha, or nothing.
    const auto all = [&page](auto test) { return std::ranges::all_of(page, test); };
    const bool lone =
        all([](Color pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; }) &&
        (all([](Color pixel) { return pixel.a == 255; }) || all([](Color pixel) { return pixel.a == 0; }) ||
         all([](Color pixel) { return pixel.a == pixel.r; }));
    return lone ? &Color::r : nullptr;
}

void prepareDistances(Grid<Color>& page, PixelUse use) {
    const auto faint = [](Color pixel) { return pixel.a > 0 && pixel.a < 255; };
    const bool inAlpha = use.kind == PixelUse::Distance && std::ranges::any_of(page, faint);
    for (Color& pixel : page) {
        if (inAlpha || pixel.a == 0) pixel = {pixel.a, pixel.a, pixel.a};
        pixel.a = 255;
    }
}

} // namespace

void prepareFontPage(Grid<Color>& page, PixelUse use) {
    if (use.distances()) return prepareDistances(page, use);
    const ColorChannel channel = use.kind == PixelUse::Picture ? nullptr : loneChannelOf(page, use);
    if (channel == nullptr) return;
    for (Color& pixel : page) {
        const int value = pixel.*channel;
        const bool outlined = use.kind == PixelUse::OutlinedLetters;
        const auto light = static_cast<std::uint8_t>(outlined ? std::max(2 * value - 255, 0) : 255);
        const auto alpha = static_cast<std::uint8_t>(outlined ? std::min(2 * value, 255) : value);
        pixel = alpha == 0 ? colors::transparent : Color{light, light, light, alpha};
    }
}

} // namespace skiff::detail
