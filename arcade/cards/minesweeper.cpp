// A small board opens from one corner, its mines are flagged, and it closes again.

#include "cards/cards.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcade::cards {

using namespace skiff;

namespace {

constexpr std::array<std::string_view, 4> board{"  1*#", "  12#", "11 1*", "*1 11"};
constexpr Vec2 boardCenter{0, 10};
constexpr float pitch = 31;
constexpr float boardLoop = 6.5F;

void paintCell(const Canvas& canvas, Vec2i cell, float time) {
    const std::string_view face =
        board[static_cast<std::size_t>(cell.y)].substr(static_cast<std::size_t>(cell.x), 1);
    const Vec2 center = (toVec2(cell) - Vec2{2, 1.5F}) * pitch + boardCenter;
    const auto order = static_cast<float>(cell.x + cell.y);
    const float closing = ramp(time, 5.4F + order * 0.06F, 0.3F);
    const bool opens = face != "*" && face != "#";
    const float turn = opens ? ramp(time, 0.4F + order * 0.12F, 0.3F) - closing : 0;
    const float width = std::abs(1 - 2 * turn) * (pitch - 3);
    const Rect tile = Rect::around(center, {width, pitch - 3});

    if (turn > 0.5F) {
        canvas.box(tile, {.fill = rgb(0xf4f6ff), .cornerRadius = 6});
        const Color color = face == "1" ? rgb(0x3560ec) : rgb(0x11a173);
        if (face != " ") canvas.text(center, face, 20, color.withAlpha(ramp(turn, 0.8F, 0.2F)));
        return;
    }
    const float flagged =
        face == "*" ? std::max(0.0F, ramp(time, 1.5F + static_cast<float>(cell.y) * 0.22F, 0.3F) - closing)
                    : 0;
    canvas.box(tile, {.fill = lerp(rgb(0x4460db), rgb(0xd9960f), flagged), .cornerRadius = 6});
    canvas.box({tile.x, tile.y, tile.width, tile.height - 3},
               {.fill = lerp(rgb(0x8ba3ff), rgb(0xffdc80), flagged),
                .fillBottom = lerp(rgb(0x6584fb), rgb(0xffc53d), flagged),
                .cornerRadius = 6});
    const float size = 31 * Ease(Ease::BackOut)(flagged);
    canvas.image("flag", center - Vec2{0, 1}, {size, size});
}

} // namespace

void minesweeper(const Painter& painter, const Assets& assets, const Rect& area, float seconds) {
    const Canvas canvas(painter, assets, area, rgb(0x93a9ff), rgb(0x4f6df0));
    const Rect plate = Rect::around(boardCenter, {5 * pitch + 11, 4 * pitch + 11});
    const float time = looped(seconds, boardLoop);
    const float peek = Ease(Ease::BackOut)(ramp(time, 1.6F, 0.5F)) - ramp(time, 5.2F, 0.3F);
    const float headroom = std::min(plate.y - canvas.bounds().y, 48.0F);
    canvas.image("mascot", {42, plate.y + 30 - peek * (headroom - 5)}, {60, 60});
    canvas.box(plate.moved({0, 6}),
               {.fill = rgb(0x1b2a86).withAlpha(0.4F), .cornerRadius = 14, .softness = 12});
    canvas.box(plate, {.fill = rgb(0x2c3b9c), .fillBottom = rgb(0x232e7d), .cornerRadius = 13});
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 5; ++x) paintCell(canvas, {x, y}, time);
    }
}

} // namespace arcade::cards
