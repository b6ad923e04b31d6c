#include "ui/widgets/pressable.hpp"

#include <algorithm>

namespace skiff {
namespace {

/// An on-screen control that holds an input action while any finger is on it.
class HoldButtonElement final : public detail::PressableElement {
public:
    explicit HoldButtonElement(std::string_view action)
        : PressableElement({.gameControl = true}), action_(action) {}

    /// Only polling releases it, so that a tap within one tick is held for that tick.
    void onPointer(const PointerEvent& event) override {
        if (event.phase == PointerEvent::Down && event.button == MouseButton::Left) hold(true);
    }

    void onActivate() override { hold(true); }

    void poll() override {
        constexpr float thumbSlack = 4;
        const Rect target = toScreen(area()).grown(thumbSlack);
        const auto touches = [&](const Pointer& pointer) {
            return pointer.down && target.contains(pointer.position);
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
        const Rect face = area().grown(-3 * press());
        painter.rectangle(
            face, {.fill = lerp(UiPainter::shadowColor.withAlpha(0.38F), accent().withAlpha(0.8F), press()),
                   .stroke = colors::white.withAlpha(0.55F),
                   .strokeWidth = 2,
                   .cornerRadius = std::min(face.width, face.height) / 2});
    }

private:
    bool skinned() const { return static_cast<bool>(theme().skin.button.normal); }
    Color titleColor() const override { return skinned() ? theme().text : colors::white; }
    float lip() const override { return skinned() ? buttonLip() : 0; }

    void hold(bool down) {
        setHeld(down);
        stage().input().hold(action_, down ? 1 : 0);
    }

    std::string action_;
};

} // namespace

Widget Panel::holdButton(std::string_view text, std::string_view action, const WidgetStyle& style) const {
    return make<HoldButtonElement>(text, style, action);
}

} // namespace skiff
