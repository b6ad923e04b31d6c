#include "ui/widgets/setting.hpp"

#include <skiff/core/ease.hpp>

#include <array>

namespace skiff {
namespace {

class ToggleElement final : public detail::SettingElement {
public:
    ToggleElement(bool on, Function<void(bool)> onChange)
        : SettingElement({.focusable = true}), on_(on), slid_(on ? 1 : 0), onChange_(std::move(onChange)) {}

    bool on() const { return on_; }

    void setOn(bool on) {
        if (on != on_) invalidateDescription();
        on_ = on;
    }

    void animate(float speed) override { slid_ = approach(slid_, on_ ? 1 : 0, 0.1F * speed); }

    void paint(const UiPainter& painter) const override {
        const WidgetSkin& skin = theme().skin;
        const float on = Ease(Ease::QuadInOut)(slid_);
        if (!painter.skin(on > 0.5F ? skin.selected : skin.well, switch_))
            painter.fill(switch_, lerp(lerp(theme().sunken, theme().muted, 0.35F), accent(), on), radius);
        const Vec2 center{lerp(switch_.x + radius, switch_.right() - radius, rightToLeft() ? 1 - on : on),
                          switch_.center().y};
        painter.knob(center, 12 + hover() * 0.5F);
        const std::array<Vec2, 3> tick{center + Vec2{-5, 0.5F}, center + Vec2{-1.5F, 4},
                                       center + Vec2{5, -3.5F}};
        if (on > 0.5F && !skin.knob) painter.line(tick, UiPainter::darker(accent(), 0.25F), 2.5F);
        painter.focusRing(switch_, radius);
    }

    void onActivate() override {
        showPress(UiCue::Change);
        setOn(!on_);
        if (onChange_) onChange_(on_);
    }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Switch;
        info.value = on_ ? 1 : 0;
    }

private:
    static constexpr float radius = 16;

    Vec2 measureEnd(float /*width*/) override { return {52, 2 * radius}; }
    void arrangeControls(const Rect& end, const Rect& /*below*/) override { switch_ = mirrored(end); }

    bool on_;
    /// Where the knob is, from 0 (off) to 1.
    float slid_;
    Rect switch_;
    Function<void(bool)> onChange_;
};

} // namespace

Toggle Panel::toggle(std::string_view text, bool on, Function<void(bool)> onChange,
                     const WidgetStyle& style) const {
    return {make<ToggleElement>(text, style, on, std::move(onChange))};
}

bool Toggle::on() const {
    return alive() && static_cast<ToggleElement*>(element())->on();
}

void Toggle::setOn(bool on) const {
    if (alive()) static_cast<ToggleElement*>(element())->setOn(on);
}

} // namespace skiff
