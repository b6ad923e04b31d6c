#pragma once

#include <skiff/ui/element.hpp>

#include <algorithm>

namespace skiff::detail {

/// What buttons, options and on-screen controls share: a bold title in the middle of a large enough target.
class PressableElement : public UiElement {
public:
    using UiElement::UiElement;

    Vec2 measure(float width) override {
        const Vec2 needed = measureTitle(width - 2 * margin().x) + margin() * 2;
        return {std::max(needed.x, theme().targetSize), std::max(needed.y, theme().targetSize)};
    }

    void arrange() override {
        placeTitle({margin().x, 0, size().x - 2 * margin().x, size().y - lip()}, 0.5F);
    }

    UiTextStyle titleStyle() const override {
        UiTextStyle title = UiElement::titleStyle();
        title.bold = true;
        if (usable()) title.color = titleColor();
        return title;
    }

    float iconHeight() const override {
        const float half = style().hideText ? std::min(style().size.x, style().size.y) / 2 : 0;
        return std::max(UiElement::iconHeight(), half);
    }

protected:
    virtual Color titleColor() const = 0;
    virtual Vec2 margin() const { return {style().hideText ? 0.0F : 16.0F, 8}; }
    /// The height under the face that the title is centred on.
    virtual float lip() const { return 0; }
};

} // namespace skiff::detail
