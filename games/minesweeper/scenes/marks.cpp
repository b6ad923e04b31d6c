#include "minesweeper/scenes/marks.hpp"

#include "kit/palette.hpp"

#include <skiff/core/ease.hpp>

#include <algorithm>

namespace mines {
namespace {

using namespace std::chrono_literals;
using skiff::colors::transparent;
using skiff::colors::white;

void outline(const Painter& painter, const Rect& box, Color color, float width) {
    painter.rectangle(box, {.fill = transparent, .stroke = color, .strokeWidth = width, .cornerRadius = 12});
}

void paintHint(const Painter& painter, const Hint& hint, const Minefield& game, const Viewport& viewport,
               const Art& art) {
    for (const Vec2i mine : hint.mines) {
        if (game.pictureAt(mine) == Picture::Closed) art.paintHiddenMine(painter, viewport.boxOf(mine));
        outline(painter, viewport.boxOf(mine).grown(-1), kit::coral, 4);
    }
    for (const Vec2i number : hint.numbers) {
        painter.circle({viewport.boxOf(number).center(), 24},
                       {.fill = kit::gold.withAlpha(0.16F), .stroke = kit::amber, .strokeWidth = 5});
    }
    const Rect box = viewport.boxOf(hint.cell).grown(3);
    painter.rectangle(
        box.grown(5),
        {.fill = (hint.mine ? kit::coral : kit::mint).withAlpha(0.8F), .cornerRadius = 18, .softness = 14});
    if (hint.reason == Reason::Guess) {
        art.paintCell(painter, Picture::Question, box);
    } else {
        art.paintVerdict(painter, hint.mine, box);
    }
    outline(painter, box, white, 3);
}

} // namespace

void paintMarks(const Painter& painter, const Marks& marks, const Minefield& game, const Viewport& viewport,
                const Art& art, const skiff::Theme& theme) {
    if (marks.hint) paintHint(painter, *marks.hint, game, viewport, art);
    if (marks.played) {
        outline(painter, viewport.boxOf(*marks.played).grown(2), theme.surface, 10);
        outline(painter, viewport.boxOf(*marks.played).grown(2), theme.text, 5);
    }
    if (marks.cursorShown) {
        outline(painter, viewport.boxOf(marks.cursor), kit::ink, 9);
        outline(painter, viewport.boxOf(marks.cursor), kit::gold, 5);
    }
}

void paintFinger(const Painter& painter, const Marks::Finger& finger, const Art& art, skiff::Duration now,
                 bool still) {
    constexpr float fingertip = 38;
    auto age = static_cast<float>((now - finger.since) / 350ms);
    if (finger.kind <= Marks::Finger::Flagging) age = std::min(age, 0.99F);
    if (finger.kind == Marks::Finger::None || age >= (finger.kind == Marks::Finger::Flagged ? 2.0F : 1.0F))
        return;
    const auto ring = [&](float radius, float alpha) {
        painter.circle({finger.position, radius},
                       {.fill = transparent, .stroke = kit::gold.withAlpha(alpha), .strokeWidth = 4});
    };
    const float spread = still ? 0.5F : age;
    if (finger.kind == Marks::Finger::Holding) return ring(fingertip + 26 * (1 - spread), age * 1.4F - 0.4F);
    ring(fingertip + 14 * spread, 0.7F * (1 - age));
    if (finger.kind == Marks::Finger::Tapped) return;
    const float lift = still ? 1 : skiff::Ease(skiff::Ease::BackOut)(age * 1.6F);
    art.paintFlag(painter, Rect::around(finger.position - Vec2{0, 72 * lift}, {52, 52}), (2 - age) * 2);
}

} // namespace mines
