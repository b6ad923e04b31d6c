#pragma once

#include "ui/widgets/setting.hpp"

namespace skiff::detail {

/// What sliders and progress bars share: an amount between two limits. A `Slider` is the handle of both.
class RangeElement : public SettingElement {
public:
    RangeElement(const UiTraits& traits, const SliderRange& range) : SettingElement(traits), range_(range) {}

    void create() override { setAmount(range_.amount); }

    float amount() const { return range_.amount; }
    virtual void setAmount(float amount);

protected:
    /// How full it is, from 0 to 1.
    float share() const;

    SliderRange range_;
};

} // namespace skiff::detail
