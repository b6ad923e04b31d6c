// A choice is a column of its heading and a row of options.

#include "ui/widgets/column.hpp"
#include "ui/widgets/label.hpp"
#include "ui/widgets/pressable.hpp"
#include "ui/widgets/row.hpp"

#include <algorithm>

namespace skiff {
namespace {

class ChoiceElement final : public detail::ColumnElement {
public:
    ChoiceElement(int count, Function<void(int)> onChange)
        : ColumnElement({.gap = 6}), count_(count), onChange_(std::move(onChange)) {}

    int selected() const { return selected_; }

    void select(int option) {
        option = std::max(0, std::min(option, count_ - 1));
        if (option != selected_) invalidateLayout();
        selected_ = option;
    }

    void choose(int option) {
        if (option == selected_) return;
        select(option);
        if (onChange_) onChange_(option);
    }

    UiElement* preferredFocus() const override {
        return members().empty() ? nullptr : members().back()->preferredFocus();
    }

    void describe(AccessInfo& info) const override { info.role = AccessRole::RadioGroup; }

private:
    int count_;
    int selected_ = 0;
    Function<void(int)> onChange_;
};

/// Screen readers have its text from the choice.
class ChoiceHeading final : public detail::LabelElement {
    void describe(AccessInfo& info) const override { info.label.clear(); }
};

class OptionRow final : public detail::RowElement {
public:
    explicit OptionRow(const ChoiceElement& choice) : RowElement({.gap = 0}), choice_(choice) {}

    void paint(const UiPainter& painter) const override {
        painter.well(area(), theme().cornerRadius);
        painter.scrollBar();
    }

    UiElement* preferredFocus() const override {
        const auto selected = static_cast<std::size_t>(choice_.selected());
        return selected < members().size() ? members()[selected] : nullptr;
    }

private:
    bool stretches(const UiElement& /*option*/) const override { return true; }

    /// Options that need several lines make an even grid.
    int columnsIn(float width) override {
        float total = 0;
        float widest = 1;
        for (UiElement* option : members()) {
            const float wanted = option->preferredSize(width).x;
            total += wanted;
            widest = std::max(widest, wanted);
        }
        if (total <= width) return 0;
        const int count = static_cast<int>(members().size());
        const int most = std::max(1, std::min(count, static_cast<int>(width / widest)));
        const int lines = (count + most - 1) / most;
        return (count + lines - 1) / lines;
    }

    const ChoiceElement& choice_;
};

class OptionElement final : public detail::PressableElement {
public:
    OptionElement(ChoiceElement& choice, int index)
        : PressableElement({.focusable = true}), choice_(choice), index_(index) {}

    UiTextStyle titleStyle() const override {
        UiTextStyle title = PressableElement::titleStyle();
        if (style().textSize <= 0) title.size -= 2;
        return title;
    }

    void paint(const UiPainter& painter) const override {
        const Rect inside = area().grown(-4);
        const float radius = std::max(0.0F, theme().cornerRadius - 4);
        if (selected()) {
            painter.selection(inside, radius);
        } else {
            painter.fill(inside, theme().text.withAlpha(hover() * 0.07F + press() * 0.07F), radius);
        }
        painter.focusRing(inside, radius);
    }

    void onActivate() override {
        showPress(UiCue::Change);
        choice_.choose(index_);
    }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Radio;
        info.value = selected() ? 1 : 0;
    }

private:
    bool selected() const { return choice_.selected() == index_; }
    Color titleColor() const override { return selected() ? theme().onAccent : theme().text; }
    Vec2 margin() const override { return {10, 6}; }

    ChoiceElement& choice_;
    int index_;
};

} // namespace

Choice Panel::choice(std::string_view text, const std::vector<std::string>& options, int selected,
                     Function<void(int)> onChange, const WidgetStyle& style) const {
    const auto choice = make<ChoiceElement>(text, {.grow = style.grow, .size = style.size},
                                            static_cast<int>(options.size()), std::move(onChange));
    if (!choice.alive()) return {};
    ChoiceElement& group = *choice.element();
    group.select(selected);

    const Panel column{choice};
    if (!style.hideText) column.make<ChoiceHeading>(text, {.icon = style.icon});
    const Panel row{column.make<OptionRow>({}, {}, group)};
    for (int index = 0; const std::string& option : options)
        row.make<OptionElement>(option, {.grow = true, .textSize = style.textSize, .color = style.color},
                                group, index++);
    return {choice};
}

int Choice::selected() const {
    return alive() ? static_cast<ChoiceElement*>(element())->selected() : 0;
}

void Choice::select(int option) const {
    if (alive()) static_cast<ChoiceElement*>(element())->select(option);
}

} // namespace skiff
