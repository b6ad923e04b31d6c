// Using widgets by keyboard and gamepad.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

Vec2i directionOf(Control control) {
    const auto is = [control](Key key, Pad pad, Pad stick) {
        return control == key || control == pad || control == stick ? 1 : 0;
    };
    return {is(Key::Right, Pad::Right, Pad::LeftStickRight) - is(Key::Left, Pad::Left, Pad::LeftStickLeft),
            is(Key::Down, Pad::Down, Pad::LeftStickDown) - is(Key::Up, Pad::Up, Pad::LeftStickUp)};
}

bool canTakeFocus(const UiItem& item, const UiItem* dialog) {
    return item.focusable() && item.usable() && item.within(dialog);
}

/// The widgets that can take the focus, in reading order.
void collect(UiItem& item, std::vector<UiItem*>& order) {
    if (canTakeFocus(item, nullptr)) order.push_back(&item);
    for (UiItem* member : item.members) collect(*member, order);
}

void focusByKey(UiState& ui, UiItem* item) {
    ui.setFocus(item);
    if (item != nullptr && item->kind == UiKind::Field && ui.stage.input().device() == Device::Keyboard) {
        ui.layOut();
        ui.edit(item);
    }
}

/// In a game, the order runs through "no widget", which gives the keys back.
void tab(UiState& ui, bool backward) {
    std::vector<UiItem*> order;
    const UiItem* dialog = ui.dialog();
    for (const auto& item : ui.items) {
        if (dialog != nullptr ? item.get() == dialog : item->parent == nullptr) collect(*item, order);
    }
    if (!ui.keepsFocus() || order.empty()) order.push_back(nullptr);
    const auto at = static_cast<std::size_t>(std::ranges::find(order, ui.focus) - order.begin());
    const std::size_t count = order.size();
    focusByKey(ui, order[at == count ? 0 : (at + (backward ? count - 1 : 1)) % count]);
}

/// The innermost panel around an item that scrolls.
UiItem* scrollerOf(const UiItem& item) {
    UiItem* around = item.parent;
    while (around != nullptr && around->overflow == 0) around = around->parent;
    return around;
}

/// The part of an item that its panels let show; if it is scrolled out of view, their nearest edge.
Rect areaInView(const UiItem& item) {
    Rect area = item.screenArea();
    if (const UiItem* scroller = scrollerOf(item)) {
        const Rect view = scroller->screenArea();
        const float top = std::max(view.y, std::min(area.y, view.bottom()));
        area = {area.x, top, area.width, std::max(0.0F, std::min(area.bottom(), view.bottom()) - top)};
    }
    return area;
}

/// How far it is from one area to another in a direction; negative if the other does not lie that way.
float distance(Rect from, Rect to, Vec2i way) {
    if (way.x != 0) {
        from = {from.y, from.x, from.height, from.width};
        to = {to.y, to.x, to.height, to.width};
    }
    const float ahead = way.x + way.y > 0 ? to.y - from.bottom() : from.y - to.bottom();
    const float aside = std::max({0.0F, to.x - from.right() + 1, from.x - to.right() + 1});
    if (ahead < -2 || (way.x != 0 && aside > 0 && aside > ahead)) return -1;
    return ahead + 2 + aside * 0.5F + std::abs(to.center().x - from.center().x) * 0.01F;
}

UiItem* neighbour(const UiState& ui, Vec2i way) {
    const UiItem& from = *ui.focus;
    const UiItem* dialog = ui.dialog();
    UiItem* best = nullptr;
    float least = 1e9F;
    for (const auto& item : ui.items) {
        if (item.get() == &from || !canTakeFocus(*item, dialog)) continue;
        // The focus goes through all of a scrolling panel before it leaves.
        const bool together = scrollerOf(*item) == scrollerOf(from);
        const Rect seen = areaInView(*item);
        float cost = together ? distance(from.screenArea(), item->screenArea(), way)
                              : distance(areaInView(from), seen, way);
        if (cost < 0) continue;
        if (!together && way.y != 0 && scrollerOf(from) != nullptr) cost += 1e5F;
        if (!together && seen.height == 0) cost += 1e3F;
        if (item->kind == UiKind::Radio && item->parent != from.parent && !item->on()) cost += 12;
        if (cost >= least) continue;
        least = cost;
        best = item.get();
    }
    return best;
}

/// Scrolls the panel around the focus, or else the first that can be, so that long texts can be read.
void scrollByKey(const UiState& ui, float pages) {
    UiItem* scroller = ui.focus->overflow > 0 ? ui.focus : scrollerOf(*ui.focus);
    const UiItem* dialog = ui.dialog();
    for (const auto& item : ui.items) {
        if (scroller == nullptr && item->overflow > 0 && item->showing() && item->within(dialog))
            scroller = item.get();
    }
    if (scroller != nullptr) scrollTo(*scroller, scroller->scroll + pages * scroller->size.y);
}

/// Returns false if the cursor would leave the list.
bool moveCursor(UiItem& list, Vec2i way) {
    const int columns = listColumns(list, list.size.x);
    const int count = list.list.count;
    const int cursor = static_cast<int>(list.range.amount);
    if (way.x != 0 && columns == 1) return false;
    int next = cursor + way.x + way.y * columns;
    if (way.y > 0 && cursor / columns < (count - 1) / columns) next = std::min(next, count - 1);
    if (way.y < 0 && cursor >= columns) next = std::max(next, cursor % columns);
    if (next < 0 || next >= count) return false;
    setAmount(list, static_cast<float>(next));
    return true;
}

void step(UiState& ui, Vec2i way) {
    UiItem& item = *ui.focus;
    const int forward = item.rightToLeft ? -way.x : way.x;
    if (item.kind == UiKind::List && moveCursor(item, {forward, way.y})) return;
    if (way.x != 0 && (item.kind == UiKind::Slider || item.numeric)) {
        nudge(item, forward);
    } else if (UiItem* next = neighbour(ui, way)) {
        focusByKey(ui, next);
    } else {
        scrollByKey(ui, static_cast<float>(way.y) / 3);
    }
}

void page(UiState& ui, int pages) {
    UiItem& item = *ui.focus;
    if (item.kind == UiKind::List) {
        const int rows = std::max(1, static_cast<int>(item.size.y / (item.list.cellSize.y + listGap)));
        moveCursor(item, {0, pages * rows});
    } else if (item.kind == UiKind::Slider) {
        nudge(item, -pages * 10);
    } else {
        scrollByKey(ui, static_cast<float>(pages) * 0.9F);
    }
}

bool isEnter(Control control) {
    return control == Key::Enter || control == Key::NumpadEnter;
}

/// Returns whether the press was used.
bool pressOnWidget(UiState& ui, const Press& press) {
    const Control control = press.control;
    UiItem& item = *ui.focus;
    if (const Vec2i way = directionOf(control); way != Vec2i{}) {
        step(ui, way);
    } else if (isEnter(control) || control == Key::Space || control == Pad::South) {
        if (!press.repeat) activate(item);
    } else if (control == Key::PageDown || control == Key::PageUp) {
        page(ui, control == Key::PageDown ? 1 : -1);
    } else if ((control == Key::Home || control == Key::End) && item.kind == UiKind::List) {
        setAmount(item, control == Key::Home ? 0 : static_cast<float>(item.list.count));
    } else {
        return false;
    }
    return true;
}

/// The host edits the text; only the keys that leave the field matter here.
void pressWhileEditing(UiState& ui, Control control) {
    if (control == Key::Escape) ui.edit(nullptr);
    if (isEnter(control) || control == Key::Tab) tab(ui, ui.stage.input().shift());
    if (control == Key::Up || control == Key::Down) step(ui, directionOf(control));
}

bool usePress(UiState& ui, const Press& press) {
    const Control control = press.control;
    UiItem* dialog = ui.dialog();
    if (control.device() == Device::Mouse) return false;
    if (ui.binding != nullptr) {
        if (!press.repeat) ui.bind(control);
    } else if (ui.editing != nullptr && control.device() == Device::Keyboard) {
        pressWhileEditing(ui, control);
    } else if (control == Key::Tab || control == Pad::Select) {
        tab(ui, ui.stage.input().shift());
    } else if (control == Key::Escape || control == Pad::East ||
               (dialog != nullptr && control == Pad::Start)) {
        if (dialog == nullptr && (ui.focus == nullptr || ui.keepsFocus())) return false;
        if (dialog == nullptr) ui.setFocus(nullptr);
        if (dialog != nullptr && !press.repeat) dismiss(*dialog);
    } else {
        return (ui.focus != nullptr && pressOnWidget(ui, press)) || dialog != nullptr;
    }
    return true;
}

} // namespace

void UiState::readKeys() {
    Input& input = stage.input();
    focusVisible = input.device() == Device::Keyboard || input.device() == Device::Gamepad;
    // Consuming a press changes the input's list. Input::presses would put every letter in the recording.
    presses = StageState::of(stage).inputState.presses;
    for (const Press& press : presses) {
        if (press.control == MouseButton::Left && editing == nullptr && !keepsFocus()) setFocus(nullptr);
        layOut();
        if (usePress(*this, press)) input.consume(press.control);
    }
}

void UiState::setFocus(UiItem* item) {
    if (focus == item) return;
    focus = item;
    focusMoved = true;
    mirror.stale = true;
    edit(nullptr);
    listenForBinding(nullptr);
}

void UiState::checkFocus() {
    const UiItem* open = dialog();
    if (focus != nullptr && focus->focusable() && focus->within(open)) return;
    UiItem* best = open == nullptr && keepsFocus() ? home : nullptr;
    if (open != nullptr) {
        for (const auto& item : items) {
            if (!canTakeFocus(*item, open)) continue;
            const bool main = item->style.look == Look::Primary;
            if (best == nullptr || (main && best->style.look != Look::Primary)) best = item.get();
        }
    }
    setFocus(best);
}

} // namespace skiff::detail
