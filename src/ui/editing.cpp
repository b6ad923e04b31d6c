// The two widgets that take over the keyboard: text fields and key binders.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <skiff/platform/system.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// What a field keeps of `text`. Arabic and Persian keyboards have digits of their own.
std::string accepted(const UiItem& field, std::string_view text) {
    std::string kept;
    for (int count = 0; !text.empty() && count < field.maxLength;) {
        char32_t letter = popCodePoint(text);
        const bool eastern = (letter >= 0x660 && letter <= 0x669) || (letter >= 0x6f0 && letter <= 0x6f9);
        if (field.numeric && eastern) letter = U'0' + (letter & 15U);
        if (letter < U' ' || (field.numeric && (letter < U'0' || letter > U'9'))) continue;
        appendCodePoint(kept, letter);
        ++count;
    }
    return kept;
}

/// Has the host edit a field's text, with the caret at its end.
void handToHost(UiItem& field) {
    StageState& stage = StageState::of(field.ui.stage);
    const std::string& text = field.secret ? *field.secret : field.entry;
    field.ui.caret = text.size();
    stage.services.editText(text, stage.graph.viewport.toPoints(field.toScreen(field.part)),
                            {.numeric = field.numeric, .secret = field.secret.has_value()});
}

} // namespace

void setFieldText(UiItem& field, std::string_view text) {
    if (field.secret) field.secret = text;
    setEntry(field, field.secret && !text.empty() ? secretStandIn : text);
}

void UiState::edit(UiItem* field) {
    if (field == nullptr && editing == nullptr) return;
    editing = field;
    dirty = true;
    if (field != nullptr) return handToHost(*field);
    StageState::of(stage).services.editText({}, {}, {});
}

void UiState::onEdit(const Event& event) {
    if (editing == nullptr || editing->secret) return;
    UiItem& field = *editing;
    const std::string entry = accepted(field, event.text);
    const bool changed = entry != field.entry;
    setEntry(field, entry);
    caret = std::min(static_cast<std::size_t>(std::max(0, event.code)), entry.size());
    dirty = true;
    if (entry != event.text) edit(&field);
    if (changed && field.onEdit) field.onEdit(entry);
}

void UiState::onSecretEdit(const Event& event) {
    if (editing == nullptr || !editing->secret) return;
    editing->secret = accepted(*editing, event.text);
    caret = std::min(static_cast<std::size_t>(event.code), editing->secret->size());
    if (*editing->secret != event.text) handToHost(*editing);
}

void UiState::watchSecret() {
    if (editing == nullptr || !editing->secret) return;
    UiItem& field = *editing;
    SystemState& system = StageState::of(stage).services.systemState;
    const bool empty = system.admit(Hasher().add("secret field"), *field.secret).empty();
    if (empty) field.secret->clear();
    if (empty == field.entry.empty()) return;
    const std::string_view entry = empty ? std::string_view() : secretStandIn;
    setEntry(field, entry);
    if (field.onEdit) field.onEdit(entry);
}

void showBindings(UiItem& binder) {
    const UiState& ui = binder.ui;
    if (ui.binding == &binder) {
        setEntry(binder, ui.translations.has("control.press") ? ui.translations.text("control.press")
                                                              : "Press a key…");
        return;
    }
    const Input& input = ui.stage.input();
    const Device device = input.device() == Device::Gamepad ? Device::Gamepad : Device::Keyboard;
    std::string names;
    for (const Control control : input.bindings(binder.action)) {
        if (control.device() != device) continue;
        names += concat(names.empty() ? "" : " / ", ui.translations.controlName(control));
    }
    setEntry(binder, names.empty() ? "–" : names);
}

void UiState::listenForBinding(UiItem* binder) {
    if (binder == nullptr && binding == nullptr) return;
    binding = binder;
    for (const auto& item : items) {
        if (item->kind == UiKind::Binder) showBindings(*item);
    }
    if (binder != nullptr) stage.system().announce(binder->entry);
}

void UiState::bind(Control control) {
    UiItem& binder = *binding;
    StageState::of(stage).inputState.noteRead(control);
    // These are how a player leaves a game or reaches its widgets.
    const bool reserved =
        control == Key::Escape || control == Key::Tab || control == Pad::Start || control == Pad::Select;
    if (!reserved) {
        const auto bound = stage.input().bindings(binder.action);
        std::vector<Control> controls(bound.begin(), bound.end());
        const auto first = std::ranges::find(controls, control.device(), &Control::device);
        const auto same = std::ranges::find(controls, control);
        if (first == controls.end()) {
            controls.push_back(control);
        } else {
            if (same != controls.end()) *same = *first;
            *first = control;
        }
        stage.input().bind(binder.action, std::move(controls));
        if (binder.onBind) binder.onBind(control);
    }
    cued.emit(reserved ? UiCue::Dismiss : UiCue::Change);
    listenForBinding(nullptr);
}

} // namespace skiff::detail
