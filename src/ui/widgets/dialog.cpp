#include "ui/widgets/column.hpp"
#include "ui/widgets/entrance.hpp"

#include <algorithm>

namespace skiff {
namespace {

/// A column over a shade, which takes all input.
class DialogElement final : public detail::ColumnElement {
public:
    explicit DialogElement(Function<void()> onDismiss)
        : ColumnElement({.filled = true, .padding = 16, .gap = 12}, {.modal = true}),
          onDismiss_(std::move(onDismiss)) {}

    void create() override {
        ColumnElement::create();
        entrance_.shown = rebuilt() ? 1 : 0;
        widget().setDepth(1);
    }

    void placeOnScreen(Rect& /*freeArea*/) override {
        if (!shade_.alive()) addShade();
        // A phone's keyboard covers the lower part of the screen without always resizing it.
        const bool keyboard = ui().typing() && stage().input().device() == Device::Touch;
        const Rect safe = stage().safeArea().grown(-detail::popupMargin);
        const float margin = keyboard ? 0 : std::clamp((safe.height - 560) / 4, 0.0F, 48.0F);
        panel_.padding = std::min(safe.width, safe.height) < 370 ? 16 : 20;
        placeWithin({safe.x, safe.y + margin, safe.width, safe.height - 2 * margin},
                    {0.5F, keyboard ? 0 : 0.5F});
        entrance_.restAt(widget());
        shade_.setStyle({.fill = theme().shade});
        shade_.setSize(stage().size() * 3);
        shade_.teleport(size() / 2);
    }

    void animate(float speed) override {
        if (entrance_.step(widget(), true, speed)) invalidateAccessArea();
    }

    void onDismiss() override {
        ui().cued.emit(UiCue::Dismiss);
        if (onDismiss_) {
            onDismiss_();
        } else {
            widget().destroy();
        }
    }

    void describe(AccessInfo& info) const override { info.role = AccessRole::Dialog; }

private:
    void addShade() {
        shade_ = stage().add.to(widget()).rectangle({}, {1, 1});
        shade_.setDepth(-1);
        // With `onTap`, the mouse would be a hand over the whole screen.
        shade_.onPointer([this](const PointerEvent& event) {
            if (event.phase == PointerEvent::Tap) onDismiss();
        });
    }

    Function<void()> onDismiss_;
    detail::Entrance entrance_;
    Shape shade_;
};

} // namespace

Panel Ui::dialog(std::string_view text, Function<void()> onDismiss, float width) {
    return {make<DialogElement>(text, {.size = {width, 0}}, std::move(onDismiss))};
}

} // namespace skiff
