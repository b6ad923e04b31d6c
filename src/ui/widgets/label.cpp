#include "ui/widgets/label.hpp"

#include <algorithm>
#include <cmath>

namespace skiff {
namespace detail {

Vec2 LabelElement::measure(float width) {
    const Vec2 needed = measureTitle(width - 2 * margin().x) + margin() * 2;
    if (!style().filled) return needed;
    widest_ = std::max(widest_, std::ceil(needed.x / 8) * 8);
    return {widest_, needed.y};
}

float LabelElement::alignment() const {
    switch (style().filled ? Align::Center : style().align) {
    case Align::Center: return 0.5F;
    case Align::End: return 1;
    case Align::Left: return rightToLeft() ? 1 : 0;
    case Align::Right: return rightToLeft() ? 0 : 1;
    default: return 0;
    }
}

void LabelElement::arrange() {
    placeTitle({margin().x, 0, size().x - 2 * margin().x, size().y}, alignment());
}

void LabelElement::paint(const UiPainter& painter) const {
    if (style().filled) painter.well(area(), theme().cornerRadius);
}

UiTextStyle LabelElement::titleStyle() const {
    UiTextStyle title = UiElement::titleStyle();
    const Look look = style().look;
    if (style().textSize <= 0 && look == Look::Heading) title.size *= 1.4F;
    if (style().textSize <= 0 && look == Look::Quiet) title.size -= 2;
    if (usable()) title.color = style().color.value_or(look == Look::Quiet ? theme().muted : theme().text);
    return title;
}

float LabelElement::iconHeight() const {
    return std::floor(titleStyle().size * 1.25F);
}

void LabelElement::describe(AccessInfo& info) const {
    if (style().look == Look::Heading) info.role = AccessRole::Heading;
}

} // namespace detail

Widget Panel::label(std::string_view text, const WidgetStyle& style) const {
    return make<detail::LabelElement>(text, style);
}

} // namespace skiff
