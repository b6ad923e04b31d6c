#pragma once

#include <skiff/ui/element.hpp>

namespace skiff::detail {

/// Text that wraps, with an optional icon or plate.
class LabelElement : public UiElement {
public:
    LabelElement() : UiElement({.shrinks = true}) {}

    Vec2 measure(float width) override;
    void arrange() override;
    void paint(const UiPainter& painter) const override;
    UiTextStyle titleStyle() const override;
    float iconHeight() const override;
    void describe(AccessInfo& info) const override;

private:
    Vec2 margin() const { return style().filled ? Vec2{12, 8} : Vec2{}; }
    float alignment() const;

    /// A plate never narrows, so that a changing number does not shake its neighbours.
    float widest_ = 0;
};

} // namespace skiff::detail
