// What changes by itself from tick to tick.

#include "ui/state.hpp"

#include <skiff/platform/system.hpp>

#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

constexpr int tooltipDelay = 30;
/// A thumb that strays this far from an on-screen control still holds it.
constexpr float thumbSlack = 4;

bool enters(const UiItem& item) {
    return item.place == UiPlace::Dialog || item.place == UiPlace::Toast;
}

void easePress(UiItem& item, float speed) {
    const float before = item.press;
    item.press = approach(item.press, item.held && item.usable() ? 1 : 0, (item.held ? 0.5F : 0.17F) * speed);
    item.hover = approach(item.hover, item.hovered && item.usable() ? 1 : 0, 0.2F * speed);
    if (item.press == 0 && before == 0) return;
    const Vec2 sink{0, item.press * uiLip};
    if (item.isCard()) item.content.parent().setPosition(sink);
    if (item.kind == UiKind::Button && item.style.look != Look::Quiet) {
        item.caption.node.setPosition(item.caption.position + sink);
    }
}

/// Presses go through a toast, and whoever makes one wants to see what it covers.
bool staysUp(UiItem& toast) {
    const bool wasHeld = std::exchange(toast.held, false);
    for (const Pointer& pointer : toast.ui.stage.input().pointers())
        toast.held = toast.held || (pointer.down && toast.screenArea().contains(pointer.position));
    if (toast.held && !wasHeld && toast.shown == 1) toast.ticksLeft = 0;
    return --toast.ticksLeft > 0;
}

void easeShown(UiItem& item, float speed) {
    bool wanted = enters(item) || (item.kind == UiKind::Toggle && item.on());
    if (item.place == UiPlace::Toast) wanted = staysUp(item);
    const float before = item.shown;
    item.shown = approach(item.shown, wanted ? 1 : 0, 0.1F * speed);
    if (item.shown != before) showEntrance(item);
    if (item.place == UiPlace::Toast && !wanted && item.shown == 0) item.node.destroy();
}

void glide(UiItem& item) {
    if (item.velocity == 0) return;
    const float before = item.scroll;
    scrollTo(item, before + item.velocity);
    item.velocity *= 0.95F;
    if (item.scroll == before || std::abs(item.velocity) < 0.2F) item.velocity = 0;
}

/// Names a button that is only an icon, once the mouse or the focus has rested on it.
void updateTooltip(UiState& ui) {
    const UiItem* about = ui.focusVisible ? ui.focus : nullptr;
    for (const auto& item : ui.items) {
        if (item->hovered && !item->held && !ui.focusVisible) about = item.get();
    }
    const bool wanted = about != nullptr && about->kind == UiKind::Button && about->style.hideText &&
                        about->showing() && about->within(ui.dialog());
    const int id = wanted ? about->id : 0;
    if (id != ui.tooltipFor) {
        ui.tooltip.destroy();
        ui.tooltipFor = id;
        ui.tooltipTicks = 0;
    }
    if (!wanted) return;
    ui.tooltip.setText(about->text);
    if (ui.tooltipTicks > tooltipDelay || ++ui.tooltipTicks != tooltipDelay) return;
    UiItem& tooltip =
        ui.make(UiKind::Label, nullptr, about->text, {.filled = true, .textSize = ui.theme().textSize - 3});
    tooltip.place = UiPlace::Tooltip;
    tooltip.node.setDepth(3);
    ui.tooltip = UiState::handle<Widget>(tooltip);
    ui.layOut();
}

} // namespace

void showEntrance(UiItem& item) {
    if (!enters(item)) return;
    const float progress = Ease(Ease::CubicOut)(item.shown);
    item.node.setAlpha(progress);
    item.node.setPosition({item.node.position().x, item.restingY + (1 - progress) * 16});
    item.ui.mirror.moved = true;
}

void UiState::animate() {
    const float speed = stage.system().reducedMotion() ? 100 : 1;
    for (const auto& item : items) {
        easePress(*item, speed);
        easeShown(*item, speed);
        glide(*item);
    }
    updateTooltip(*this);
}

void UiState::pollHoldButtons() {
    Input& input = stage.input();
    const bool open = stage.inFront() && dialog() == nullptr;
    for (const auto& item : items) {
        if (item->kind != UiKind::Hold) continue;
        bool held = false;
        if (open && item->showing() && item->usable()) {
            const Rect area = item->screenArea().grown(thumbSlack);
            for (const Pointer& pointer : input.pointers())
                held = held || (pointer.down && area.contains(pointer.position));
        }
        if (held != item->held) input.hold(item->action, held ? 1 : 0);
        item->held = held;
    }
}

} // namespace skiff::detail
