#include "ui/widgets/column.hpp"

#include <algorithm>

namespace skiff {
namespace detail {
namespace {

float widthInColumn(const UiElement& member, float room) {
    const WidgetStyle& style = member.style();
    const bool square = member.traits().square && style.hideText && style.size.x == 0;
    const float wanted = square ? member.theme().targetSize : style.size.x;
    return wanted > 0 ? std::min(wanted, room) : room;
}

} // namespace

Vec2 ColumnElement::flow(std::span<Slot> slots, Vec2 room) {
    float widest = 0;
    for (auto& [member, length] : slots) {
        const Vec2 wanted = member->preferredSize(room.x);
        widest = std::max(widest, wanted.x);
        length = wanted.y;
    }
    const float natural = totalLength(slots);
    if (room.y <= 0) return {widest, natural};

    const float spare = share(slots, room.y - natural, false);
    float y = std::max(0.0F, spare) * panel_.align.y;
    for (const auto& [member, length] : slots) {
        const float width = widthInColumn(*member, room.x);
        placeMember(*member, {(room.x - width) * panel_.align.x, y, width, length});
        y += length + panel_.gap;
    }
    return {widest, room.y - spare};
}

} // namespace detail

Panel Panel::column(const PanelStyle& style) const {
    return {make<detail::ColumnElement>({}, detail::PanelElement::widgetStyle(style), style)};
}

Panel Ui::column(const PanelStyle& style) {
    return {make<detail::ColumnElement>({}, detail::PanelElement::widgetStyle(style), style)};
}

} // namespace skiff
