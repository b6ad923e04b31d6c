#include "ui/widgets/range.hpp"

#include <algorithm>

namespace skiff {

void detail::RangeElement::setAmount(float amount) {
    amount = std::max(range_.min, std::min(amount, range_.max));
    if (amount != range_.amount) invalidateDescription();
    range_.amount = amount;
}

float detail::RangeElement::share() const {
    return range_.max > range_.min ? (range_.amount - range_.min) / (range_.max - range_.min) : 0;
}

float Slider::amount() const {
    return alive() ? static_cast<detail::RangeElement*>(element())->amount() : 0;
}

void Slider::setAmount(float amount) const {
    if (alive()) static_cast<detail::RangeElement*>(element())->setAmount(amount);
}

} // namespace skiff
