#include "devtools/panel.hpp"

#include <skiff/render/painter.hpp>

#include <algorithm>

namespace skiff::detail {

void Panel::begin(const Brush& points) {
    points_ = &points;
    labels_.clear();
    spots_.clear();
}

void Panel::label(const Rect& area, std::string_view text, Color color, float side) {
    if (area.empty() || text.empty()) return;
    const Align align = side == 0 ? Align::Left : (side == 1 ? Align::Right : Align::Center);
    Painter(*points_).text(
        {area.x + area.width * side, area.center().y}, text,
        {.size = 12, .color = color, .align = align, .wrapWidth = area.width, .maxLines = 1}, {side, 0.5F});
    labels_.push_back({std::string(text), area});
}

void Panel::button(const Rect& area, std::string_view text, bool on, Function<void()> action) {
    points_->fill(area, on ? accent : raised);
    label(area, text, colors::white, 0.5F);
    onClick(area, std::move(action));
}

Panel::Rows Panel::list(const Rect& area, int count, float& scroll) const {
    constexpr float barWidth = 3;
    const int room = std::max(static_cast<int>(area.height / rowHeight), 0);
    scroll = std::clamp(scroll, 0.0F, static_cast<float>(std::max(count - room, 0)));
    if (count > room && room > 0) {
        const float height =
            std::max(area.height * static_cast<float>(room) / static_cast<float>(count), 12.0F);
        const float top = (area.height - height) * scroll / static_cast<float>(count - room);
        points_->fill({area.right() - barWidth, area.y + top, barWidth, height}, faint);
    }
    const auto first = static_cast<int>(scroll);
    return {first, std::min(first + room, count), {area.x, area.y, area.width - 2 * barWidth, rowHeight}};
}

void Panel::click(Vec2 point) const {
    const auto spot = std::find_if(spots_.rbegin(), spots_.rend(),
                                   [point](const Spot& each) { return each.area.contains(point); });
    if (spot != spots_.rend()) spot->action();
}

} // namespace skiff::detail
