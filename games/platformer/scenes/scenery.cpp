#include "platformer/scenes/scenery.hpp"

#include "platformer/rules/campaign.hpp"

#include "platformer/scenes/art.hpp"

#include <algorithm>
#include <cmath>

namespace platformer {

using namespace skiff;

namespace {

struct Palette {
    Color zenith;
    Color haze;
    Color sun;
    Color clouds;
    /// Each layer's picture ends in this colour, which goes on to the bottom of the screen.
    std::array<Color, 3> below;
};

constexpr std::array<Palette, 3> palettes{{
    {rgb(0x4aa3f0),
     rgb(0xcdeefa),
     rgb(0xfff7d1),
     colors::white,
     {rgb(0xbfe6f2), rgb(0xa5dfc0), rgb(0x58ae8c)}},
    {rgb(0x171a45), rgb(0x2f5596), rgb(0x4fd6e8), {}, {rgb(0x2f5596), rgb(0x27417f), rgb(0x1a2052)}},
    {rgb(0x5548a8),
     rgb(0xffbfa8),
     rgb(0xfff0cf),
     rgb(0xffcfd6),
     {rgb(0xf5b0b4), rgb(0xb98cc2), rgb(0x736db4)}},
}};

struct Depth {
    std::string_view name;
    /// The share of the viewer's travel that it shows.
    float parallax;
    /// How far below the ground its picture ends.
    float sunk;
};

constexpr std::array<Depth, 3> depths{{{"far", 0.08F, -14}, {"mid", 0.2F, 14}, {"near", 0.38F, 38}}};
constexpr std::string_view roofKey = "platformer/scenery/cavern-roof.png";

std::string keyOf(Biome biome, const Depth& depth) {
    return concat("platformer/scenery/", nameOf(biome), "-", depth.name, ".png");
}

float wrapped(float value, float period) {
    return value - std::floor(value / period) * period;
}

void fillWithin(const Painter& painter, const Rect& area, float top, float bottom, const ShapeStyle& style) {
    const Rect part = intersection(area, {area.x, top, area.width, bottom - top});
    if (!part.empty()) painter.rectangle(part, style);
}

void repeatAcross(const Painter& painter, const Rect& area, Frame frame, float shift, float top,
                  float scale) {
    const Vec2 size = frame.size() * scale;
    if (size.x < 1) return;
    for (Rect place = Rect::at({area.x - wrapped(shift, size.x), top}, size); place.x < area.right();
         place.x = place.right()) {
        paintWithin(painter, area, frame, place);
    }
}

} // namespace

void paintWithin(const Painter& painter, const Rect& area, Frame frame, const Rect& place, Color tint) {
    if (!overlap(area, place)) return;
    const Vec2 from{std::max(area.x, place.x), std::max(area.y, place.y)};
    const Vec2 to{std::min(area.right(), place.right()), std::min(area.bottom(), place.bottom())};
    const Vec2 density = frame.size() / place.size();
    painter.image(frame, Rect::at((from - place.position()) * density, (to - from) * density),
                  {from, {to.x, from.y}, to, {from.x, to.y}}, tint);
}

void Scenery::preload(Loader& load, Biome biome) {
    if (biome == Biome::Cavern) load.image(roofKey, roofKey);
    load.image(Ground::sheetKey(biome), Ground::sheetKey(biome));
    for (const Depth& depth : depths) load.image(keyOf(biome, depth), keyOf(biome, depth));
}

void Scenery::preloadAll(Loader& load) {
    for (const Biome biome : {Biome::Meadow, Biome::Cavern, Biome::Peaks}) preload(load, biome);
}

void preloadLevel(Loader& load, std::size_t level) {
    load.tileMap(mapPath(campaign[level]), mapPath(campaign[level]));
    // The map names it too, but a round trip later.
    constexpr std::string_view things = "platformer/levels/things.png";
    load.image(things, things);
    Scenery::preload(load, biomeOf(level));
}

Scenery::Scenery(const Assets& assets, Biome biome)
    : biome_(biome), roof_(biome == Biome::Cavern ? assets.frame(roofKey) : Frame()),
      cloud_(assets.frame(atlas, "cloud")), glow_(assets.frame(atlas, "glow")) {
    for (std::size_t index = 0; index < depths.size(); ++index)
        layers_[index] = assets.frame(keyOf(biome, depths[index]));
}

void Scenery::paint(const Painter& painter, const Rect& area, const Shot& shot) const {
    const Palette& palette = palettes[static_cast<std::size_t>(biome_)];
    const float ground = area.y + area.height * shot.horizon;
    paintSky(painter, area, shot, ground);
    const auto bottomOf = [&](std::size_t index) {
        return ground + (depths[index].sunk + shot.travel.y * depths[index].parallax * 0.6F) * shot.scale;
    };
    for (std::size_t index = 0; index < depths.size(); ++index) {
        const float bottom = bottomOf(index);
        const float hidden = index + 1 < depths.size() ? bottomOf(index + 1) : area.bottom();
        repeatAcross(painter, area, layers_[index], shot.travel.x * depths[index].parallax * shot.scale,
                     bottom - layers_[index].size().y * shot.scale, shot.scale);
        fillWithin(painter, area, bottom - 2 * shot.scale, hidden, {.fill = palette.below[index]});
    }
}

void Scenery::paintSky(const Painter& painter, const Rect& area, const Shot& shot, float ground) const {
    const Palette& palette = palettes[static_cast<std::size_t>(biome_)];
    const float haze = std::clamp(ground - 50 * shot.scale, area.y + 1, area.bottom());
    fillWithin(painter, area, area.y, haze, {.fill = palette.zenith, .fillBottom = palette.haze});
    fillWithin(painter, area, haze - 1, ground + shot.travel.y * shot.scale * 0.05F, {.fill = palette.haze});

    const bool cavern = biome_ == Biome::Cavern;
    const Vec2 sun{area.x + area.width * 0.74F,
                   ground - (biome_ == Biome::Meadow ? 215.0F : 150.0F) * shot.scale};
    paintWithin(painter, area, glow_, Rect::around(sun, Vec2{300, 300} * shot.scale),
                palette.sun.withAlpha(cavern ? 0.3F : 0.8F));
    if (!cavern && sun.y - 26 * shot.scale > area.y)
        painter.circle({sun, 26 * shot.scale}, {.fill = palette.sun});
    if (cavern)
        repeatAcross(painter, area, roof_, shot.travel.x * 0.15F * shot.scale, area.y - shot.scale,
                     shot.scale);

    // The same seed in every frame puts each cloud and speck of light back in its place.
    Random random(7);
    const int count = cavern ? 28 : 7;
    for (int index = 0; index < count; ++index) {
        const Vec2 place{(static_cast<float>(index) + random.real(0, 0.5F)) / static_cast<float>(count),
                         random.real()};
        const float near = random.real(0.45F, 1);
        const Vec2 size = (cavern ? Vec2{16, 16} : cloud_.size()) * near * shot.scale;
        const float period = std::max(area.width + size.x, 1100 * shot.scale);
        const float drift = (shot.travel.x * 0.07F + shot.seconds * 4) * near * shot.scale;
        const float height = std::max(ground - area.y - 120 * shot.scale, 0.0F);
        const Vec2 corner{area.x - size.x + wrapped(place.x * period - drift, period),
                          area.y + place.y * height};
        const float twinkle = 0.6F + 0.4F * sin(radians(shot.seconds * near * 2 + place.x * 40));
        paintWithin(painter, area, cavern ? glow_ : cloud_, Rect::at(corner, size),
                    cavern ? palette.sun.withAlpha(twinkle)
                           : lerp(lerp(palette.zenith, palette.haze, place.y), palette.clouds, near * 0.9F));
    }
}

void Ground::paint(const Painter& painter, const Rect& area, Vec2 corner, float side) const {
    constexpr float tile = 32;
    constexpr std::array<Vec2, 4> cells{{{6, 1}, {7, 1}, {6, 3}, {6, 2}}};
    const Vec2i first{toCell((area.position() - corner) / side).x, 0};
    const Vec2i last = toCell((area.position() + area.size() - corner) / side);
    for (Vec2i cell = first; cell.y <= last.y;
         cell = cell.x < last.x ? cell + Vec2i{1, 0} : Vec2i{first.x, cell.y + 1}) {
        const std::uint64_t chance = Hasher().add(cell).value() % 9;
        const Vec2 source = cells[cell.y == 0 ? 0 : (chance < 2 ? 2 + chance : 1)];
        const Rect place = Rect::at(corner + toVec2(cell) * side, {side, side});
        // A hair larger than its place, so that no colour seeps in from the tiles beside it in the sheet.
        const Rect spread = place.grown(side / 40);
        paintWithin(painter, intersection(area, place), sheet_,
                    Rect::at(spread.position() - source * spread.width, sheet_.size() * spread.width / tile));
    }
}

} // namespace platformer
