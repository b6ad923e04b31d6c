#pragma once

#include <skiff/ui/element.hpp>

#include <algorithm>

namespace skiff::detail {

/// The layout of a line of a settings screen: a title, with a control at the end of its line, under it, or
/// both.
class SettingElement : public UiElement {
public:
    using UiElement::UiElement;

    Vec2 measure(float width) override {
        const Vec2 end = measureEnd(width);
        const Vec2 title = measureTitle(width - end.x - gap);
        const float line = std::max(title.y, end.y);
        const Vec2 below = leastBelow();
        if (below.y == 0) return {title.x + gap + end.x, std::max(theme().targetSize, line + 8)};
        return {std::max(title.x + gap + end.x, below.x), (line > 0 ? line + 4 : 0) + below.y};
    }

    void arrange() final {
        const auto [width, height] = size();
        const Vec2 end = measureEnd(width);
        const float below = leastBelow().y;
        const float line = below > 0 ? std::max(0.0F, height - below - 4) : height;
        placeTitle({0, 0, width - end.x - gap, line});
        arrangeControls({width - end.x, (line - end.y) / 2, end.x, end.y}, {0, height - below, width, below});
    }

protected:
    /// The size of what is at the end of the title's line, and the least size of what is under it.
    virtual Vec2 measureEnd(float /*width*/) { return {}; }
    virtual Vec2 leastBelow() const { return {}; }
    /// Both areas are from the start side.
    virtual void arrangeControls(const Rect& end, const Rect& below) = 0;

private:
    static constexpr float gap = 8;
};

} // namespace skiff::detail
