// Bubbles rise through shafts of light, and burst.

#include "cards/cards.hpp"

#include <array>

namespace arcade::cards {

using namespace skiff;

namespace {

struct Bubble {
    float x;
    float radius;
    float period;
    float phase;
};

constexpr std::array<Bubble, 9> rising{{{-6, 31, 6.2F, 0.6F},
                                        {56, 21, 4.6F, 0.9F},
                                        {-60, 18, 4.1F, 2.6F},
                                        {26, 12, 3.3F, 1.4F},
                                        {-36, 9, 2.9F, 2.5F},
                                        {76, 8, 3.1F, 1.3F},
                                        {-76, 11, 3.7F, 0.2F},
                                        {40, 6, 2.5F, 1.7F},
                                        {-18, 5, 2.2F, 0.9F}}};

void paintShafts(const Canvas& canvas, float seconds) {
    const Rect& bounds = canvas.bounds();
    for (const float x : {-58.0F, -8.0F, 46.0F}) {
        const float sway = 8 * wave(seconds + x, 7);
        const float end = bounds.y + bounds.height * 0.8F;
        std::array<Vec2, 2> top{{{x, bounds.y}, {x + 18, bounds.y}}};
        std::array<Vec2, 2> bottom{{{x + sway - 28, end}, {x + sway + 16, end}}};
        canvas.strip(top, bottom,
                     {.fill = colors::white.withAlpha(0.26F), .fillBottom = colors::white.withAlpha(0)});
    }
}

void paintWeed(const Canvas& canvas, float x, float height, Color color, float seconds) {
    std::array<Vec2, 8> stem;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        const float up = static_cast<float>(i) / 7;
        stem[i] = {x + 7 * up * wave(seconds + x - up * 2.4F, 3),
                   canvas.bounds().bottom() - 12 - height * up};
    }
    canvas.line(stem, color, 6);
}

/// A dune that rises from the bottom edge, clear of the corners.
void paintBed(const Canvas& canvas) {
    const Rect& bounds = canvas.bounds();
    const float half = bounds.width / 2;
    const float inset = canvas.corner();
    std::array<Vec2, 21> crest;
    std::array<Vec2, 21> foot;
    for (std::size_t i = 0; i < crest.size(); ++i) {
        const bool atEdge = i == 0 || i + 1 == crest.size();
        const float across = static_cast<float>(i) - 10;
        const float x = atEdge ? half * across / 10 : (half - inset) * across / 9;
        crest[i] = {x, bounds.bottom() - 22 - 4 * wave(x + 130, 150)};
        foot[i] = {x, bounds.bottom() - (atEdge ? inset : 0)};
    }
    canvas.strip(crest, foot, {.fill = rgb(0x2f83c9), .fillBottom = rgb(0x064a94)});
}

void paintBubble(const Canvas& canvas, const Bubble& bubble, float seconds) {
    const float time = looped(seconds + bubble.phase, bubble.period);
    const float life = bubble.period - 0.35F;
    const float way = canvas.bounds().bottom() - bubble.radius - 14;
    const Vec2 center{bubble.x + 4 * wave(seconds + bubble.phase, 2.3F),
                      lerp(way, -way, ramp(time, 0, life))};
    const float burst = Ease(Ease::QuadOut)(ramp(time, life, 0.35F));
    if (burst == 0) {
        const float wobble = 0.04F * wave(seconds + bubble.x, 0.9F);
        const float size = 2 * bubble.radius * Ease(Ease::BackOut)(ramp(time, 0, 0.6F));
        return canvas.image("bubble", center, Vec2{1 + wobble, 1 - wobble} * size);
    }
    for (int i = 0; i < 8; ++i) {
        const Vec2 drop =
            direction(degrees(45 * static_cast<float>(i) + bubble.x)) * (bubble.radius + 10 * burst);
        canvas.disc(center + drop, 1 + bubble.radius / 14, {.fill = colors::white.withAlpha(1 - burst)});
    }
}

} // namespace

void bubbles(const Painter& painter, const Assets& assets, const Rect& area, float seconds) {
    const Canvas canvas(painter, assets, area, rgb(0x2fcbee), rgb(0x064a94));
    paintShafts(canvas, seconds);
    paintWeed(canvas, -74, 52, rgb(0x1fb48f), seconds);
    paintWeed(canvas, -61, 34, rgb(0x2fd3a0), seconds);
    paintWeed(canvas, 62, 30, rgb(0xff7d8c), seconds);
    paintWeed(canvas, 74, 46, rgb(0x1fb48f), seconds);
    paintBed(canvas);
    for (const Bubble& bubble : rising) paintBubble(canvas, bubble, seconds);
}

} // namespace arcade::cards
