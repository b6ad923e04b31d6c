// Typing into a widget, which the host's own editor does.

#include "drawables/bitmap_text.hpp"
#include "platform/unicode.hpp"
#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <algorithm>

namespace skiff {
namespace detail {
namespace {

/// What an input keeps of `text`. Arabic and Persian keyboards have digits of their own.
std::string acceptedText(const UiState& ui, const UiTextInput& input, std::string_view text) {
    std::string kept;
    for (int count = 0; !text.empty() && count < input.maxLength;) {
        char32_t letter = popCodePoint(text);
        const bool eastern = (letter >= 0x660 && letter <= 0x669) || (letter >= 0x6f0 && letter <= 0x6f9);
        if (input.numeric && eastern) letter = U'0' + (letter & 15U);
        if (letter < U' ' || (input.numeric && (letter < U'0' || letter > U'9'))) continue;
        appendCodePoint(kept, letter);
        ++count;
    }
    // What does not fit goes by whole graphemes. Nothing about a secret may be recorded.
    if (text.empty() || input.numeric || input.secret) return kept;
    std::string longer = kept;
    appendCodePoint(longer, popCodePoint(text));
    const std::string breaks = recordedBreaks(StageState::of(ui.stage).resources, longer);
    while (!kept.empty() && breaks[kept.size()] == platform::NoBreak) kept.pop_back();
    return kept;
}

/// The part of a widget's input that its panels let show, in points. The host's editor takes presses there.
Rect editorAreaOf(const WidgetRecord& widget) {
    const Rect whole = widget.element->toScreen(widget.element->textInput()->area);
    Rect seen = whole;
    for (const WidgetRecord* around = widget.parent; around != nullptr; around = around->parent) {
        if (around->scrolling.overflow > 0) seen = intersection(seen, around->screenArea());
    }
    // An empty area would end the editing.
    if (seen.empty()) seen = Rect::at(whole.position(), {1, 1});
    return StageState::of(widget.ui.stage).graph.viewport.toPoints(seen);
}

void placeEditor(const WidgetRecord& widget) {
    const UiTextInput& input = *widget.element->textInput();
    widget.ui.editorArea = editorAreaOf(widget);
    StageState::of(widget.ui.stage)
        .services.editText(input.secret ? *input.secret : input.text, widget.ui.editorArea,
                           {.numeric = input.numeric, .secret = input.secret.has_value()});
}

/// Has the host edit a widget's text, with the caret at its end.
void handToHost(const WidgetRecord& widget) {
    UiTextInput& input = *widget.element->textInput();
    input.caret = (input.secret ? *input.secret : input.text).size();
    placeEditor(widget);
}

/// The input that is being edited, if there is one and it is as `secret` says.
UiTextInput* editedInput(const UiState& ui, bool secret) {
    UiTextInput* input = ui.editing != nullptr ? ui.editing->element->textInput() : nullptr;
    return input != nullptr && input->secret.has_value() == secret ? input : nullptr;
}

/// Takes what the host's editor holds into `text`, and corrects the editor if some of it is not accepted.
void takeEdit(const UiState& ui, UiTextInput& input, std::string& text, const Event& event) {
    text = acceptedText(ui, input, event.text);
    input.caret = std::min(static_cast<std::size_t>(std::max(0, event.code)), text.size());
    if (text != event.text) handToHost(*ui.editing);
}

} // namespace

void editText(UiState& ui, WidgetRecord* widget) {
    if (widget == nullptr && ui.editing == nullptr) return;
    ui.editing = widget;
    ui.layoutStale = true;
    if (widget != nullptr) return handToHost(*widget);
    StageState::of(ui.stage).services.editText({}, {}, {});
}

void followEditedWidget(UiState& ui) {
    if (ui.editing != nullptr && editorAreaOf(*ui.editing) != ui.editorArea) placeEditor(*ui.editing);
}

void onTextEdited(UiState& ui, const Event& event) {
    UiTextInput* input = editedInput(ui, false);
    if (input == nullptr) return;
    const std::string before = input->text;
    takeEdit(ui, *input, input->text, event);
    ui.layoutStale = true;
    if (input->text != before) ui.editing->element->onEdit();
}

void onSecretEdited(UiState& ui, const Event& event) {
    if (UiTextInput* input = editedInput(ui, true)) takeEdit(ui, *input, *input->secret, event);
}

void watchSecret(UiState& ui) {
    UiTextInput* input = editedInput(ui, true);
    if (input == nullptr) return;
    SystemState& system = StageState::of(ui.stage).services.systemState;
    const bool empty = system.admit(Hasher().add("secret field"), *input->secret).empty();
    if (empty) input->secret->clear();
    if (empty == input->text.empty()) return;
    input->text = empty ? std::string_view() : secretStandIn;
    ui.editing->element->onEdit();
}

} // namespace detail

void UiTextInput::set(std::string_view newText) {
    if (secret) secret = newText;
    text = secret && !newText.empty() ? detail::secretStandIn : newText;
}

bool UiElement::editing() const {
    return record().ui.editing == record_;
}

void UiElement::beginEditing() {
    if (textInput() != nullptr) editText(record().ui, record_);
}

} // namespace skiff
