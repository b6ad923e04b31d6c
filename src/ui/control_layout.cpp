// The inside of each widget that is not a panel: its icon, its texts and its moving part.

#include "ui/state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

constexpr float iconGap = 8;
constexpr Vec2 switchSize{52, 32};
constexpr float knobRoom = 32;
constexpr float barHeight = 10;
constexpr float fieldInset = 12;

bool isButton(const UiItem& item) {
    return item.kind == UiKind::Button || item.kind == UiKind::Hold || item.kind == UiKind::Radio;
}

float textSizeOf(const UiItem& item) {
    const float usual = item.ui.theme().textSize;
    if (item.style.textSize > 0) return item.style.textSize;
    if (item.kind == UiKind::Radio) return usual - 2;
    if (item.kind != UiKind::Label) return usual;
    return item.style.look == Look::Heading ? usual * 1.4F : usual - (item.style.look == Look::Quiet ? 2 : 0);
}

/// Brings a text node up to date, and returns its size when it may be `width` wide.
Vec2 fit(UiItem& item, UiText& text, float width) {
    const bool isCaption = &text == &item.caption;
    const std::string& content = isCaption ? item.text : item.entry;
    if (!text.node.alive()) {
        if (isCaption && (item.style.hideText || content.empty())) return {};
        const bool scrolls = !isCaption && item.kind == UiKind::Field;
        text.node = item.ui.stage.add.to(scrolls ? item.content : item.node).text({}, {});
    }
    TextStyle style = text.node.style();
    if (text.natural.x < 0) {
        const Look look = item.style.look;
        const bool plate = item.style.filled && item.place == UiPlace::Inside;
        style.size = item.kind == UiKind::Binder && !isCaption ? textSizeOf(item) - 3 : textSizeOf(item);
        style.bold = isCaption ? isButton(item) || plate || look == Look::Primary || look == Look::Heading
                               : item.kind != UiKind::Field;
        style.font = item.ui.theme().font;
        style.lineHeight = 1.3F;
        style.wrapWidth = 0;
        text.node.setStyle(style);
        text.node.setText(content);
        text.natural = text.node.size();
    }
    // Widths are rounded on their way through panels, which must not wrap a text that fitted.
    if (text.natural.x <= width + 1) return text.natural;
    style.wrapWidth = std::max(1.0F, width);
    text.node.setStyle(style);
    return text.node.size();
}

/// Puts a text in `area`, which is given from the start side, at `along` (0, 0.5 or 1) of its width.
void put(UiItem& item, UiText& text, const Rect& area, float along) {
    if (!text.node.alive()) return;
    if (item.rightToLeft) along = 1 - along;
    TextStyle style = text.node.style();
    style.color = inkOf(item);
    style.align = along == 0 ? Align::Left : (along == 1 ? Align::Right : Align::Center);
    style.wrapWidth = text.natural.x <= area.width + 1 ? 0 : std::max(1.0F, area.width);
    text.node.setStyle(style);
    text.node.setOrigin({along, 0.5F});
    const Rect box = item.mirrored(area);
    text.position = {box.x + box.width * along, box.center().y};
    text.node.teleport(text.position);
}

Vec2 iconSizeOf(const UiItem& item) {
    const Frame icon = item.style.icon;
    if (icon.size().y <= 0) return {};
    float height = std::floor(textSizeOf(item) * (item.kind == UiKind::Label ? 1.25F : 1.42F));
    if (item.style.hideText && isButton(item)) {
        height = std::max(height, std::min(item.style.size.x, item.style.size.y) / 2);
    }
    return icon.size() * (height / icon.size().y);
}

/// The size of the icon and the caption side by side.
Vec2 fitTitle(UiItem& item, float width) {
    const Vec2 icon = iconSizeOf(item);
    const float lead = icon.x > 0 ? icon.x + iconGap : 0;
    const Vec2 caption = fit(item, item.caption, width - lead);
    return {caption.x > 0 ? lead + caption.x : icon.x, std::max(icon.y, caption.y)};
}

void putTitle(UiItem& item, const Rect& area, float along) {
    const Vec2 icon = iconSizeOf(item);
    const float lead = icon.x > 0 ? icon.x + iconGap : 0;
    const float start = area.x + (area.width - fitTitle(item, area.width).x) * along;
    item.iconArea = item.mirrored(Rect::at({std::floor(start + 0.5F), area.center().y - icon.y / 2}, icon));
    put(item, item.caption, {area.x + lead, area.y, area.width - lead, area.height}, along);
}

/// The margin around the title of a label or button.
Vec2 marginOf(const UiItem& item) {
    if (item.kind == UiKind::Radio) return {10, 6};
    if (isButton(item)) return {item.style.hideText ? 0.0F : 16.0F, 8};
    if (item.place == UiPlace::Tooltip) return {10, 6};
    if (item.place == UiPlace::Toast) return {16, 12};
    return item.style.filled ? Vec2{12, 8} : Vec2{};
}

/// The size of what a toggle, binder or slider shows at the end of its title's line.
Vec2 fitEnd(UiItem& item, float width) {
    switch (item.kind) {
    case UiKind::Toggle: return switchSize;
    case UiKind::Binder: return fit(item, item.reading, width * 0.55F - 24) + Vec2{24, 16};
    case UiKind::Slider: return item.style.hideText ? Vec2{} : fit(item, item.reading, width);
    default: return {};
    }
}

/// The height of what a slider, progress bar or field shows under its title.
float partHeight(const UiItem& item) {
    if (item.kind == UiKind::Field) return item.ui.theme().targetSize;
    return item.kind == UiKind::Slider ? knobRoom : (item.kind == UiKind::Progress ? barHeight : 0);
}

float alongOf(const UiItem& item) {
    switch (isButton(item) || item.style.filled ? Align::Center : item.style.align) {
    case Align::Center: return item.place == UiPlace::Toast ? 0 : 0.5F;
    case Align::End: return 1;
    case Align::Left: return item.rightToLeft ? 1 : 0;
    case Align::Right: return item.rightToLeft ? 0 : 1;
    default: return 0;
    }
}

/// Scrolls a field's text so that the caret is in view, and finds where that is.
void placeEntry(UiItem& field) {
    UiState& ui = field.ui;
    const Rect inside{fieldInset, field.part.y, field.size.x - 2 * fieldInset, field.part.height};
    if (field.secret) return;
    const float width = fit(field, field.reading, 1e6F).x;
    float caret = 0;
    if (ui.editing == &field) {
        field.reading.node.setText(std::string_view(field.entry).substr(0, ui.caret));
        caret = field.reading.node.size().x;
        field.reading.node.setText(field.entry);
    }
    std::string_view rest = field.entry;
    const char32_t first = popCodePoint(rest);
    const bool backward = first >= 0x590 && first < 0x900;
    const float start = inside.x - std::max(0.0F, caret - inside.width);
    // The text starts on its own script's side, unless it is short enough to sit on the language's.
    const float x =
        backward == field.rightToLeft ? start : std::min(inside.x, inside.right() - width) + inside.x - start;
    put(field, field.reading, {x, inside.y, width, inside.height}, 0);
    field.content.parent().setClip(inside.grown(2));
    const Rect box = field.mirrored({x, 0, width, 0});
    if (ui.editing == &field) ui.caretX = backward ? box.right() - caret : box.x + caret;
}

} // namespace

Vec2 measureControl(UiItem& item, float width) {
    const float target = item.ui.theme().targetSize;
    if (item.kind == UiKind::Spacer || item.kind == UiKind::Picture) return {};
    if (item.kind == UiKind::List) {
        const int columns = listColumns(item, width);
        const int rows = (item.list.count + columns - 1) / columns;
        return {std::max(item.list.cellSize.x, 160.0F),
                std::max(0.0F, static_cast<float>(rows) * (item.list.cellSize.y + listGap) - listGap)};
    }
    if (item.kind == UiKind::Label || isButton(item)) {
        const Vec2 margin = marginOf(item) * 2;
        const Vec2 size = fitTitle(item, width - margin.x) + margin;
        if (isButton(item)) return {std::max(size.x, target), std::max(size.y, target)};
        if (!item.style.filled || item.place != UiPlace::Inside) return size;
        item.widest = std::max(item.widest, std::ceil(size.x / 8) * 8);
        return {item.widest, size.y};
    }

    const Vec2 end = fitEnd(item, width);
    const Vec2 title = fitTitle(item, width - end.x - iconGap);
    const float line = std::max(title.y, end.y);
    const float under = partHeight(item);
    if (under == 0) return {title.x + iconGap + end.x, std::max(target, line + 8)};
    const float height = (line > 0 ? line + 4 : 0) + under;
    return {std::max(title.x + iconGap + end.x, item.kind == UiKind::Field ? 80.0F : 120.0F),
            item.kind == UiKind::Slider ? std::max(target, height) : height};
}

void placeControl(UiItem& item) {
    const Vec2 size = item.size;
    if (item.kind == UiKind::Spacer || item.kind == UiKind::Picture) return;
    if (item.kind == UiKind::Label || isButton(item)) {
        const float margin = marginOf(item).x;
        const float lip = item.kind == UiKind::Button && item.style.look != Look::Quiet ? uiLip : 0;
        putTitle(item, {margin, 0, size.x - 2 * margin, size.y - lip}, alongOf(item));
        return;
    }

    const Vec2 end = fitEnd(item, size.x);
    const float under = partHeight(item);
    const float line = under > 0 ? std::max(0.0F, size.y - under - 4) : size.y;
    const Rect endArea{size.x - end.x, (line - end.y) / 2, end.x, end.y};
    putTitle(item, {0, 0, size.x - end.x - iconGap, line}, 0);
    item.part = under > 0 ? Rect{0, size.y - under, size.x, under} : item.mirrored(endArea);
    if (item.kind == UiKind::Slider && item.style.hideText) item.part.y /= 2;
    if (item.kind == UiKind::Field) {
        placeEntry(item);
    } else {
        put(item, item.reading, item.kind == UiKind::Binder ? endArea.grown(-11) : endArea, 0.5F);
    }
}

} // namespace skiff::detail
