#include <skiff/ui/ui.hpp>

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <skiff/platform/system.hpp>

namespace skiff {

using detail::UiItem;
using detail::UiKind;
using detail::UiPlace;
using detail::UiState;

Ui::Ui(Stage& stage) : state_(new UiState(stage, cued)) {
    UiState& ui = *state_;
    detail::StageState::of(stage).services.hostEvents.on(stage, [&ui](const detail::Event& event) {
        if (event.type == detail::Event::Access && ui.shared.mirrored == &ui) ui.onAccess(event);
        if (event.type == detail::Event::Edit) ui.onEdit(event);
    });
    detail::StageState::of(stage).services.secretEdited.on(
        stage, [&ui](const detail::Event& event) { ui.onSecretEdit(event); });
    ui.translations.changed().on(stage, [&ui] { ui.dirty = true; });
}

Ui::~Ui() {
    state_->edit(nullptr);
    if (state_->shared.mirrored != state_.get()) return;
    state_->shared.mirrored = nullptr;
    detail::StageState::of(state_->stage).services.host.mirror({});
}

Panel Ui::row(const PanelStyle& style) {
    return UiState::handle<Panel>(state_->makePanel(UiKind::Row, nullptr, style));
}

Panel Ui::column(const PanelStyle& style) {
    return UiState::handle<Panel>(state_->makePanel(UiKind::Column, nullptr, style));
}

Panel Ui::bar(Edge edge, const PanelStyle& style) {
    UiItem& bar = state_->makePanel(edge <= Edge::Bottom ? UiKind::Row : UiKind::Column, nullptr, style);
    bar.place = static_cast<UiPlace>(edge);
    return UiState::handle<Panel>(bar);
}

Panel Ui::dialog(std::string_view text, Function<void()> onDismiss, float width) {
    UiState& ui = *state_;
    UiItem& dialog =
        ui.makePanel(UiKind::Column, nullptr, {.filled = true, .padding = 16, .gap = 12, .size = {width, 0}});
    dialog.place = UiPlace::Dialog;
    dialog.text = text;
    dialog.onDismiss = std::move(onDismiss);
    dialog.returnFocus = ui.focus != nullptr ? ui.focus->id : 0;
    dialog.shown = ui.building && !ui.legacies.empty() ? 1 : 0;
    dialog.node.setDepth(1);
    ui.setFocus(nullptr);
    return UiState::handle<Panel>(dialog);
}

Widget Ui::toast(std::string_view text, Duration time, Frame icon) {
    UiState& ui = *state_;
    ui.toast.destroy();
    const bool building = std::exchange(ui.building, false);
    UiItem& toast = ui.make(UiKind::Label, nullptr, text, {.icon = icon, .filled = true});
    ui.building = building;
    toast.style.textSize = theme().textSize - 1;
    toast.place = UiPlace::Toast;
    toast.ticksLeft = toTicks(time);
    toast.node.setDepth(2);
    ui.stage.system().announce(text);
    return ui.toast = UiState::handle<Widget>(toast);
}

BoardMirror Ui::board(std::string_view text, BoardCells cells) {
    UiItem& board = state_->make(UiKind::Board, nullptr, text, {.hideText = true});
    board.place = UiPlace::Nowhere;
    board.board = std::move(cells);
    board.part = state_->stage.safeArea();
    return UiState::handle<BoardMirror>(board);
}

void Ui::rebuild(const Function<void()>& make) {
    state_->rebuild(make);
}

void Ui::layOut() {
    state_->layOut();
}

Rect Ui::freeArea() {
    state_->layOut();
    return state_->freeArea;
}

bool Ui::busy() const {
    return state_->focus != nullptr || state_->dialog() != nullptr;
}

const Theme& Ui::theme() const {
    return state_->theme();
}

void Ui::setTheme(const Theme& theme) {
    state_->shared.theme = theme;
    ++state_->shared.themeVersion;
}

void Ui::beforeUpdate() {
    UiState& ui = *state_;
    ui.destroyed.clear();
    ui.dragged = nullptr;
    ui.pollHoldButtons();
    ui.watchSecret();
    if (ui.stage.inFront()) ui.readKeys();
}

void Ui::afterUpdate() {
    UiState& ui = *state_;
    ui.layOut();
    ui.animate();
    if (!ui.stage.inFront()) return;
    ui.updateMirror();
    if (ui.focus != nullptr) detail::StageState::of(ui.stage).services.promptKeys = true;
}

void Ui::afterResize() {
    // Text is measured in device pixels, so its size depends a little on their density.
    state_->themeVersion = -1;
    state_->layOut();
}

} // namespace skiff
