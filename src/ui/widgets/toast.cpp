#include "ui/widgets/bubble.hpp"
#include "ui/widgets/entrance.hpp"

#include <skiff/platform/system.hpp>

namespace skiff {
namespace {

/// A message that passes.
class ToastElement final : public detail::BubbleElement {
public:
    explicit ToastElement(Duration time) : BubbleElement({16, 12}, 0), ticksLeft_(toTicks(time)) {}

    void create() override {
        widget().setDepth(2);
        widget().onPointer([this](const PointerEvent& event) {
            if (event.phase != PointerEvent::Up) return;
            ticksLeft_ = 0;
            ui().dropSecondTap();
        });
        stage().system().announce(widget().text());
    }

    void placeOnScreen(Rect& freeArea) override {
        const Rect safe = stage().safeArea();
        const auto placeIn = [this](const Rect& room, float margin, float down) {
            placeWithin(room.grown(-margin), {0.5F, down}, 480);
            return !overlap(toScreen(area()), ui().keptClear());
        };
        constexpr float margin = 2 * detail::popupMargin;
        if (ui().hasDialog()) {
            placeIn(safe, margin, 0);
        } else if (ui().hasGameControls() || !placeIn(freeArea, margin, 1)) {
            // Thumbs cover the bottom of a screen that has on-screen controls.
            if (!placeIn(freeArea, margin, 0)) placeOverTopBar(safe.grown(-4));
        }
        entrance_.restAt(widget());
    }

    void animate(float speed) override {
        const bool wanted = --ticksLeft_ > 0;
        entrance_.step(widget(), wanted, speed);
        if (!wanted && entrance_.shown == 0) widget().destroy();
    }

    void paint(const UiPainter& painter) const override { painter.bubble(area(), theme().cornerRadius); }

private:
    /// It leaves the buttons in the corners free, unless that makes it hang down over what is below.
    void placeOverTopBar(const Rect& room) {
        const float corner = theme().targetSize + detail::popupMargin;
        placeWithin({room.x + corner, room.y, room.width - 2 * corner, room.height}, {0.5F, 0}, 480);
        if (size().y > 1.5F * theme().targetSize) placeWithin(room, {0.5F, 0}, 480);
    }

    detail::Entrance entrance_;
    int ticksLeft_;
};

} // namespace

Widget Ui::toast(std::string_view text, Duration time, Frame icon) {
    toast_.destroy();
    return toast_ = make<ToastElement>(text, {.icon = icon, .textSize = theme().textSize - 1}, time);
}

} // namespace skiff
