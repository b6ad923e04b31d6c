#pragma once

#include <skiff/ui/element.hpp>

#include <cmath>

namespace skiff::detail {

/// What toasts and tooltips share: a title on a light ground, over the other widgets. Neither is in the
/// accessible mirror, which has their text already.
class BubbleElement : public UiElement {
public:
    BubbleElement(Vec2 margin, float align)
        : UiElement({.transient = true}), margin_(margin), align_(align) {}

    Vec2 measure(float width) override { return measureTitle(width - 2 * margin_.x) + margin_ * 2; }
    void arrange() override { placeTitle({margin_.x, 0, size().x - 2 * margin_.x, size().y}, align_); }
    float iconHeight() const override { return std::floor(titleStyle().size * 1.25F); }
    void describe(AccessInfo& info) const override { info.label.clear(); }

    UiTextStyle titleStyle() const override {
        UiTextStyle title = UiElement::titleStyle();
        title.color = theme().surface;
        return title;
    }

protected:
    Vec2 margin_;

private:
    float align_;
};

} // namespace skiff::detail
