// The texts of widgets, and the title that each has.

#include <skiff/ui/ui_text.hpp>

#include "core/letters.hpp"
#include "ui/state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

using detail::WidgetRecord;

constexpr float titleIconGap = 8;

Vec2 iconSizeOf(const UiElement& element) {
    const Vec2 own = element.style().icon.size();
    if (own.y <= 0) return {};
    const WidgetSkin& skin = element.theme().skin;
    const float height = element.iconHeight();
    const bool pixelArt = !skin.smooth && (skin.font || skin.button.normal);
    return own * ((pixelArt ? detail::nearestMultiple(height, own.y) : height) / own.y);
}

float roomForIcon(Vec2 icon) {
    return icon.x > 0 ? icon.x + titleIconGap : 0;
}

/// The size, up to `size`, at which no word of `text` need break. `node` is left with another text and style.
float sizeForWholeWords(Text node, std::string_view text, float size, float width) {
    // What would have to be smaller is an address, or a script that has no spaces, and is better broken.
    constexpr float leastShare = 0.65F;
    TextStyle style = node.style();
    style.size = size;
    style.wrapWidth = 0;
    node.setStyle(style);
    float widest = 0;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \n"));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        // No letter is much wider than the size, and those from U+0E00 on may break anywhere.
        const bool spaced = std::ranges::none_of(word, [](char byte) { return (byte & 0xe0) == 0xe0; });
        if (!spaced || static_cast<float>(word.size()) * size <= width) continue;
        node.setText(word);
        if (node.size().x * leastShare <= width) widest = std::max(widest, node.size().x);
    }
    return widest <= width ? size : std::floor(size * width / widest * 2 - 0.5F) / 2;
}

} // namespace

bool UiText::rightToLeft() const {
    return detail::startsRightToLeft(text_);
}

void UiText::setText(std::string_view text) {
    if (text_ == text) return;
    text_ = text;
    measuredVersion_ = -1;
    if (WidgetRecord::attached(owner_)) WidgetRecord::of(owner_).ui.layoutStale = true;
}

Vec2 UiText::measure(const UiTextStyle& style, float width) {
    const WidgetRecord& widget = WidgetRecord::of(owner_);
    const Theme& theme = owner_.theme();
    if (inSkinFont_ != static_cast<bool>(theme.skin.font)) node_.destroy();
    if (!node_.alive()) {
        const Group parent = this != &widget.title && widget.content.alive() ? widget.content : widget.node;
        inSkinFont_ = static_cast<bool>(theme.skin.font);
        node_ =
            inSkinFont_ ? widget.ui.skinText.makeNode(parent) : owner_.stage().add.to(parent).text({}, {});
        measuredVersion_ = -1;
    }
    TextStyle nodeStyle = node_.style();
    if (measuredVersion_ != widget.textVersion || measuredStyle_.size != style.size ||
        measuredStyle_.bold != style.bold) {
        measuredVersion_ = widget.textVersion;
        measuredStyle_ = style;
        nodeStyle.size = style.size;
        nodeStyle.bold = style.bold;
        nodeStyle.font = theme.font;
        nodeStyle.lineHeight = 1.3F;
        nodeStyle.wrapWidth = 0;
        if (inSkinFont_) widget.ui.skinText.adapt(nodeStyle);
        node_.setStyle(nodeStyle);
        node_.setText(text_);
        lineSize_ = node_.size();
    }
    // Widths are rounded on their way through panels, which must not wrap a text that fitted.
    if (lineSize_.x <= width + 1) return lineSize_;
    fit(width);
    return node_.size();
}

void UiText::fit(float width) {
    TextStyle style = node_.style();
    const bool wraps = lineSize_.x > width + 1;
    style.wrapWidth = wraps ? std::max(1.0F, width) : 0;
    if (!inSkinFont_) {
        style.size =
            wraps ? sizeForWholeWords(node_, text_, measuredStyle_.size, width) : measuredStyle_.size;
        node_.setText(text_);
    }
    node_.setStyle(style);
}

void UiText::place(const Rect& fromStart, float align, Color color) {
    if (!node_.alive()) return;
    if (owner_.rightToLeft()) align = 1 - align;
    fit(fromStart.width);
    TextStyle style = node_.style();
    style.color = color;
    style.align = align == 0 ? Align::Left : (align == 1 ? Align::Right : Align::Center);
    node_.setStyle(style);
    const Vec2 origin{align, 0.5F};
    node_.setOrigin(origin);
    const Rect box = owner_.mirrored(fromStart);
    position_ = {box.x + box.width * align, box.center().y};
    if (inSkinFont_) position_ = detail::onWholeUnits(position_, node_.size() * origin);
    node_.teleport(position_);
}

float UiText::widthBefore(std::size_t bytes) const {
    node_.setText(text().substr(0, bytes));
    const float width = node_.size().x;
    node_.setText(text_);
    return width;
}

UiTextStyle UiElement::titleStyle() const {
    const WidgetStyle& own = style();
    return {.size = own.textSize > 0 ? own.textSize : theme().textSize,
            .bold = own.filled || own.look == Look::Primary || own.look == Look::Heading,
            .color = usable() ? theme().text : theme().muted.withAlpha(0.6F)};
}

float UiElement::iconHeight() const {
    return std::floor(titleStyle().size * 1.42F);
}

Vec2 UiElement::measureTitle(float width) {
    UiText& title = record().title;
    const Vec2 icon = iconSizeOf(*this);
    const float lead = roomForIcon(icon);
    const bool absent = !title.node_.alive() && (style().hideText || title.text().empty());
    const Vec2 text = absent ? Vec2{} : title.measure(titleStyle(), width - lead);
    return {text.x > 0 ? lead + text.x : icon.x, std::max(icon.y, text.y)};
}

void UiElement::placeTitle(const Rect& fromStart, float align) {
    WidgetRecord& self = record();
    const Vec2 icon = iconSizeOf(*this);
    const float lead = roomForIcon(icon);
    const float start = fromStart.x + (fromStart.width - measureTitle(fromStart.width).x) * align;
    Vec2 corner{std::floor(start + 0.5F), fromStart.center().y - icon.y / 2};
    if (theme().skin.button.normal) corner = detail::onWholeUnits(corner);
    self.iconArea = mirrored(Rect::at(corner, icon));
    self.title.place({fromStart.x + lead, fromStart.y, fromStart.width - lead, fromStart.height}, align,
                     titleStyle().color);
}

void UiElement::offsetTitle(Vec2 offset) {
    WidgetRecord& self = record();
    if (offset == Vec2{} && self.titleOffset == Vec2{}) return;
    self.titleOffset = offset;
    self.title.node_.setPosition(self.title.position_ + offset);
}

} // namespace skiff
