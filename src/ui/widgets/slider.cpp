#include "ui/widgets/range.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

class SliderElement final : public detail::RangeElement {
public:
    SliderElement(const SliderRange& range, Function<void(float)> onChange)
        : RangeElement({.focusable = true}, range), onChange_(std::move(onChange)) {}

    void setAmount(float amount) override {
        RangeElement::setAmount(amount);
        const bool percent = range_.min == 0 && range_.max == 1;
        value_.setText(percent ? concat(fixed(range_.amount * 100, 0), '%') : concat(range_.amount));
    }

    Vec2 measure(float width) override {
        const Vec2 needed = RangeElement::measure(width);
        return {needed.x, std::max(needed.y, theme().targetSize)};
    }

    void paint(const UiPainter& painter) const override {
        const float x = lerp(knobRadius, size().x - knobRadius, share());
        painter.track({0, trackY_ - 4, size().x, 8}, x);
        const Rect knob = mirrored(Rect::around({x, trackY_}, {2 * knobRadius, 2 * knobRadius}));
        painter.knob(knob.center(), knobRadius + press() * 2);
        if (!theme().skin.knob) painter.circle({knob.center(), 4.5F + hover()}, {.fill = accent()});
        painter.focusRing(knob, knobRadius);
    }

    bool onAdjust(int steps) override {
        const float step = range_.step > 0 ? range_.step : (range_.max - range_.min) / 20;
        slideTo(range_.amount + step * static_cast<float>(steps));
        return true;
    }

    bool onPage(int pages) override { return onAdjust(-pages * 10); }

    void onPointer(const PointerEvent& event) override {
        const bool presses = event.phase == PointerEvent::Down && event.button == MouseButton::Left;
        if (presses) sliding_ = event.device == Device::Mouse;
        if (sliding_ && (presses || (event.phase == PointerEvent::Move && held()))) slideToPointer(event);
    }

    /// A finger that sets off sideways moves it; one that sets off up or down scrolls the panel around it.
    bool takesDrag(const Gesture& start) override {
        const Vec2 way = start.screen - start.start;
        sliding_ = sliding_ || std::abs(way.x) > std::abs(way.y);
        return sliding_;
    }

    void onTap(const PointerEvent& event) override {
        focusByTap();
        slideToPointer(event);
    }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Slider;
        info.text = value_.text();
        info.value = share();
    }

private:
    /// The knob stays inside the track.
    static constexpr float knobRadius = 13;

    Vec2 measureEnd(float width) override {
        return style().hideText ? Vec2{} : value_.measure({.size = titleStyle().size, .bold = true}, width);
    }

    Vec2 leastBelow() const override { return {120, 32}; }

    void arrangeControls(const Rect& end, const Rect& below) override {
        trackY_ = (style().hideText ? below.y / 2 : below.y) + below.height / 2;
        value_.place(end, 0.5F, titleStyle().color);
    }

    void slideToPointer(const PointerEvent& event) {
        const float along = (event.position.x - knobRadius) / std::max(1.0F, size().x - 2 * knobRadius);
        slideTo(lerp(range_.min, range_.max, rightToLeft() ? 1 - along : along));
    }

    void slideTo(float amount) {
        const SliderRange before = range_;
        if (before.step > 0)
            amount = before.min + std::floor((amount - before.min) / before.step + 0.5F) * before.step;
        setAmount(amount);
        if (range_.amount == before.amount) return;
        // The handler goes first, so that the cue of a volume slider plays at the new volume.
        if (onChange_) onChange_(range_.amount);
        ui().cued.emit(UiCue::Change);
    }

    UiText value_{*this};
    float trackY_ = 0;
    bool sliding_ = false;
    Function<void(float)> onChange_;
};

} // namespace

Slider Panel::slider(std::string_view text, const SliderRange& range, Function<void(float)> onChange,
                     const WidgetStyle& style) const {
    return {make<SliderElement>(text, style, range, std::move(onChange))};
}

} // namespace skiff
