#include "ui/mirror.hpp"

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

#include <utility>

namespace skiff::detail {
namespace {

/// A node's id is its widget's times this, plus the id of a part.
constexpr int idsPerWidget = AccessPart::maxId + 1;
/// How often, in ticks, the mirror follows things that only move.
constexpr int movePeriod = 12;
/// With more nodes than this, an update costs about as much as the move that called for it.
constexpr std::size_t manyNodes = 200;

} // namespace

void Mirror::update() {
    if (age_ < movePeriod) ++age_;
    differs_ = std::exchange(ui_.shared.mirrored, &ui_) != &ui_;
    if (!differs_ && !stale_ && !(moved_ && age_ == movePeriod)) return;
    // A large mirror leaves the tick of a change to the game, which is busiest then.
    if (!differs_ && count_ > manyNodes && !std::exchange(waited_, true)) return;
    stale_ = moved_ = waited_ = false;
    age_ = 0;

    const std::size_t countBefore = std::exchange(count_, 0);
    const WidgetRecord* dialog = ui_.dialog();
    ui_.forEach([&](const WidgetRecord& widget) {
        if (dialog != nullptr ? &widget == dialog : widget.parent == nullptr) add(widget, 0);
    });
    if (differs_ || count_ != countBefore)
        StageState::of(ui_.stage).services.host.mirror(std::span(nodes_).first(count_));
}

void Mirror::add(const WidgetRecord& widget, int parent) {
    if (!widget.showing()) return;
    if (addWhole(widget, parent)) parent = widget.id * idsPerWidget;
    addParts(widget, parent);
    if (widget.traits().focusable) return;
    // Describing runs the game's code, which may add members.
    for (std::size_t i = 0; i < widget.members.size(); ++i) add(WidgetRecord::of(*widget.members[i]), parent);
}

bool Mirror::addWhole(const WidgetRecord& widget, int parent) {
    const UiTraits& traits = widget.traits();
    const bool pressable = traits.focusable || traits.gameControl;
    info_.role =
        pressable ? AccessRole::Button : (traits.holdsWidgets ? AccessRole::Group : AccessRole::Label);
    info_.label.clear();
    if (!widget.name.empty() && !widget.title.text().empty()) info_.label.append(widget.name).append(": ");
    info_.label += widget.title.text();
    info_.text.clear();
    info_.value = 0;
    info_.area = widget.screenArea();
    info_.focused = ui_.focus == &widget;
    widget.element->describe(info_);
    if (info_.label.empty()) return false;

    draft_.id = widget.id * idsPerWidget;
    draft_.parent = parent;
    draft_.role = info_.role;
    draft_.label = info_.label;
    draft_.text = info_.text;
    draft_.value = info_.value;
    draft_.disabled = !widget.usable();
    draft_.focused = info_.focused;
    commit(info_.area);
    return true;
}

void Mirror::addParts(const WidgetRecord& widget, int parent) {
    widget.element->describeParts([this, &widget, parent](const AccessPart& part) {
        if (part.id < 1 || part.id > AccessPart::maxId) return;
        const int base = widget.id * idsPerWidget;
        draft_.id = base + part.id;
        draft_.parent = part.parent != 0 ? base + part.parent : parent;
        draft_.role = part.role;
        draft_.label = part.label;
        draft_.text.clear();
        draft_.value = 0;
        draft_.disabled = !widget.usable();
        // What cannot take the focus is steered by the game, while that has the keys.
        draft_.focused = part.current && ui_.focus == (widget.traits().focusable ? &widget : nullptr);
        commit(part.area);
    });
}

void Mirror::commit(const Rect& screenArea) {
    draft_.bounds = StageState::of(ui_.stage).graph.viewport.toPoints(screenArea);
    if (count_ == nodes_.size()) nodes_.emplace_back();
    platform::AccessNode& node = nodes_[count_++];
    if (node == draft_) return;
    node = draft_;
    differs_ = true;
}

void Mirror::onAction(const Event& event) {
    WidgetRecord* widget = ui_.find(event.id / idsPerWidget);
    if (widget == nullptr || !widget->showing() || !widget->within(ui_.dialog())) return;
    UiElement& element = *widget->element;
    const auto action = static_cast<AccessAction>(event.code);

    if (const int part = event.id % idsPerWidget; part != 0) {
        if (!widget->focusable() && !ui_.keepsFocus()) setFocus(ui_, nullptr);
        if (!widget->usable() || !element.onPartAction(part, action)) return;
    }
    if (widget->focusable()) setFocus(ui_, widget);
    if (!widget->usable()) return;
    if (action == AccessAction::Activate) activate(*widget);
    if (action == AccessAction::Focus && element.textInput() != nullptr && !element.editing())
        editText(ui_, widget);
    if (action == AccessAction::Increase) element.onAdjust(1);
    if (action == AccessAction::Decrease) element.onAdjust(-1);
}

} // namespace skiff::detail
