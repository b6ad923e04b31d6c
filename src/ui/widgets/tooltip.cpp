#include "ui/widgets/tooltip.hpp"

#include "ui/widgets/bubble.hpp"
#include "ui/widgets/entrance.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

class TooltipElement final : public BubbleElement {
public:
    explicit TooltipElement(const Widget& subject) : BubbleElement({10, 6}, 0.5F), subject_(subject) {}

    void create() override { widget().setDepth(3); }

    void placeOnScreen(Rect& /*freeArea*/) override {
        const UiElement* subject = subject_.element();
        if (subject == nullptr) return;
        const Rect room = stage().safeArea().grown(-4);
        const Rect target = subject->toScreen(subject->area());
        Rect box = Rect::around(target.center(), preferredSize(std::min(room.width, 240.0F)));
        box.x = std::max(room.x, std::min(box.x, room.right() - box.width));
        box.y = target.bottom() + popupMargin;
        if (box.bottom() > room.bottom()) box.y = target.y - popupMargin - box.height;
        const Rect clear = ui().keptClear();
        if (overlap(box, clear) && !ui().hasDialog())
            box = beside(target, box.size(), room, clear).value_or(box);
        place(box);
    }

    /// It is little more than half as tall as a button, and its corners are smaller to match.
    void paint(const UiPainter& painter) const override {
        painter.bubble(area(), theme().cornerRadius * 4 / 7);
    }

private:
    /// A place in the subject's own bar: past all its buttons if there is room, and else next to it.
    std::optional<Rect> beside(const Rect& target, Vec2 size, const Rect& room, const Rect& clear) const {
        const Group bar = subject_.parent();
        const Rect all = Rect::at(bar.parent().toScreen(bar.bounds().position()), bar.bounds().size());
        for (const Rect& next : {all, target}) {
            for (const float x : {next.right() + popupMargin, next.x - popupMargin - size.x}) {
                const Rect box = Rect::at({x, target.center().y - size.y / 2}, size);
                if (box.x >= room.x && box.right() <= room.right() && !overlap(box, clear)) return box;
            }
        }
        return std::nullopt;
    }

    const Widget& subject_;
};

} // namespace

Widget showTooltip(Ui& ui, const Widget& subject) {
    return ui.make<TooltipElement>(subject.text(), {.textSize = ui.theme().textSize - 3}, subject);
}

} // namespace skiff::detail
