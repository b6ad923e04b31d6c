// What an element knows of its widget. Its other helpers are in the files of their subjects.

#include <skiff/ui/element.hpp>

#include "core/report.hpp"
#include "ui/state.hpp"

#include <cstdlib>

namespace skiff {

detail::WidgetRecord& UiElement::record() const {
    if (record_ == nullptr) {
        detail::printError("A UiElement has no widget in its constructor. Do this in create().");
        std::abort();
    }
    return *record_;
}

Widget UiElement::widget() const {
    return record().handle();
}

Ui& UiElement::ui() const {
    return record().ui.owner;
}

Stage& UiElement::stage() const {
    return record().ui.stage;
}

const Theme& UiElement::theme() const {
    return record().ui.theme();
}

const WidgetStyle& UiElement::style() const {
    return record().style;
}

Color UiElement::accent() const {
    return usable() ? style().color.value_or(theme().accent) : theme().muted.withAlpha(0.5F);
}

bool UiElement::usable() const {
    return record().usable();
}

bool UiElement::reachable() const {
    const detail::WidgetRecord& self = record();
    return stage().inFront() && self.showing() && self.usable() && self.within(self.ui.dialog());
}

bool UiElement::rebuilt() const {
    return record().ui.rebuilding && !record().ui.carriedOver.empty();
}

std::span<UiElement* const> UiElement::members() const {
    return record().members;
}

Group UiElement::content() const {
    return record().content;
}

void UiElement::invalidateLayout() {
    if (record_ != nullptr) record_->ui.layoutStale = true;
}

void UiElement::invalidateDescription() {
    if (record_ != nullptr) record_->ui.mirror.invalidate();
}

void UiElement::invalidateAccessArea() {
    if (record_ != nullptr) record_->ui.mirror.invalidateAreas();
}

} // namespace skiff
