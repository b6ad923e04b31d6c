// The hero runs on the spot while the land slides by, and jumps for coins over a beetle.

#include "cards/cards.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcade::cards {

using namespace skiff;

namespace {

constexpr float runLoop = 2.6F;
constexpr float speed = 105;
constexpr float heroX = -30;
/// When, in the loop, the hero is at the top of the jump.
constexpr float peak = 1.6F;

float jumpHeight(float time) {
    const float away = (time - peak) / 0.48F;
    return std::max(0.0F, 52 * (1 - away * away));
}

/// Things fade at the sides, since a card does not clip.
float edgeFade(const Canvas& canvas, float x, float halfWidth) {
    return ramp(std::min(canvas.bounds().right(), 130.0F) - std::abs(x), halfWidth, 16);
}

void paintHills(const Canvas& canvas, float ground, float shift, float height, float length, Color color) {
    constexpr std::size_t steps = 24;
    const Rect& bounds = canvas.bounds();
    std::array<Vec2, steps + 1> crest;
    std::array<Vec2, steps + 1> foot;
    for (std::size_t i = 0; i <= steps; ++i) {
        const float x = bounds.x + bounds.width * static_cast<float>(i) / steps;
        crest[i] = {x, ground - height * (1 + 0.32F * wave(x + shift, length))};
        foot[i] = {x, ground + 2};
    }
    canvas.strip(crest, foot, {.fill = color});
}

void paintGround(const Canvas& canvas, float ground, float seconds) {
    const Rect& bounds = canvas.bounds();
    const Color soil = rgb(0x7a4a63);
    const float depth = bounds.bottom() - ground;
    canvas.box({bounds.x, ground, bounds.width, depth + 0.4F},
               {.fill = soil, .cornerRadius = canvas.corner() * 0.9F});
    canvas.box({bounds.x, ground, bounds.width, depth / 2}, {.fill = soil});
    canvas.box({bounds.x, ground, bounds.width, 11}, {.fill = rgb(0x1ea87d)});
    canvas.box({bounds.x, ground, bounds.width, 8}, {.fill = rgb(0x63e6b4), .fillBottom = rgb(0x2fd3a0)});
    for (int i = 0; i < 6; ++i) {
        const float x = 135 - looped(seconds * speed + static_cast<float>(i) * 45, 270);
        canvas.box(Rect::around({x, ground + (i % 2 == 0 ? 19.0F : 27.0F)}, {13, 5}),
                   {.fill = rgb(0x9a6480).withAlpha(edgeFade(canvas, x, 10)), .cornerRadius = 3});
    }
}

} // namespace

void platformer(const Painter& painter, const Assets& assets, const Rect& area, float seconds) {
    const Canvas canvas(painter, assets, area, rgb(0xf2547d), rgb(0xffe9c4));
    const float ground = std::min(canvas.bounds().bottom() - 36, 70.0F);
    canvas.disc({42, ground - 72}, 34, {.fill = rgb(0xfff3c9).withAlpha(0.5F), .softness = 22});
    canvas.disc({42, ground - 72}, 22, {.fill = rgb(0xfff8dc), .fillBottom = rgb(0xffe08a)});
    canvas.image("cloud", {-52 + 8 * wave(seconds, 9), canvas.bounds().y * 0.68F}, {66, 24}, 0.9F);
    paintHills(canvas, ground, seconds * 12, 44, 170, rgb(0xffc7b8));
    paintHills(canvas, ground, seconds * 34 + 60, 22, 130, rgb(0xfff0d8));
    paintGround(canvas, ground, seconds);

    const float time = looped(seconds, runLoop);
    const float beetleX = heroX + (peak - time) * speed;
    canvas.image("beetle", {beetleX, ground - 14 - std::abs(wave(seconds, 0.5F))}, {32, 30},
                 edgeFade(canvas, beetleX, 16));
    for (const float offset : {-0.24F, 0.0F, 0.24F}) {
        const float meets = peak + offset;
        const float taken = ramp(time, meets - 0.14F, 0.2F);
        const float x = heroX + (meets - time) * speed;
        const float turn = 0.35F + 0.65F * std::abs(wave(seconds + offset, 1.6F));
        canvas.image("coin", {x, ground - 34 - jumpHeight(meets) - 18 * taken}, {19 * turn, 19},
                     edgeFade(canvas, x, 9) * (1 - taken));
    }

    constexpr std::array run{"hero-run-0", "hero-run-1", "hero-run-2", "hero-run-3"};
    const float height = jumpHeight(time);
    const auto frame = static_cast<std::size_t>(looped(seconds, 0.4F) * 10) % run.size();
    canvas.image(height > 0 ? "hero-jump" : run[frame], {heroX, ground - 35 - height}, {72, 72});
}

} // namespace arcade::cards
