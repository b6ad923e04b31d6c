#include "ui/widgets/game_controls.hpp"
#include "ui/widgets/pressable.hpp"

#include <algorithm>

namespace skiff {
namespace {

/// An on-screen control that holds an input action while any finger is on it.
class HoldButtonElement final : public detail::PressableElement {
public:
    HoldButtonElement(std::string_view action, float points)
        : PressableElement({.gameControl = true}), action_(action), points_(points) {}

    Vec2 measure(float width) override {
        if (points_ == 0) return PressableElement::measure(width);
        const float side = points_ * unit();
        return {std::max(side, measureTitle(width).x + 2 * margin().x), side};
    }

    UiTextStyle titleStyle() const override {
        UiTextStyle title = PressableElement::titleStyle();
        if (points_ > 0) title.size = points_ / 4 * unit();
        return title;
    }

    float iconHeight() const override {
        return points_ > 0 ? points_ / 2 * unit() : PressableElement::iconHeight();
    }

    /// Only polling releases it, so that a tap within one tick is held for that tick.
    void onPointer(const PointerEvent& event) override {
        if (event.phase == PointerEvent::Down && event.button == MouseButton::Left) hold(true);
    }

    void onActivate() override { hold(true); }

    void poll() override {
        constexpr float thumbSlack = 4;
        const Rect target = toScreen(area()).grown(thumbSlack);
        const unsigned steering = stage().shared<detail::StickFingers>().pointers;
        const auto touches = [&](const Pointer& pointer) {
            return pointer.down && (steering >> pointer.id & 1) == 0 && target.contains(pointer.position);
        };
        const bool touched = reachable() && std::ranges::any_of(stage().input().pointers(), touches);
        if (touched != held()) hold(touched);
    }

    void animate(float /*speed*/) override { offsetTitle({0, skinned() ? pressOffset() : 0}); }

    void onDestroy() override {
        if (held()) hold(false);
    }

    void paint(const UiPainter& painter) const override {
        if (skinned()) {
            painter.button(area(), {.press = press()});
            return;
        }
        // See-through, since it lies over the game.
        const Rect face = area().grown(-3 * unit() * press());
        painter.rectangle(
            face, {.fill = lerp(UiPainter::shadowColor.withAlpha(0.38F), accent().withAlpha(0.8F), press()),
                   .stroke = colors::white.withAlpha(0.55F),
                   .strokeWidth = 2 * unit(),
                   .cornerRadius = std::min(face.width, face.height) / 2});
    }

private:
    float unit() const { return points_ > 0 ? unitsPerPoint() : 1; }
    Vec2 margin() const override { return PressableElement::margin() * unit(); }
    bool skinned() const { return static_cast<bool>(theme().skin.button.normal); }
    Color titleColor() const override { return skinned() ? theme().text : colors::white; }
    float lip() const override { return skinned() ? buttonLip() : 0; }

    void hold(bool down) {
        setHeld(down);
        stage().input().hold(action_, down ? 1 : 0);
    }

    std::string action_;
    /// Its side, if that does not follow the theme.
    float points_;
};

} // namespace

Widget detail::addHoldButton(Panel panel, std::string_view text, std::string_view action,
                             const WidgetStyle& style, float points) {
    return panel.make<HoldButtonElement>(text, style, action, points);
}

Widget Panel::holdButton(std::string_view text, std::string_view action, const WidgetStyle& style) const {
    return detail::addHoldButton(*this, text, action, style, 0);
}

} // namespace skiff
