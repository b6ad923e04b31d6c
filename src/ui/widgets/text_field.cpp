#include "ui/widgets/setting.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff {
namespace {

int characterCount(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) popCodePoint(text);
    return count;
}

class TextFieldElement final : public detail::SettingElement {
public:
    TextFieldElement(const TextEntry& entry, Function<void(std::string_view)> onChange)
        : SettingElement({.focusable = true, .takesKeys = true, .hasContent = true}),
          input_{.numeric = entry.numeric, .maxLength = entry.maxLength}, onChange_(std::move(onChange)) {
        if (entry.secret) input_.secret.emplace();
        input_.set(entry.text);
        shown_.setText(input_.text);
    }

    std::string_view entry() const { return input_.text; }

    void setEntry(std::string_view entry) {
        if (!input_.secret && input_.text == entry) return;
        input_.set(entry);
        shown_.setText(input_.text);
        if (editing()) beginEditing();
    }

    /// In a replay, the stand-in.
    std::string_view secret() const {
        if (!input_.secret || input_.text.empty()) return {};
        return input_.secret->empty() ? input_.text : *input_.secret;
    }

    void paint(const UiPainter& painter) const override {
        const Rect& box = input_.area;
        const float radius = theme().cornerRadius;
        painter.well(box, radius);
        if (!theme().skin.well) {
            painter.outline(box.grown(-1), editing() ? accent() : theme().muted.withAlpha(0.4F),
                            editing() ? 2 : 1, std::max(0.0F, radius - 1));
        }
        const float caretX = input_.secret ? paintDots(painter) : caretX_;
        if (editing())
            painter.fill({caretX, box.y + 12, 2, box.height - 24}, theme().text, std::min(1.0F, radius));
        painter.focusRing(box, radius);
    }

    UiTextInput* textInput() override { return &input_; }

    void onEdit() override {
        // A copy, since the handler may set another text.
        const std::string entry = input_.text;
        shown_.setText(entry);
        if (onChange_) onChange_(entry);
    }

    void onActivate() override {
        showPress();
        beginEditing();
    }

    /// A gamepad cannot type, but it can count.
    bool onAdjust(int steps) override {
        if (!input_.numeric || input_.secret) return false;
        const std::int64_t number = std::min<std::int64_t>(parseInteger(input_.text).value_or(0), 1 << 30);
        const std::string entry = concat(std::max<std::int64_t>(0, number + steps));
        if (static_cast<int>(entry.size()) > input_.maxLength) return true;
        setEntry(entry);
        onEdit();
        return true;
    }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::TextField;
        info.text = input_.text;
    }

private:
    Vec2 leastBelow() const override { return {80, theme().targetSize}; }

    /// Scrolls the text so that the caret is in view, and finds where that is.
    void arrangeControls(const Rect& /*end*/, const Rect& below) override {
        constexpr float inset = 12;
        input_.area = below;
        if (input_.secret) return;
        const Rect inside{inset, below.y, below.width - 2 * inset, below.height};
        const float width = shown_.measure({.size = titleStyle().size}).x;
        const float caret = editing() ? shown_.widthBefore(input_.caret) : 0;
        const bool backward = shown_.rightToLeft();
        const float start = inside.x - std::max(0.0F, caret - inside.width);
        // The text starts on its own script's side, unless it is short enough to sit on the language's.
        const float x =
            backward == rightToLeft() ? start : std::min(inside.x, inside.right() - width) + inside.x - start;
        shown_.place({x, inside.y, width, inside.height}, 0, titleStyle().color);
        content().parent().setClip(inside.grown(2));
        const Rect text = mirrored({x, 0, width, 0});
        caretX_ = backward ? text.right() - caret : text.x + caret;
    }

    /// Draws a dot for each character of a secret that fits, and returns where the caret is.
    float paintDots(const UiPainter& painter) const {
        constexpr float pitch = 14;
        const std::string_view text = input_.secret->empty() ? input_.text : *input_.secret;
        const int fitting = static_cast<int>(input_.area.width / pitch) - 2;
        const auto xOf = [this](float place) { return mirrored({pitch * (1 + place), 0, 0, 0}).x; };
        for (int dot = std::min(characterCount(text), fitting); dot-- > 0;) {
            const Vec2 center{xOf(static_cast<float>(dot) + 0.5F), input_.area.center().y};
            painter.fill(Rect::around(center, {8, 8}), theme().text, theme().cornerRadius);
        }
        const int before = editing() ? characterCount(text.substr(0, input_.caret)) : 0;
        return xOf(static_cast<float>(std::min(before, fitting))) - 1;
    }

    UiTextInput input_;
    UiText shown_{*this};
    float caretX_ = 0;
    Function<void(std::string_view)> onChange_;
};

} // namespace

TextField Panel::textField(std::string_view text, const TextEntry& entry,
                           Function<void(std::string_view)> onChange, const WidgetStyle& style) const {
    return {make<TextFieldElement>(text, style, entry, std::move(onChange))};
}

std::string_view TextField::entry() const {
    return alive() ? static_cast<TextFieldElement*>(element())->entry() : std::string_view();
}

void TextField::setEntry(std::string_view entry) const {
    if (alive()) static_cast<TextFieldElement*>(element())->setEntry(entry);
}

Secret TextField::secret() const {
    return alive() ? Secret(static_cast<TextFieldElement*>(element())->secret()) : Secret();
}

} // namespace skiff
