#include "kit/sea.hpp"

#include <algorithm>
#include <array>

namespace kit {

using namespace skiff;

namespace {

/// The height of the water's surface above its level, for one of the layers.
float swell(float x, float seconds, float layer) {
    const float drift = seconds * (layer == 1 ? -14 : 18 + 5 * layer);
    return 7 * sin(degrees(x * (0.95F - 0.14F * layer) + drift + 110 * layer));
}

void paintLayer(const Painter& painter, Vec2 size, float level, float seconds, float layer, Color color) {
    constexpr std::size_t steps = 64;
    std::array<Vec2, steps + 1> surface;
    std::array<Vec2, steps + 1> bed;
    for (std::size_t i = 0; i <= steps; ++i) {
        const float x = (size.x + 4) * static_cast<float>(i) / steps - 2;
        surface[i] = {x, level - swell(x, seconds, layer)};
        bed[i] = {x, size.y + 2};
    }
    painter.strip(surface, bed, {.fill = color});
}

void paintBoat(const Painter& painter, Frame boat, float x, float level, float seconds) {
    const Angle tilt = angleOf({40, swell(x - 20, seconds, 2) - swell(x + 20, seconds, 2)});
    const Vec2 keel{x, level - swell(x, seconds, 2) + 7};
    const Vec2 across = rotated({boat.size().x / 2, 0}, tilt);
    const Vec2 up = rotated({0, -boat.size().y}, tilt);
    painter.image(boat, Rect::at({}, boat.size()),
                  {keel - across + up, keel + across + up, keel + across, keel - across});
}

void paintSea(const Screen& screen, const Painter& painter, Frame boat) {
    // A game whose title art brings a backdrop of its own gets no sea in it.
    if (screen.backdrop().count() > 2) return;
    const Vec2 size = screen.size();
    const float seconds = sceneryTime(screen, painter);
    const float depth = std::clamp((size.y - 420) * 0.28F, 16.0F, 120.0F);
    const Color base = screen.dark() ? night : mist;
    const Color water = lerp(indigo, aqua, screen.dark() ? 0.1F : 0.35F);
    for (int i = 0; i < 3; ++i) {
        const auto layer = static_cast<float>(i);
        const float level = size.y - depth * (1 - 0.33F * layer);
        if (i == 2 && boat && size.y >= (screen.landscape() ? 700 : 830)) {
            paintBoat(painter, boat, size.x * (0.5F + 0.36F * sin(degrees(seconds * 1.2F - 50))), level,
                      seconds);
        }
        paintLayer(painter, size, level, seconds, layer,
                   lerp(base, water, screen.dark() ? 0.13F + 0.07F * layer : 0.2F + 0.11F * layer));
    }
}

} // namespace

float sceneryTime(const Screen& screen, const Painter& painter) {
    if (screen.reducedMotion()) return 2.6F;
    return static_cast<float>(painter.time().count());
}

void addSea(Screen& screen, Frame boat) {
    screen.add.to(screen.backdrop()).drawing({}, [&screen, boat](const Painter& painter) {
        paintSea(screen, painter, boat);
    });
}

} // namespace kit
