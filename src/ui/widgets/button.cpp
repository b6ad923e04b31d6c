#include "ui/widgets/pressable.hpp"

namespace skiff {
namespace {

class ButtonElement final : public detail::PressableElement {
public:
    explicit ButtonElement(Function<void()> onPress)
        : PressableElement({.focusable = true, .tooltip = true, .square = true}),
          onPress_(std::move(onPress)) {}

    void animate(float /*speed*/) override { offsetTitle({0, quiet() ? 0 : pressOffset()}); }

    void paint(const UiPainter& painter) const override {
        const float radius = theme().cornerRadius;
        const WidgetSkin& skin = theme().skin;
        if (quiet()) {
            painter.fill(area(), theme().text.withAlpha(hover() * 0.08F + press() * 0.1F), radius);
        } else if (usable()) {
            painter.button(
                area(), {.press = press(), .hover = hover(), .cornerRadius = radius, .primary = primary()});
        } else if (!painter.skin(skin.disabled ? skin.disabled : skin.button.normal, area())) {
            painter.fill(area(), theme().muted.withAlpha(0.16F), radius);
        }
        painter.focusRing(area(), radius);
    }

    void onActivate() override {
        showPress();
        if (onPress_) onPress_();
    }

private:
    bool quiet() const { return style().look == Look::Quiet; }
    bool primary() const { return style().look == Look::Primary; }
    Color titleColor() const override { return primary() ? theme().onAccent : theme().text; }
    float lip() const override { return quiet() ? 0 : buttonLip(); }

    Function<void()> onPress_;
};

} // namespace

Widget Panel::button(std::string_view text, Function<void()> onPress, const WidgetStyle& style) const {
    return make<ButtonElement>(text, style, std::move(onPress));
}

} // namespace skiff
