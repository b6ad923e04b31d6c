#include "ui/widgets/column.hpp"

namespace skiff {
namespace {

/// A column that is a button.
class CardElement final : public detail::ColumnElement {
public:
    CardElement(const PanelStyle& panel, Function<void()> onPress)
        : ColumnElement(panel, {.focusable = true}), onPress_(std::move(onPress)) {}

    void animate(float /*speed*/) override { content().parent().setPosition({0, pressOffset()}); }

    void paint(const UiPainter& painter) const override {
        painter.button(area(), {.press = press(), .hover = hover(), .cornerRadius = cornerRadius()});
        painter.focusRing(area(), cornerRadius());
        painter.scrollBar(panel_.padding);
    }

    void onActivate() override {
        showPress();
        onPress_();
    }

private:
    Vec2 border() const override { return ColumnElement::border() + Vec2{0, buttonLip()}; }

    Function<void()> onPress_;
};

} // namespace

Panel Panel::card(std::string_view text, Function<void()> onPress, const PanelStyle& style) const {
    const WidgetStyle room = detail::PanelElement::widgetStyle(style);
    if (!onPress) return {make<detail::ColumnElement>(text, room, style)};
    return {make<CardElement>(text, room, style, std::move(onPress))};
}

} // namespace skiff
