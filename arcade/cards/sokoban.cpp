// The keeper pushes the last crate home.

#include "cards/cards.hpp"

#include <cmath>

namespace arcade::cards {

using namespace skiff;

namespace {

constexpr float tile = 41;
constexpr float pushLoop = 4.6F;

Vec2 centerOf(float column, float row) {
    return {(column - 1.5F) * tile, (row - 1) * tile + 2};
}

void paintRoom(const Canvas& canvas) {
    const Rect floor = Rect::around({0, 2}, {4 * tile, 3 * tile});
    const Rect walls{floor.x - 9, floor.y - 15, floor.width + 18, floor.height + 22};
    canvas.box(walls.moved({0, 7}),
               {.fill = rgb(0x9a4d00).withAlpha(0.4F), .cornerRadius = 14, .softness = 12});
    canvas.box(walls.moved({0, 5}), {.fill = rgb(0x4a5388), .cornerRadius = 13});
    canvas.box(walls, {.fill = rgb(0x8f99cc), .fillBottom = rgb(0x7681b8), .cornerRadius = 13});
    canvas.box({floor.x, floor.y - 6, floor.width, 20}, {.fill = rgb(0x4a5388), .cornerRadius = 5});
    canvas.box(floor, {.fill = rgb(0xe3cfae), .cornerRadius = 5});
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 4; ++x) {
            const Vec2 center = centerOf(static_cast<float>(x), static_cast<float>(y));
            canvas.box(Rect::around(center, {tile - 1.5F, tile - 1.5F}),
                       {.fill = (x + y) % 2 == 0 ? rgb(0xfff6e4) : rgb(0xf8ebd2), .cornerRadius = 4});
        }
    }
}

} // namespace

void sokoban(const Painter& painter, const Assets& assets, const Rect& area, float seconds) {
    const Canvas canvas(painter, assets, area, rgb(0xffd27f), rgb(0xf59e2b));
    const float time = looped(seconds, pushLoop);
    const float alpha = ramp(time, 0, 0.3F) - ramp(time, pushLoop - 0.3F, 0.3F);
    const Ease ease(Ease::SineInOut);
    const float steps = ease(ramp(time, 0.6F, 0.7F)) + ease(ramp(time, 1.4F, 0.7F));
    const bool home = steps == 2;
    const Vec2 square{tile, tile};

    paintRoom(canvas);
    canvas.image("goal", centerOf(3, 1), square);
    canvas.image("crate-home", centerOf(3, 0), square);
    canvas.image("crate-home", centerOf(0, 2), square);
    const float ripple = ramp(time, 2.1F, 0.5F);
    const float bump = 1 + 0.16F * wave(ramp(time, 2.1F, 0.3F), 2);
    canvas.image(home ? "crate-home" : "crate", centerOf(1 + steps, 1), square * bump, alpha);
    if (home && ripple < 1) {
        canvas.disc(
            centerOf(3, 1), 20 + 14 * ripple,
            {.fill = colors::transparent, .stroke = rgb(0x2fd3a0).withAlpha(1 - ripple), .strokeWidth = 3});
    }

    const bool cheers = time > 2.3F;
    const float hop = cheers ? 6 * std::abs(wave(time - 2.3F, 0.9F)) : 0;
    const char* pushing =
        steps > 0 && !home && looped(time, 0.35F) < 0.175F ? "keeper-push-1" : "keeper-push-0";
    canvas.image(cheers ? "keeper-cheer" : pushing, centerOf(steps, 1) + Vec2{0, -11 - hop}, {62, 65}, alpha);
}

} // namespace arcade::cards
