#include "ui/widgets/range.hpp"

namespace skiff {
namespace {

class ProgressElement final : public detail::RangeElement {
public:
    explicit ProgressElement(float amount) : RangeElement({}, {.amount = amount}) {}

    void paint(const UiPainter& painter) const override { painter.track(track_, share() * track_.width); }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Progress;
        info.value = share();
    }

private:
    Vec2 leastBelow() const override { return {120, 10}; }
    void arrangeControls(const Rect& /*end*/, const Rect& below) override { track_ = below; }

    Rect track_;
};

} // namespace

Slider Panel::progress(std::string_view text, float amount, const WidgetStyle& style) const {
    return {make<ProgressElement>(text, style, amount)};
}

} // namespace skiff
