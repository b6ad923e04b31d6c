#include "ui/widgets/bubble.hpp"
#include "ui/widgets/entrance.hpp"

#include <skiff/platform/system.hpp>

#include <utility>

namespace skiff {
namespace {

/// A message that passes.
class ToastElement final : public detail::BubbleElement {
public:
    explicit ToastElement(Duration time) : BubbleElement({16, 12}, 0), ticksLeft_(toTicks(time)) {}

    void create() override {
        widget().setDepth(2);
        stage().system().announce(widget().text());
    }

    void placeOnScreen(Rect& freeArea) override {
        const Rect room = ui().hasDialog() ? stage().safeArea() : freeArea;
        // Thumbs cover the bottom of a screen that has on-screen controls.
        const bool top = ui().hasDialog() || ui().hasGameControls();
        placeWithin(room.grown(-2 * detail::popupMargin), {0.5F, top ? 0.0F : 1.0F}, 480);
        entrance_.restAt(widget());
    }

    void animate(float speed) override {
        const bool wanted = staysUp();
        entrance_.step(widget(), wanted, speed);
        if (!wanted && entrance_.shown == 0) widget().destroy();
    }

    void paint(const UiPainter& painter) const override { painter.bubble(area(), theme().cornerRadius); }

private:
    /// Presses go through a toast, and whoever makes one wants to see what it covers.
    bool staysUp() {
        const bool wasPressed = std::exchange(pressed_, false);
        for (const Pointer& pointer : stage().input().pointers())
            pressed_ = pressed_ || (pointer.down && toScreen(area()).contains(pointer.position));
        if (pressed_ && !wasPressed && entrance_.shown == 1) ticksLeft_ = 0;
        return --ticksLeft_ > 0;
    }

    detail::Entrance entrance_;
    int ticksLeft_;
    bool pressed_ = false;
};

} // namespace

Widget Ui::toast(std::string_view text, Duration time, Frame icon) {
    toast_.destroy();
    return toast_ = make<ToastElement>(text, {.icon = icon, .textSize = theme().textSize - 1}, time);
}

} // namespace skiff
