// Using widgets by keyboard and gamepad.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

Vec2i directionOf(Control control) {
    const auto is = [control](Key key, Pad pad, Pad stick) {
        return control == key || control == pad || control == stick ? 1 : 0;
    };
    return {is(Key::Right, Pad::Right, Pad::LeftStickRight) - is(Key::Left, Pad::Left, Pad::LeftStickLeft),
            is(Key::Down, Pad::Down, Pad::LeftStickDown) - is(Key::Up, Pad::Up, Pad::LeftStickUp)};
}

bool canTakeFocus(const WidgetRecord& widget, const WidgetRecord* dialog) {
    return widget.focusable() && widget.usable() && widget.within(dialog);
}

/// The widgets that can take the focus, in reading order.
void collectFocusable(WidgetRecord& widget, std::vector<WidgetRecord*>& order) {
    if (canTakeFocus(widget, nullptr)) order.push_back(&widget);
    for (const UiElement* member : widget.members) collectFocusable(WidgetRecord::of(*member), order);
}

void focusByKey(UiState& ui, WidgetRecord* widget) {
    setFocus(ui, widget);
    if (widget != nullptr && widget->element->textInput() != nullptr &&
        ui.stage.input().device() == Device::Keyboard) {
        layOut(ui);
        editText(ui, widget);
    }
}

/// In a game, the order runs through "no widget", which gives the keys back.
void tab(UiState& ui, bool backward) {
    std::vector<WidgetRecord*> order;
    const WidgetRecord* dialog = ui.dialog();
    for (const auto& widget : ui.widgets) {
        if (dialog != nullptr ? widget.get() == dialog : widget->parent == nullptr)
            collectFocusable(*widget, order);
    }
    if (!ui.keepsFocus() || order.empty()) order.push_back(nullptr);
    const auto at = static_cast<std::size_t>(std::ranges::find(order, ui.focus) - order.begin());
    const std::size_t count = order.size();
    focusByKey(ui, order[at == count ? 0 : (at + (backward ? count - 1 : 1)) % count]);
}

/// The innermost panel around a widget that scrolls.
WidgetRecord* scrollerOf(const WidgetRecord& widget) {
    WidgetRecord* around = widget.parent;
    while (around != nullptr && around->scrolling.overflow == 0) around = around->parent;
    return around;
}

/// The part of a widget that its panels let show; if it is scrolled out of view, their nearest edge.
Rect areaInView(const WidgetRecord& widget) {
    Rect area = widget.screenArea();
    if (const WidgetRecord* scroller = scrollerOf(widget)) {
        const Rect view = scroller->screenArea();
        const float top = std::max(view.y, std::min(area.y, view.bottom()));
        area = {area.x, top, area.width, std::max(0.0F, std::min(area.bottom(), view.bottom()) - top)};
    }
    return area;
}

/// How far it is from one area to another in a direction; negative if the other does not lie that way.
float distanceToward(Rect from, Rect to, Vec2i way) {
    if (way.x != 0) {
        from = {from.y, from.x, from.height, from.width};
        to = {to.y, to.x, to.height, to.width};
    }
    const float ahead = way.x + way.y > 0 ? to.y - from.bottom() : from.y - to.bottom();
    const float aside = std::max({0.0F, to.x - from.right() + 1, from.x - to.right() + 1});
    if (ahead < -2 || (way.x != 0 && aside > 0 && aside > ahead)) return -1;
    return ahead + 2 + aside * 0.5F + std::abs(to.center().x - from.center().x) * 0.01F;
}

/// True if its panel would rather have the focus enter at another member.
bool isSecondChoice(const WidgetRecord& widget) {
    const UiElement* preferred =
        widget.parent != nullptr ? widget.parent->element->preferredFocus() : nullptr;
    return preferred != nullptr && preferred != widget.element.get();
}

WidgetRecord* neighbour(const UiState& ui, Vec2i way) {
    const WidgetRecord& from = *ui.focus;
    const WidgetRecord* dialog = ui.dialog();
    WidgetRecord* best = nullptr;
    float least = 1e9F;
    for (const auto& widget : ui.widgets) {
        if (widget.get() == &from || !canTakeFocus(*widget, dialog)) continue;
        // The focus goes through all of a scrolling panel before it leaves.
        const bool together = scrollerOf(*widget) == scrollerOf(from);
        const Rect seen = areaInView(*widget);
        float cost = together ? distanceToward(from.screenArea(), widget->screenArea(), way)
                              : distanceToward(areaInView(from), seen, way);
        if (cost < 0) continue;
        if (!together && way.y != 0 && scrollerOf(from) != nullptr) cost += 1e5F;
        if (!together && seen.height == 0) cost += 1e3F;
        if (widget->parent != from.parent && isSecondChoice(*widget)) cost += 12;
        if (cost >= least) continue;
        least = cost;
        best = widget.get();
    }
    return best;
}

/// Scrolls the panel around the focus, or else the first that can be, so that long texts can be read.
void scrollByKey(const UiState& ui, float pages) {
    WidgetRecord* scroller = ui.focus->scrolling.overflow > 0 ? ui.focus : scrollerOf(*ui.focus);
    const WidgetRecord* dialog = ui.dialog();
    for (const auto& widget : ui.widgets) {
        if (scroller == nullptr && widget->scrolling.overflow > 0 && widget->showing() &&
            widget->within(dialog))
            scroller = widget.get();
    }
    if (scroller != nullptr) scrollTo(*scroller, scroller->scrolling.offset + pages * scroller->size.y);
}

void moveByKey(UiState& ui, Vec2i way) {
    UiElement& element = *ui.focus->element;
    if (element.usable() && element.onMove({element.rightToLeft() ? -way.x : way.x, way.y})) return;
    if (WidgetRecord* next = neighbour(ui, way)) {
        focusByKey(ui, next);
    } else {
        scrollByKey(ui, static_cast<float>(way.y) / 3);
    }
}

bool isEnter(Control control) {
    return control == Key::Enter || control == Key::NumpadEnter;
}

/// Returns whether the press was used.
bool pressOnWidget(UiState& ui, const Press& press) {
    const Control control = press.control;
    WidgetRecord& widget = *ui.focus;
    if (const Vec2i way = directionOf(control); way != Vec2i{}) {
        moveByKey(ui, way);
    } else if (isEnter(control) || control == Key::Space || control == Pad::South) {
        if (!press.repeat) activate(widget);
    } else if (control == Key::PageDown || control == Key::PageUp) {
        const int pages = control == Key::PageDown ? 1 : -1;
        if (!widget.usable() || !widget.element->onPage(pages))
            scrollByKey(ui, static_cast<float>(pages) * 0.9F);
    } else {
        return false;
    }
    return true;
}

/// The host edits the text; only the keys that leave the field matter here.
void pressWhileEditing(UiState& ui, Control control) {
    if (control == Key::Escape) editText(ui, nullptr);
    if (isEnter(control) || control == Key::Tab) tab(ui, ui.stage.input().shift());
    if (control == Key::Up || control == Key::Down) moveByKey(ui, directionOf(control));
}

bool usePress(UiState& ui, const Press& press) {
    const Control control = press.control;
    WidgetRecord* dialog = ui.dialog();
    if (control.device() == Device::Mouse) return false;
    if (ui.editing != nullptr && control.device() == Device::Keyboard) {
        pressWhileEditing(ui, control);
    } else if (ui.focus != nullptr && ui.focus->usable() && ui.focus->element->onKey(press)) {
        StageState::of(ui.stage).inputState.noteRead(control);
    } else if (control == Key::Tab || control == Pad::Select) {
        tab(ui, ui.stage.input().shift());
    } else if (control == Key::Escape || control == Pad::East ||
               (dialog != nullptr && control == Pad::Start)) {
        if (dialog == nullptr && (ui.focus == nullptr || ui.keepsFocus())) return false;
        if (dialog == nullptr) setFocus(ui, nullptr);
        if (dialog != nullptr && !press.repeat) dialog->element->onDismiss();
    } else {
        return (ui.focus != nullptr && pressOnWidget(ui, press)) || dialog != nullptr;
    }
    return true;
}

} // namespace

void readKeys(UiState& ui) {
    Input& input = ui.stage.input();
    ui.focusVisible = input.device() == Device::Keyboard || input.device() == Device::Gamepad;
    // Consuming a press changes the input's list. Input::presses would put every letter in the recording.
    ui.presses = StageState::of(ui.stage).inputState.presses;
    for (const Press& press : ui.presses) {
        if (press.control == MouseButton::Left && ui.editing == nullptr && !ui.keepsFocus())
            setFocus(ui, nullptr);
        layOut(ui);
        if (!usePress(ui, press)) continue;
        input.consume(press.control);
        // The key that closes a sheet must not count as held in the scene that then resumes.
        StageState& stage = StageState::of(ui.stage);
        if (!stage.changing) continue;
        stage.services.controls.flagsOf(press.control) = 0;
        for (int pad = 0; pad < maxPads && press.control.device() == Device::Gamepad; ++pad)
            stage.services.controls.padFlags(pad, InputState::codeOf(press.control)) = 0;
    }
}

void setFocus(UiState& ui, WidgetRecord* widget) {
    WidgetRecord* before = std::exchange(ui.focus, widget);
    if (before == widget) return;
    ui.focusMoved = true;
    ui.mirror.invalidate();
    editText(ui, nullptr);
    if (before != nullptr) before->element->onBlur();
}

void checkFocus(UiState& ui) {
    const WidgetRecord* dialog = ui.dialog();
    if (ui.focus != nullptr && ui.focus->focusable() && ui.focus->within(dialog)) return;
    WidgetRecord* best = dialog == nullptr && ui.keepsFocus() ? ui.menuFocus : nullptr;
    if (dialog != nullptr) {
        for (const auto& widget : ui.widgets) {
            if (!canTakeFocus(*widget, dialog)) continue;
            const bool primary = widget->style.look == Look::Primary;
            if (best == nullptr || (primary && best->style.look != Look::Primary)) best = widget.get();
        }
    }
    setFocus(ui, best);
}

} // namespace skiff::detail
