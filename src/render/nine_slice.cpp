#include "render/nine_slice.hpp"

#include <algorithm>

namespace skiff::detail {

void drawNineSlice(const Painter& painter, Frame frame, const Rect& area, const SliceBorders& borders,
                   Color tint) {
    const Vec2 fit = area.size() / (borders.topLeft + borders.bottomRight);
    const Vec2 scale{std::min(borders.scale, fit.x), std::min(borders.scale, fit.y)};
    const Vec2 low = area.position();
    const Vec2 high = low + area.size();
    const std::array<Vec2, 4> from{{{}, borders.topLeft, frame.size() - borders.bottomRight, frame.size()}};
    const std::array<Vec2, 4> to{
        {low, low + borders.topLeft * scale, high - borders.bottomRight * scale, high}};
    for (std::size_t y = 0; y < 3; ++y) {
        for (std::size_t x = 0; x < 3; ++x) {
            const Rect part{from[x].x, from[y].y, from[x + 1].x - from[x].x, from[y + 1].y - from[y].y};
            const std::array<Vec2, 4> corners{{{to[x].x, to[y].y},
                                               {to[x + 1].x, to[y].y},
                                               {to[x + 1].x, to[y + 1].y},
                                               {to[x].x, to[y + 1].y}}};
            if (!part.empty()) painter.image(frame, part, corners, tint);
        }
    }
}

} // namespace skiff::detail
