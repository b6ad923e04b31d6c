#include "ui/widgets/game_controls.hpp"

#include <algorithm>

namespace skiff {
namespace {

/// An on-screen stick. Its base jumps to the finger that lands on it, so a thumb need not find the middle.
class StickElement final : public UiElement {
public:
    explicit StickElement(std::string_view name)
        : UiElement({.gameControl = true, .mirrors = false}), name_(name) {}

    Vec2 measure(float width) override {
        const float side = std::min({160 * unitsPerPoint(), width, stage().safeArea().width / 2 - 2});
        return {side, side};
    }

    /// A name that is not bound is reported now, and not only on a phone.
    void create() override { stage().input().holdStick(name_, {}); }

    void onPointer(const PointerEvent& event) override {
        const bool presses = event.phase == PointerEvent::Down && event.button == MouseButton::Left;
        if (presses && !held()) {
            pointer_ = event.pointer;
            base_ = event.position;
            setHeld(true);
            fingers() |= 1U << pointer_;
        }
        if (!held() || event.pointer != pointer_) return;
        if (event.phase == PointerEvent::Up || event.phase == PointerEvent::Cancel) return letGo();
        if (event.phase == PointerEvent::Down || event.phase == PointerEvent::Move) push(event.position);
    }

    bool takesDrag(const Gesture& /*start*/) override { return true; }

    void poll() override {
        if (held() && !reachable()) letGo();
    }

    void onDestroy() override {
        if (held()) letGo();
    }

    void paint(const UiPainter& painter) const override {
        // See-through, since it lies over the game.
        const Vec2 base = held() ? base_ : area().center();
        const float line = reach() / 24;
        painter.circle({base, reach() * 1.2F}, {.fill = UiPainter::shadowColor.withAlpha(0.3F),
                                                .stroke = colors::white.withAlpha(0.45F),
                                                .strokeWidth = line});
        painter.circle({base + knob_, reach() * 0.55F},
                       {.fill = lerp(colors::white.withAlpha(0.35F), accent().withAlpha(0.85F), press()),
                        .stroke = colors::white.withAlpha(0.7F),
                        .strokeWidth = line});
    }

private:
    /// How far the knob goes.
    float reach() const { return std::max(std::min(size().x, size().y) * 0.28F, 1e-3F); }
    unsigned& fingers() const { return stage().shared<detail::StickFingers>().pointers; }

    void push(Vec2 finger) {
        constexpr float deadZone = 0.12F;
        const Vec2 offset = finger - base_;
        const float travel = length(offset) / reach();
        knob_ = offset / std::max(travel, 1.0F);
        const float kept = std::clamp((travel - deadZone) / (1 - deadZone), 0.0F, 1.0F);
        stage().input().holdStick(name_, kept > 0 ? offset * (kept / length(offset)) : Vec2{});
    }

    void letGo() {
        setHeld(false);
        knob_ = {};
        fingers() &= ~(1U << pointer_);
        stage().input().holdStick(name_, {});
    }

    std::string name_;
    int pointer_ = 0;
    Vec2 base_;
    Vec2 knob_;
};

} // namespace

Widget Panel::stick(std::string_view text, std::string_view name, const WidgetStyle& style) const {
    WidgetStyle wordless = style;
    wordless.hideText = true;
    return make<StickElement>(text, wordless, name);
}

} // namespace skiff
