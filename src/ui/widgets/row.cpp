#include "ui/widgets/row.hpp"

#include <algorithm>

namespace skiff {
namespace detail {

bool RowElement::stretches(const UiElement& member) const {
    return panel_.columns > 0 ||
           (member.traits().growsDown && member.style().grow && member.style().size.y == 0);
}

/// The members that fit on one line, each with its natural length.
std::span<RowElement::Slot> RowElement::takeLine(std::span<Slot> rest, float width, int columns) const {
    const float gap = panel_.gap;
    float used = -gap;
    for (std::size_t count = 0; count < rest.size(); ++count) {
        auto& [member, length] = rest[count];
        length =
            columns > 0 ? (width + gap) / static_cast<float>(columns) - gap : member->preferredSize(width).x;
        const bool yields = member->style().grow && member->traits().shrinks;
        used += gap + (yields ? std::min(length, leastLength) : length);
        const bool full = columns > 0 ? static_cast<int>(count) == columns : used > width + 0.5F;
        if (count > 0 && full) return rest.first(count);
    }
    return rest;
}

void RowElement::placeLine(std::span<const Slot> line, const Rect& area) const {
    float x = area.x;
    for (const auto& [member, length] : line) {
        const float height =
            stretches(*member) ? area.height : std::min(area.height, member->preferredSize(length).y);
        placeMember(*member, {x, area.y + (area.height - height) * panel_.align.y, length, height});
        x += length + panel_.gap;
    }
}

Vec2 RowElement::flow(std::span<Slot> slots, Vec2 room) {
    const float gap = panel_.gap;
    const int columns = columnsIn(room.x);
    Vec2 needed{0, -gap};
    for (std::span<Slot> rest = slots; !rest.empty();) {
        const std::span<Slot> line = takeLine(rest, room.x, columns);
        rest = rest.subspan(line.size());
        const float natural = totalLength(line);
        const float left = share(line, room.x - natural, true);
        const float spare = columns > 0 ? 0 : left;

        float height = 0;
        for (const auto& [member, length] : line) height = std::max(height, member->preferredSize(length).y);
        if (room.y > 0) {
            if (line.size() == slots.size()) height = room.y;
            placeLine(line, {std::max(0.0F, spare) * panel_.align.x, needed.y + gap, room.x, height});
        }
        needed = {std::max(needed.x, std::min(natural, room.x)), needed.y + gap + height};
    }
    return {needed.x, std::max(0.0F, needed.y)};
}

} // namespace detail

Panel Panel::row(const PanelStyle& style) const {
    return {make<detail::RowElement>({}, detail::PanelElement::widgetStyle(style), style)};
}

Panel Ui::row(const PanelStyle& style) {
    return {make<detail::RowElement>({}, detail::PanelElement::widgetStyle(style), style)};
}

} // namespace skiff
