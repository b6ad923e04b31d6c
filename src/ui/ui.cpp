#include <skiff/ui/ui.hpp>

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <skiff/platform/system.hpp>

#include <algorithm>

namespace skiff {

using detail::UiState;
using detail::WidgetRecord;

namespace {

void cancelStalePresses(UiState& ui) {
    if (std::exchange(ui.pressesStale, false)) detail::StageState::of(ui.stage).graph.router.cancelAll();
}

} // namespace

Ui::Ui(Stage& stage) : state_(new UiState(stage, *this)) {
    runsWithHud = true;
    UiState& ui = *state_;
    detail::Services& services = detail::StageState::of(stage).services;
    services.hostEvents.on(stage, [&ui](const detail::Event& event) {
        if (event.type == detail::Event::Access && ui.shared.mirrored == &ui) ui.mirror.onAction(event);
        if (event.type == detail::Event::Edit) onTextEdited(ui, event);
    });
    services.secretEdited.on(stage, [&ui](const detail::Event& event) { onSecretEdited(ui, event); });
    ui.translations.changed().on(stage, [&ui] { ui.layoutStale = true; });
}

Ui::~Ui() {
    if (!state_->widgets.empty()) dropSecondTap();
    editText(*state_, nullptr);
    if (state_->shared.mirrored != state_.get()) return;
    state_->shared.mirrored = nullptr;
    detail::StageState::of(state_->stage).services.host.mirror({});
}

Widget Ui::adopt(std::unique_ptr<UiElement> element, std::string_view text, const WidgetStyle& style) {
    return state_->add(std::move(element), nullptr, text, style);
}

void Ui::rebuild(const Function<void()>& make) {
    state_->rebuild(make);
}

void Ui::layOut() {
    detail::layOut(*state_);
}

Rect Ui::freeArea() {
    layOut();
    return state_->freeArea;
}

void Ui::keepClear(const Rect& area) {
    state_->keptClear = area;
}

Rect Ui::keptClear() const {
    return state_->keptClear;
}

void Ui::dropSecondTap() {
    detail::StageState::of(state_->stage).services.tapGuard.arm();
}

bool Ui::busy() const {
    return state_->focus != nullptr || hasDialog();
}

bool Ui::hasDialog() const {
    return state_->dialog() != nullptr;
}

bool Ui::hasGameControls() const {
    return std::ranges::any_of(state_->widgets, [](const auto& widget) {
        return widget->traits().gameControl && widget->showing();
    });
}

bool Ui::typing() const {
    return state_->editing != nullptr;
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
    ui.forEach([](WidgetRecord& widget) {
        if (widget.node.alive()) widget.element->poll();
    });
    watchSecret(ui);
    if (ui.stage.inFront()) readKeys(ui);
    cancelStalePresses(ui);
}

void Ui::afterUpdate() {
    UiState& ui = *state_;
    layOut();
    const float speed = ui.stage.system().reducedMotion() ? 100 : 1;
    ui.forEach([speed](WidgetRecord& widget) {
        easePress(widget, speed);
        widget.element->animate(speed);
        glide(widget);
    });
    ui.tooltips.update();
    cancelStalePresses(ui);
    followEditedWidget(ui);
    if (!ui.stage.inFront()) return;
    ui.mirror.update();
    if (ui.focus != nullptr) detail::StageState::of(ui.stage).services.promptKeys = true;
}

void Ui::afterResize() {
    // Text is measured in device pixels, so its size depends a little on their density.
    state_->themeVersion = -1;
    layOut();
}

} // namespace skiff
