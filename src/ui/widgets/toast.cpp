#include "ui/widgets/bubble.hpp"
#include "ui/widgets/entrance.hpp"

#include <skiff/platform/system.hpp>

#include <algorithm>

namespace skiff {
namespace {

/// A message that passes.
class ToastElement final : public detail::BubbleElement {
public:
    explicit ToastElement(Duration time) : BubbleElement(usualMargin, 0), ticksLeft_(toTicks(time)) {}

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
        squeeze(0);
        if (ui().hasDialog()) {
            placeIn(stage().safeArea().grown(-spacing), 0);
        } else if (!placeInFreeArea(freeArea)) {
            placeOverTopBar(stage().safeArea().grown(-4));
        }
        placedClear_ = clear();
        entrance_.restAt(widget());
    }

    void animate(float speed) override {
        if (placedClear_ && entrance_.shown == 1 && !clear()) invalidateLayout();
        const bool wanted = --ticksLeft_ > 0;
        entrance_.step(widget(), wanted, speed);
        if (!wanted && entrance_.shown == 0) widget().destroy();
    }

    UiTextStyle titleStyle() const override {
        UiTextStyle title = BubbleElement::titleStyle();
        title.size -= static_cast<float>(std::max(squeeze_ - 1, 0));
        return title;
    }

    void paint(const UiPainter& painter) const override { painter.bubble(area(), theme().cornerRadius); }

private:
    static constexpr Vec2 usualMargin{16, 12};
    static constexpr float spacing = 2 * detail::popupMargin;

    bool clear() const { return !overlap(toScreen(area()), ui().keptClear()); }

    /// The first step takes from the margin, and each further one from the text.
    void squeeze(int steps) {
        squeeze_ = steps;
        margin_ = steps > 0 ? Vec2{10, 4} : usualMargin;
    }

    bool placeIn(const Rect& room, float down) {
        placeWithin(room, {0.5F, down}, 480);
        return clear();
    }

    bool placeInFreeArea(const Rect& freeArea) {
        const Rect room = freeArea.grown(-spacing);
        // Thumbs cover the bottom of a screen that has on-screen controls.
        const float down = ui().hasGameControls() ? 0 : 1;
        if (placeIn(room, down) || placeIn(room, 0)) return true;
        const Rect kept = ui().keptClear().grown(detail::popupMargin);
        const Rect left{room.x, room.y, kept.x - room.x, room.height};
        const Rect right{kept.right(), room.y, room.right() - kept.right(), room.height};
        const Rect& wider = left.width >= right.width ? left : right;
        if (wider.width < 200) squeeze(2);
        return wider.width >= 120 && placeIn(wider, down);
    }

    /// It never covers the first button, which is the way out, and the last only to keep off what is below.
    void placeOverTopBar(const Rect& room) {
        const float corner = theme().targetSize + detail::popupMargin;
        for (int steps = 0; steps < 7; ++steps) {
            const bool coversLast = steps > 3;
            const float left = coversLast && rightToLeft() ? 0 : corner;
            squeeze(coversLast ? steps - 2 : steps);
            placeIn({room.x + left, room.y, room.width - corner * (coversLast ? 1 : 2), room.height}, 0);
            if (clear()) break;
        }
        // What it covers should not peep out below it.
        const float barHeight = std::min(corner, ui().keptClear().y - room.y);
        place(Rect::at(widget().position(), {size().x, std::max(size().y, barHeight)}));
    }

    detail::Entrance entrance_;
    int ticksLeft_;
    int squeeze_ = 0;
    bool placedClear_ = false;
};

} // namespace

Widget Ui::toast(std::string_view text, Duration time, Frame icon) {
    toast_.destroy();
    return toast_ = make<ToastElement>(text, {.icon = icon, .textSize = theme().textSize - 1}, time);
}

} // namespace skiff
