// Rows and columns.

#include "ui/state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

using Members = std::span<UiItem* const>;

/// A growing member is squeezed no further than this; then its row wraps or its column scrolls.
constexpr float leastLength = 64;
/// Room around a scrolling area for the focus ring.
constexpr float ringRoom = 6;

Vec2 padding(const UiItem& panel) {
    return {panel.panel.padding, panel.panel.padding};
}

/// A card's lip is under its members.
Vec2 frameOf(const UiItem& panel) {
    return padding(panel) * 2 + Vec2{0, panel.isCard() ? uiLip : 0};
}

void placeMember(const UiItem& panel, UiItem& member, const Rect& area) {
    place(member, panel.mirrored(area.moved(padding(panel))));
}

/// The members that fit on one line of a row, each with its natural `length`.
Members takeLine(const UiItem& row, Members rest, float width, int columns) {
    const float gap = row.panel.gap;
    float used = -gap;
    int count = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        UiItem& member = *rest[i];
        if (!member.visible) continue;
        member.length =
            columns > 0 ? (width + gap) / static_cast<float>(columns) - gap : measure(member, width).x;
        const bool yields = member.style.grow && (member.kind == UiKind::Label || member.isPanel());
        used += gap + (yields ? std::min(member.length, leastLength) : member.length);
        if (count > 0 && (columns > 0 ? count == columns : used > width + 0.5F)) return rest.first(i);
        ++count;
    }
    return rest;
}

float totalLength(Members members, float gap) {
    float total = -gap;
    for (const UiItem* member : members) total += member->visible ? member->length + gap : 0;
    return std::max(0.0F, total);
}

/// Shares `spare` among the growing members, and returns what is left. Along a row they end up equally long
/// where each has room for that. A shortage is shared in proportion to what each can give.
float share(Members members, float spare, bool alongRow) {
    float count = 0;
    float total = 0;
    float longest = 0;
    float slack = 0;
    const auto slackOf = [alongRow](const UiItem& member) {
        const bool rigid = alongRow && member.kind != UiKind::Label && !member.isPanel();
        return rigid ? 0 : std::max(0.0F, member.length - leastLength);
    };
    for (const UiItem* member : members) {
        if (!member->visible || !member->style.grow) continue;
        count += 1;
        total += member->length;
        longest = std::max(longest, member->length);
        slack += slackOf(*member);
    }
    if (count == 0 || (spare < 0 && slack == 0)) return spare;

    const float taken = std::max(spare, -slack);
    const float equal = (total + spare) / count;
    for (UiItem* member : members) {
        if (!member->visible || !member->style.grow) continue;
        if (spare < 0) {
            member->length += taken * slackOf(*member) / slack;
        } else {
            member->length = alongRow && equal >= longest ? equal : member->length + spare / count;
        }
    }
    return spare - taken;
}

void placeLine(const UiItem& row, Members line, const Rect& area) {
    float x = area.x;
    for (UiItem* member : line) {
        if (!member->visible) continue;
        const bool stretches = row.panel.columns > 0 || member->kind == UiKind::Radio ||
                               (member->style.grow && member->style.size.y == 0 &&
                                (member->isPanel() || member->kind == UiKind::List));
        const float height =
            stretches ? area.height : std::min(area.height, measure(*member, member->length).y);
        placeMember(row, *member,
                    {x, area.y + (area.height - height) * row.panel.align.y, member->length, height});
        x += member->length + row.panel.gap;
    }
}

/// Options that need several lines make an even grid. Returns 0 if they fit on one.
int optionColumns(const UiItem& track, float width) {
    float total = 0;
    float widest = 1;
    for (UiItem* option : track.members) {
        const float wanted = measure(*option, width).x;
        total += wanted;
        widest = std::max(widest, wanted);
    }
    if (total <= width) return 0;
    const int count = static_cast<int>(track.members.size());
    const int most = std::max(1, std::min(count, static_cast<int>(width / widest)));
    const int lines = (count + most - 1) / most;
    return (count + lines - 1) / lines;
}

/// Returns the size that the members need. With a positive `room.y` it also places them.
Vec2 flowRow(UiItem& row, Vec2 room) {
    const float gap = row.panel.gap;
    const int columns = row.track ? optionColumns(row, room.x) : row.panel.columns;
    Vec2 needed{0, -gap};
    for (Members rest = row.members; !rest.empty();) {
        const Members line = takeLine(row, rest, room.x, columns);
        const bool only = line.size() == row.members.size();
        rest = rest.subspan(line.size());
        const float natural = totalLength(line, gap);
        const float left = share(line, room.x - natural, true);
        const float spare = columns > 0 ? 0 : left;

        float height = 0;
        for (UiItem* member : line) {
            if (member->visible) height = std::max(height, measure(*member, member->length).y);
        }
        if (room.y > 0) {
            if (only) height = room.y;
            placeLine(row, line, {std::max(0.0F, spare) * row.panel.align.x, needed.y + gap, room.x, height});
        }
        needed = {std::max(needed.x, std::min(natural, room.x)), needed.y + gap + height};
    }
    return {needed.x, std::max(0.0F, needed.y)};
}

float widthInColumn(const UiItem& member, float room) {
    const bool square = member.style.hideText && member.kind == UiKind::Button && member.style.size.x == 0;
    const float wanted = square ? member.ui.theme().targetSize : member.style.size.x;
    return wanted > 0 ? std::min(wanted, room) : room;
}

Vec2 flowColumn(UiItem& column, Vec2 room) {
    float widest = 0;
    for (UiItem* member : column.members) {
        if (!member->visible) continue;
        const Vec2 wanted = measure(*member, room.x);
        widest = std::max(widest, wanted.x);
        member->length = wanted.y;
    }
    const float gap = column.panel.gap;
    if (room.y <= 0) return {widest, totalLength(column.members, gap)};

    const float spare = share(column.members, room.y - totalLength(column.members, gap), false);
    float y = std::max(0.0F, spare) * column.panel.align.y;
    for (UiItem* member : column.members) {
        if (!member->visible) continue;
        const float width = widthInColumn(*member, room.x);
        placeMember(column, *member, {(room.x - width) * column.panel.align.x, y, width, member->length});
        y += member->length + gap;
    }
    return {widest, room.y - spare};
}

Vec2 flow(UiItem& panel, Vec2 room) {
    return panel.kind == UiKind::Row ? flowRow(panel, room) : flowColumn(panel, room);
}

void fitScrolling(UiItem& item, float contentHeight) {
    const bool scrolled = item.overflow > 0;
    item.overflow = contentHeight - item.size.y > 1 ? contentHeight - item.size.y : 0;
    if (item.overflow > 0) {
        listenForScrolling(item);
        item.content.parent().setClip(Rect::at({}, item.size).grown(item.panel.padding > 0 ? 0 : ringRoom));
    } else if (scrolled) {
        item.content.parent().setClip({});
    }
    scrollTo(item, item.scroll);
}

} // namespace

Vec2 measure(UiItem& item, float width) {
    const Vec2 fixed = item.style.size;
    if (fixed.x > 0 && !item.style.grow) width = std::min(width, fixed.x);
    const Vec2 frame = frameOf(item);
    Vec2 size = item.isPanel() ? flow(item, {std::max(1.0F, width - frame.x), 0}) + frame
                               : measureControl(item, width);
    if (fixed.x > 0) size.x = fixed.x;
    if (fixed.y > 0) size.y = fixed.y;
    return {std::min(std::ceil(size.x), width), std::ceil(size.y)};
}

void place(UiItem& item, const Rect& area) {
    const bool inherited =
        item.parent != nullptr ? item.parent->rightToLeft : item.ui.translations.rightToLeft();
    item.rightToLeft = inherited && item.panel.mirror;
    item.size = area.size();
    const Vec2 corner{std::floor(area.x + 0.5F), std::floor(area.y + 0.5F)};
    if (item.node.position() != corner) item.node.teleport(corner);
    item.node.setSize(item.size);

    if (item.isPanel()) {
        const Vec2 room = item.size - frameOf(item);
        const Vec2 contents = flow(item, {std::max(1.0F, room.x), std::max(1.0F, room.y)});
        fitScrolling(item, contents.y + frameOf(item).y);
    } else if (item.kind == UiKind::List) {
        const Vec2 contents = measureControl(item, area.width);
        fitScrolling(item, contents.y);
    } else {
        placeControl(item);
    }
}

} // namespace skiff::detail
