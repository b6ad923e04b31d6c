#include "bubbles/scenes/reef.hpp"

#include "bubbles/scenes/art.hpp"

#include <algorithm>
#include <cmath>

namespace bubbles {

using namespace skiff;

namespace {

struct Ridge {
    /// Its level in the field, how far it climbs beside the field, and how much it rolls.
    float level;
    float climb;
    float roll;
    Color top;
    Color bottom;
};

constexpr std::array<Ridge, 4> ridges{{{392, 270, 17, rgb(0x0a5590), rgb(0x04407a)},
                                       {432, 200, 11, rgb(0x043a73), rgb(0x022a58)},
                                       {},
                                       {468, 14, 3.5F, rgb(0xecd6a2), rgb(0x7fa3ad)}}};

constexpr std::array corals{"reef/branches", "reef/tubes", "reef/fan", "reef/branches", "reef/dome"};

/// How far `x` is outside the field.
float beyond(float x) {
    return std::max(0.0F, std::abs(x - field.width / 2) - field.width / 2);
}

/// The same numbers for the same spot, so that nothing jumps when the window is resized.
Random spotRandom(int layer, int column) {
    return Random(Hasher().add(layer, column).value());
}

} // namespace

Reef::Reef(const Assets& assets, Layer layer, const Rect& view) : assets_(&assets), layer_(layer) {
    if (layer == Rocks) {
        pileRocks(-1, -view.x);
        pileRocks(1, view.right() - field.width);
        return;
    }
    const float step = std::max(12.0F, view.width / 100);
    const float floor = layer == Sand ? std::max(view.bottom(), field.height + 100) : field.height;
    for (float x = view.x; x < view.right() + step; x += step) {
        crest_.push_back({x, heightAt(x)});
        foot_.push_back({x, floor});
    }
    if (layer == Sand) {
        strewSand(view);
    } else {
        plantSilhouettes(view);
    }
}

float Reef::heightAt(float x) const {
    const Ridge& ridge = ridges[layer_];
    const auto shift = static_cast<float>(layer_) * 2.1F;
    const float rolling = sin(radians(x / 47 + shift)) + 0.45F * sin(radians(x / 19 + 3 * shift));
    const float climbed = Ease(Ease::SineInOut)((std::abs(x - field.width / 2) - 110) / (300 + 40 * shift));
    return ridge.level - ridge.climb * climbed + ridge.roll * rolling;
}

void Reef::place(std::string_view name, Vec2 foot, float scale, Color tint, float sway) {
    const Frame frame = assets_->frame(atlas, name);
    props_.push_back({frame, foot, frame.size() * Vec2{scale, std::abs(scale)}, tint, sway});
}

void Reef::plantSilhouettes(const Rect& view) {
    constexpr float spacing = 34;
    for (int column = toCell(view.position() / spacing).x - 1;
         column <= toCell({view.right() / spacing, 0}).x; ++column) {
        Random random = spotRandom(layer_, column);
        const float x = (static_cast<float>(column) + random.real()) * spacing;
        const bool weed = random.chance(0.6F);
        const float scale = random.real(0.35F, 0.62F) * (beyond(x) > 0 ? 1.15F : 0.85F);
        const Color tint = lerp(ridges[layer_].top, ridges[layer_].bottom, beyond(x) > 60 ? 0.1F : 0.25F);
        if (random.chance(0.2F)) continue;
        place(weed ? "reef/far-kelp" : "reef/far-coral", {x, heightAt(x) + 7},
              column % 2 == 0 ? scale : -scale, tint, weed ? 5 : 0);
    }
}

/// Terraces of boulders, from the highest and farthest to the lowest, each with its garden.
void Reef::pileRocks(float side, float reach) {
    const float edge = side < 0 ? 0 : field.width;
    for (int terrace = 3; terrace >= 0; --terrace) {
        const auto height = static_cast<float>(terrace);
        const Color shade = lerp(colors::white, rgb(0x5aa2dc), height / 3.4F);
        for (int column = 0;; ++column) {
            Random random = spotRandom(side < 0 ? 10 + terrace : 20 + terrace, column);
            const float out = 66 + 52 * height + 112 * static_cast<float>(column) + random.real(0, 12);
            if (out - 110 > reach) break;
            const float scale = random.real(0.86F, 1.08F);
            const Vec2 foot{edge + side * out, 508 - 66 * height + random.real(-6, 10)};
            const Vec2 top = foot - Vec2{0, 97 * scale};
            // Taking the corals in turn keeps two of a kind apart.
            const auto turn = static_cast<std::size_t>(2 * column + 3 * terrace + (side < 0 ? 0 : 1));
            if (turn % 3 == 2) place("reef/kelp", top + Vec2{side * 46, 22}, 0.7F, shade, 7);
            place(corals[turn % corals.size()], top - Vec2{side * 10, 0}, side * random.real(0.58F, 0.74F),
                  shade, 1.5F);
            place("reef/grass", top + Vec2{side * 24, 2}, 0.34F, shade, 2);
            place("reef/boulder", foot, random.chance(0.5F) ? scale : -scale, shade);
        }
    }
}

void Reef::strewSand(const Rect& view) {
    constexpr Color white = colors::white;
    place("reef/kelp", {6, 478}, 0.74F, white, 7);
    place("reef/kelp", {313, 480}, -0.6F, white, 6);
    place("reef/branches", {32, 480}, 0.56F, white, 1);
    place("reef/grass", {62, 479}, 0.42F, white, 3);
    place("reef/fan", {296, 476}, 0.56F, white, 2);
    place("reef/tubes", {262, 477}, 0.46F, white);
    place("reef/stone", {10, 488}, 0.62F, white);
    place("reef/stone", {313, 489}, -0.56F, white);
    place("reef/dome", {283, 479}, 0.4F, white);

    constexpr std::array litter{"reef/starfish", "reef/pebbles", "reef/scallop", "reef/ripples",
                                "reef/pebbles",  "reef/ripples", "reef/grass"};
    place("reef/chest", {226, 548}, 0.66F, white);
    place("reef/crab", {92, 524}, 0.6F, white);
    for (int row = 0; 470 + 36 * static_cast<float>(row) < view.bottom(); ++row) {
        for (int column = toCell(view.position() / 84).x - 1; 84 * static_cast<float>(column) < view.right();
             ++column) {
            Random random = spotRandom(30 + row, column);
            const Vec2 foot = toVec2({84 * column + 42 * (row % 2), 492 + 36 * row}) +
                              Vec2{random.real(-14, 14), random.real(-4, 6)};
            const bool taken = distance(foot, Vec2{226, 534}) < 50 || distance(foot, Vec2{92, 518}) < 34;
            if (!taken)
                place(random.pick(litter), foot, 0.44F + 0.03F * static_cast<float>(std::min(row, 6)), white);
        }
    }
    if (view.bottom() > 570) frameCorners(view);
}

/// On a tall screen, dark plants close to the eye stand in the bottom corners.
void Reef::frameCorners(const Rect& view) {
    constexpr Color dark = rgb(0x123a6b);
    for (const float side : {1.0F, -1.0F}) {
        const Vec2 corner{side > 0 ? view.x : view.right(), view.bottom()};
        place("reef/far-kelp", corner + Vec2{side * 22, side * 14 + 16}, 0.72F, dark, 6);
        place("reef/far-coral", corner + Vec2{side * 56, -8}, side * 0.62F, dark, 1);
        place("reef/stone", corner + Vec2{side * 26, 14}, side * 1.4F, rgb(0x6f8fbd));
    }
}

void Reef::paint(const Painter& painter, float seconds) const {
    painter.strip(crest_, foot_, {.fill = ridges[layer_].top, .fillBottom = ridges[layer_].bottom});
    if (layer_ == Sand) painter.line(crest_, rgb(0xfbeec9), 2.5F);
    for (const Prop& prop : props_) {
        // A tall plant is cut into slices that lean by different amounts, so that it bends.
        const int slices = prop.sway > 4 ? 6 : 1;
        const Vec2 slice = prop.frame.size() / toVec2({1, slices});
        const Vec2 half{prop.size.x / 2, 0};
        Vec2 lower = prop.foot;
        for (int i = 1; i <= slices; ++i) {
            const float up = static_cast<float>(i) / static_cast<float>(slices);
            const float lean = prop.sway * up * sin(radians(seconds * 1.1F + prop.foot.x / 40 - up * 2.6F));
            const Vec2 upper = prop.foot + Vec2{lean, -prop.size.y * up};
            painter.image(prop.frame, Rect::at({0, slice.y * static_cast<float>(slices - i)}, slice),
                          {upper - half, upper + half, lower + half, lower - half}, prop.tint);
            lower = upper;
        }
    }
}

} // namespace bubbles
