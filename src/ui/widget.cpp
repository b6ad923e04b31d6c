// The handles that games hold.

#include <skiff/ui/widgets.hpp>

#include "ui/state.hpp"

namespace skiff {

using detail::WidgetRecord;

UiElement* Widget::element() const {
    return alive() ? record_->element.get() : nullptr;
}

std::string_view Widget::text() const {
    return alive() ? record_->title.text() : std::string_view();
}

void Widget::setText(std::string_view text) const {
    if (alive()) record_->title.setText(text);
}

void Widget::setName(std::string_view name) const {
    if (!alive()) return;
    record_->name = name;
    record_->ui.mirror.invalidate();
}

void Widget::setIcon(Frame icon) const {
    if (!alive() || record_->style.icon == icon) return;
    record_->style.icon = icon;
    record_->ui.layoutStale = true;
}

void Widget::setLook(Look look) const {
    if (!alive() || record_->style.look == look) return;
    record_->style.look = look;
    record_->remeasureTitle();
    record_->ui.layoutStale = true;
}

bool Widget::enabled() const {
    return alive() && record_->enabled;
}

void Widget::setEnabled(bool enabled) const {
    if (!alive() || record_->enabled == enabled) return;
    record_->enabled = enabled;
    record_->ui.layoutStale = true;
}

void Widget::focus() const {
    if (!alive()) return;
    detail::UiState& ui = record_->ui;
    const UiElement* preferred = record_->element->preferredFocus();
    WidgetRecord* target = nullptr;
    for (const auto& widget : ui.widgets) {
        const bool better = target == nullptr || widget->element.get() == preferred;
        if (better && widget->within(record_) && widget->focusable()) target = widget.get();
    }
    if (ui.dialog() == nullptr) ui.menuFocus = target;
    setFocus(ui, target);
    if (target == record_ && target->element->textInput() != nullptr) editText(ui, target);
}

bool Widget::focused() const {
    return alive() && record_->ui.focus != nullptr && record_->ui.focus->within(record_);
}

Widget Panel::adopt(std::unique_ptr<UiElement> element, std::string_view text,
                    const WidgetStyle& style) const {
    if (!alive() || !record_->traits().holdsWidgets) return {};
    return record_->ui.add(std::move(element), record_, text, style);
}

} // namespace skiff
