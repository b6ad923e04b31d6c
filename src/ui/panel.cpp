#include "ui/state.hpp"

#include <skiff/ui/widgets.hpp>

#include <algorithm>

namespace skiff {

using detail::UiItem;
using detail::UiKind;
using detail::UiState;

Panel Panel::row(const PanelStyle& style) const {
    return alive() ? UiState::handle<Panel>(item_->ui.makePanel(UiKind::Row, item_, style)) : Panel();
}

Panel Panel::column(const PanelStyle& style) const {
    return alive() ? UiState::handle<Panel>(item_->ui.makePanel(UiKind::Column, item_, style)) : Panel();
}

Widget Panel::spacer() const {
    if (!alive()) return {};
    return UiState::handle<Widget>(item_->ui.make(UiKind::Spacer, item_, {}, {.grow = true}));
}

Widget Panel::label(std::string_view text, const WidgetStyle& style) const {
    return alive() ? UiState::handle<Widget>(item_->ui.make(UiKind::Label, item_, text, style)) : Widget();
}

Widget Panel::picture(std::string_view text, Function<void(const Painter&, const Rect&)> paint,
                      const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& picture = item_->ui.make(UiKind::Picture, item_, text, style);
    picture.paint = std::move(paint);
    return UiState::handle<Widget>(picture);
}

Slider Panel::progress(std::string_view text, float amount, const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& bar = item_->ui.make(UiKind::Progress, item_, text, style);
    setAmount(bar, amount);
    return UiState::handle<Slider>(bar);
}

Widget Panel::button(std::string_view text, Function<void()> onPress, const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& button = item_->ui.make(UiKind::Button, item_, text, style);
    button.onPress = std::move(onPress);
    return UiState::handle<Widget>(button);
}

Panel Panel::card(std::string_view text, Function<void()> onPress, const PanelStyle& style) const {
    if (!alive()) return {};
    UiItem& card = item_->ui.makePanel(UiKind::Column, item_, style);
    card.text = text;
    card.onPress = std::move(onPress);
    listenForPresses(card);
    return UiState::handle<Panel>(card);
}

Widget Panel::holdButton(std::string_view text, std::string_view action, const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& button = item_->ui.make(UiKind::Hold, item_, text, style);
    button.action = action;
    return UiState::handle<Widget>(button);
}

Toggle Panel::toggle(std::string_view text, bool on, Function<void(bool)> onChange,
                     const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& toggle = item_->ui.make(UiKind::Toggle, item_, text, style);
    toggle.shown = toggle.range.amount = on ? 1 : 0;
    toggle.onToggle = std::move(onChange);
    return UiState::handle<Toggle>(toggle);
}

Choice Panel::choice(std::string_view text, const std::vector<std::string>& options, int selected,
                     Function<void(int)> onChange, const WidgetStyle& style) const {
    if (!alive()) return {};
    UiState& ui = item_->ui;
    UiItem& choice = ui.makePanel(UiKind::Column, item_, {.gap = 6, .grow = style.grow, .size = style.size});
    choice.choice = true;
    choice.text = text;
    choice.range = {.max = static_cast<float>(options.size()) - 1};
    choice.onChoose = std::move(onChange);
    setAmount(choice, static_cast<float>(selected));
    if (!style.hideText) ui.make(UiKind::Label, &choice, text, {.icon = style.icon});

    UiItem& track = ui.makePanel(UiKind::Row, &choice, {.gap = 0});
    track.track = true;
    for (const std::string& option : options) {
        const auto index = static_cast<float>(track.members.size());
        ui.make(UiKind::Radio, &track, option,
                {.grow = true, .textSize = style.textSize, .color = style.color})
            .range.amount = index;
    }
    return UiState::handle<Choice>(choice);
}

Slider Panel::slider(std::string_view text, const SliderRange& range, Function<void(float)> onChange,
                     const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& slider = item_->ui.make(UiKind::Slider, item_, text, style);
    slider.range = range;
    slider.onSlide = std::move(onChange);
    setAmount(slider, range.amount);
    return UiState::handle<Slider>(slider);
}

TextField Panel::textField(std::string_view text, const TextEntry& entry,
                           Function<void(std::string_view)> onChange, const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& field = item_->ui.make(UiKind::Field, item_, text, style);
    if (entry.secret) field.secret.emplace();
    detail::setFieldText(field, entry.text);
    field.numeric = entry.numeric;
    field.maxLength = entry.maxLength;
    field.onEdit = std::move(onChange);
    return UiState::handle<TextField>(field);
}

Widget Panel::keyBinder(std::string_view text, std::string_view action, Function<void(Control)> onChange,
                        const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& binder = item_->ui.make(UiKind::Binder, item_, text, style);
    binder.action = action;
    binder.onBind = std::move(onChange);
    showBindings(binder);
    return UiState::handle<Widget>(binder);
}

ListView Panel::list(std::string_view text, ListItems items, const WidgetStyle& style) const {
    if (!alive()) return {};
    UiItem& list = item_->ui.make(UiKind::List, item_, text, style);
    list.style.grow = style.size.y == 0;
    list.list = std::move(items);
    list.list.count = std::max(0, list.list.count);
    list.list.cellSize.y = std::max(1.0F, list.list.cellSize.y);
    return UiState::handle<ListView>(list);
}

} // namespace skiff
