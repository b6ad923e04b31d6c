// What widgets do when they are used, whether by pointer, key or screen reader.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

void choose(UiItem& radio) {
    UiItem& choice = *radio.parent->parent;
    if (radio.on()) return;
    setAmount(choice, radio.range.amount);
    if (choice.onChoose) choice.onChoose(static_cast<int>(choice.range.amount));
}

void pick(UiItem& list) {
    list.pointed = static_cast<int>(list.range.amount);
    if (list.list.count > 0 && list.list.onPick) list.list.onPick(list.pointed);
}

} // namespace

void activate(UiItem& item) {
    if (!item.usable() || item.kind == UiKind::Slider || item.kind == UiKind::Hold) return;
    // Two fingers can press two buttons in one tick. The second would act on a screen that is already over.
    if (StageState::of(item.ui.stage).changing) return;
    const bool changes = item.kind == UiKind::Toggle || item.kind == UiKind::Radio;
    item.press = 1;
    item.ui.tooltip.destroy();
    item.ui.cued.emit(changes ? UiCue::Change : UiCue::Press);
    switch (item.kind) {
    case UiKind::Toggle:
        setAmount(item, item.on() ? 0 : 1);
        if (item.onToggle) item.onToggle(item.on());
        break;
    case UiKind::Radio: choose(item); break;
    case UiKind::Field: item.ui.edit(&item); break;
    case UiKind::Binder: item.ui.listenForBinding(item.ui.binding == &item ? nullptr : &item); break;
    case UiKind::List: pick(item); break;
    default:
        if (item.onPress) item.onPress();
    }
}

void nudge(UiItem& item, int steps) {
    if (item.kind == UiKind::Slider) {
        const SliderRange& range = item.range;
        const float step = range.step > 0 ? range.step : (range.max - range.min) / 20;
        slideTo(item, range.amount + step * static_cast<float>(steps));
    } else if (item.numeric && !item.secret && item.usable()) {
        const std::int64_t number = std::min<std::int64_t>(parseInteger(item.entry).value_or(0), 1 << 30);
        const std::string entry = concat(std::max<std::int64_t>(0, number + steps));
        if (static_cast<int>(entry.size()) > item.maxLength) return;
        setEntry(item, entry);
        if (item.ui.editing == &item) item.ui.edit(&item);
        if (item.onEdit) item.onEdit(entry);
    }
}

void slideTo(UiItem& slider, float amount) {
    if (!slider.usable()) return;
    const SliderRange before = slider.range;
    if (before.step > 0) {
        amount = before.min + std::floor((amount - before.min) / before.step + 0.5F) * before.step;
    }
    setAmount(slider, amount);
    if (slider.range.amount == before.amount) return;
    // The handler goes first, so that the cue of a volume slider plays at the new volume.
    if (slider.onSlide) slider.onSlide(slider.range.amount);
    slider.ui.cued.emit(UiCue::Change);
}

void setAmount(UiItem& item, float amount) {
    SliderRange& range = item.range;
    if (item.kind == UiKind::List) range.max = static_cast<float>(item.list.count - 1);
    const float before = range.amount;
    range.amount = std::max(range.min, std::min(amount, range.max));
    if (range.amount != before) item.ui.mirror.stale = true;

    if (item.choice) {
        item.ui.dirty = item.ui.dirty || range.amount != before;
    } else if (item.kind == UiKind::Slider) {
        const bool percent = range.min == 0 && range.max == 1;
        setEntry(item, percent ? concat(fixed(range.amount * 100, 0), '%') : concat(range.amount));
    } else if (item.kind == UiKind::List) {
        // A new list has no size yet, so layout does the scrolling.
        item.revealCursor = true;
        item.ui.dirty = true;
    }
}

void setEntry(UiItem& item, std::string_view entry) {
    if (item.entry == entry) return;
    item.entry = entry;
    item.reading.natural.x = -1;
    item.ui.dirty = true;
}

void dismiss(UiItem& dialog) {
    dialog.ui.cued.emit(UiCue::Dismiss);
    if (dialog.onDismiss) {
        dialog.onDismiss();
    } else {
        dialog.node.destroy();
    }
}

} // namespace skiff::detail
