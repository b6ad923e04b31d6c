#include "app/notice.hpp"

#include "render/text_cache.hpp"

#include <skiff/render/painter.hpp>

#include <algorithm>

namespace skiff::detail {

void Notice::show(std::string text, double now) {
    text_ = std::move(text);
    shownAt_ = now;
}

void Notice::draw(const Brush& brush, Vec2 screen, double now) {
    constexpr double secondsShown = 12;
    constexpr float margin = 16;
    if (now - shownAt_ > secondsShown) return text_.clear();
    const float width = std::min(screen.x - 4 * margin, 440.0F);
    const TextStyle style{.size = 15, .align = Align::Center, .wrapWidth = width};
    const Vec2 size = Vec2{width, brush.context->text.measure(text_, style).y} + Vec2{2 * margin, 2 * margin};
    const Rect plate = Rect::around({screen.x / 2, screen.y - 2 * margin - size.y / 2}, size);
    brush.fill(plate.grown(2), rgb(0x5b7cfa));
    brush.fill(plate, rgb(0x12162b));
    Painter(brush).text(plate.center(), text_, style);
}

} // namespace skiff::detail
