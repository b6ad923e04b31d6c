// Pictures that a game makes from pixels.

#include "assets/made_images.hpp"

#include "assets/sheet.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::MadePixels;

Frame makeImage(detail::AssetStore& store, std::string_view key, const Grid<Color>& pixels, bool smooth) {
    const Vec2i size = pixels.size();
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > 4096) {
        store.warnings.add(concat("The image \"", key, "\" is ", size.x, 'x', size.y,
                                  ", but its sides must be from 1 to 4,096"));
        return Frame(&detail::missingFrame());
    }
    const auto makeSheet = [](detail::Load& load) { detail::Sheet::of(load).frames.emplace_back(); };
    detail::Load& load =
        store.load(detail::AssetKind::Sheet, key, concat("\npixels ", size.x, 'x', size.y), makeSheet);
    load.holding.permanent = true;
    auto& sheet = static_cast<detail::Sheet&>(*load.asset);
    if (!sheet.pixels) {
        auto made = std::make_unique<MadePixels>(detail::Gpu::of(store.device), size, smooth);
        if (!made->texture)
            store.warnings.add("A game may have at most 4,096 canvases and made pictures at once");
        sheet.frames[0] = made->texture.frame(toVec2(size));
        sheet.indexFrames();
        sheet.pixels = std::move(made);
    }
    static_cast<MadePixels&>(*sheet.pixels).texture.setPixels({pixels.begin(), pixels.end()});
    return sheet.frame(0);
}

/// Colours are mixed by their opacity, so that a fade to transparent keeps its hue.
Color gradientColor(std::span<const Gradient::Stop> stops, float at) {
    const auto next = std::ranges::find_if(stops, [at](const Gradient::Stop& stop) { return stop.at > at; });
    if (next == stops.begin()) return stops.empty() ? colors::transparent : next->color;
    const Gradient::Stop& last = next[-1];
    if (next == stops.end()) return last.color;
    const float share = (at - last.at) / (next->at - last.at);
    const float alpha = lerp(last.color.a, next->color.a, share);
    return lerp(last.color, next->color, alpha > 0 ? share * next->color.a / alpha : share)
        .withAlpha(alpha / 255);
}

} // namespace

Frame Assets::addImage(std::string_view key, const Grid<Color>& pixels) {
    return makeImage(*store_, key, pixels, !store_->device.pixelArt);
}

Frame Assets::gradient(const Gradient& gradient) {
    Hasher hasher = Hasher().add(gradient.from, gradient.to, gradient.radial);
    for (const Gradient::Stop& stop : gradient.stops)
        hasher.add(stop.at, std::bit_cast<std::uint32_t>(stop.color));
    const std::string key = concat("gradient ", hasher.value());
    if (has(key)) return frame(key);

    constexpr int side = 256;
    const Vec2 along = gradient.to - gradient.from;
    const float squared = std::max(dot(along, along), 1e-9F);
    Grid<Color> pixels({side, side});
    pixels.forEachCell([&](Vec2i cell) {
        const Vec2 offset = (toVec2(cell) + Vec2{0.5F, 0.5F}) / side - gradient.from;
        const float at = gradient.radial ? length(offset) * length(along) : dot(offset, along);
        pixels[cell] = gradientColor(gradient.stops, at / squared);
    });
    return makeImage(*store_, key, pixels, true);
}

} // namespace skiff
