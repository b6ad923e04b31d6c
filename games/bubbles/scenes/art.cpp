#include "bubbles/scenes/art.hpp"

namespace bubbles {

using namespace skiff;

float sceneryTime(const kit::Screen& screen, const Painter& painter) {
    if (screen.reducedMotion()) return 0;
    return static_cast<float>(painter.time().count());
}

void paintTurned(const Painter& painter, Frame frame, Vec2 center, Vec2 size, Angle angle, Color tint) {
    const Vec2 along = direction(angle);
    const Vec2 right = along * (size.x / 2);
    const Vec2 down = Vec2{-along.y, along.x} * (size.y / 2);
    painter.image(
        frame, Rect::at({}, frame.size()),
        {center - right - down, center + right - down, center + right + down, center - right + down}, tint);
}

Color colorOf(Kind kind) {
    constexpr std::array tints{rgb(0xbdf3ff), rgb(0xb4ffe4), rgb(0xcfd8ff), rgb(0xffd75e),
                               rgb(0xffa24d), rgb(0x9fe8ff), rgb(0xff8fa6), rgb(0xc77dff)};
    return tints[static_cast<std::size_t>(kind)];
}

BubbleArt::BubbleArt(const Assets& assets)
    : films_{assets.frame(atlas, "bubble/small"), assets.frame(atlas, "bubble/medium"),
             assets.frame(atlas, "bubble/large")},
      cracked_(assets.frame(atlas, "bubble/cracked")), glow_(assets.frame(atlas, "glow")) {
    constexpr std::array names{"shell", "pearl", "bomb", "frost", "heart", "urchin"};
    for (std::size_t i = 0; i < names.size(); ++i)
        emblems_[static_cast<std::size_t>(Kind::Shell) + i] =
            assets.frame(atlas, concat("bubble/", names[i]));
}

void BubbleArt::paint(const Painter& painter, const Bubble& bubble, float seconds) const {
    const Vec2 center = bubble.position;
    const Vec2 size = Vec2{2, 2} * bubble.radius;
    const Frame emblem = bubble.cracked ? cracked_ : emblems_[static_cast<std::size_t>(bubble.kind)];
    const float beat = sin(radians(seconds * 5 + bubble.speed * 40));
    const Color color = colorOf(bubble.kind);
    if (!mustPop(bubble.kind))
        painter.image(glow_, Rect::around(center, size * 2.1F), color.withAlpha(0.5F + 0.12F * beat));

    if (bubble.kind == Kind::Urchin)
        return paintTurned(painter, emblem, center, size * 1.25F, degrees(9 * beat));
    if (bubble.kind == Kind::Shell) {
        paintTurned(painter, emblem, center, size);
        return paintFilm(painter, center, size, color);
    }
    if (bubble.kind == Kind::Giant) paintBrood(painter, bubble, seconds);

    const float quiver = 0.035F * beat;
    paintFilm(painter, center, size * Vec2{1 + quiver, 1 - quiver},
              lerp(colors::white, color, bubble.kind == Kind::Plain ? 0 : 0.6F));
    if (emblem) paintTurned(painter, emblem, center, size * (0.66F + 0.02F * beat), degrees(7 * beat));
}

void BubbleArt::paintFilm(const Painter& painter, Vec2 center, Vec2 size, Color tint) const {
    painter.image(films_[size.x < 24 ? 0 : (size.x < 46 ? 1 : 2)], Rect::around(center, size), tint);
}

void BubbleArt::paintBrood(const Painter& painter, const Bubble& giant, float seconds) const {
    for (const Angle angle : {-30_deg, 90_deg, 210_deg}) {
        const Vec2 offset = direction(angle + radians(seconds * 0.8F)) * (giant.radius * 0.42F);
        paintFilm(painter, giant.position + offset, Vec2{0.68F, 0.68F} * giant.radius, colors::white);
    }
}

} // namespace bubbles
