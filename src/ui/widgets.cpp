#include <skiff/ui/widgets.hpp>

#include "ui/state.hpp"

namespace skiff {

using detail::UiItem;

std::string_view Widget::text() const {
    return alive() ? std::string_view(item_->text) : std::string_view();
}

void Widget::setText(std::string_view text) const {
    if (!alive() || item_->text == text) return;
    item_->text = text;
    item_->caption.natural.x = -1;
    item_->ui.dirty = true;
}

void Widget::setName(std::string_view name) const {
    if (!alive()) return;
    item_->name = name;
    item_->ui.mirror.stale = true;
}

void Widget::setIcon(Frame icon) const {
    if (!alive() || item_->style.icon == icon) return;
    item_->style.icon = icon;
    item_->ui.dirty = true;
}

void Widget::setLook(Look look) const {
    if (!alive() || item_->style.look == look) return;
    item_->style.look = look;
    item_->caption.natural.x = -1;
    item_->ui.dirty = true;
}

bool Widget::enabled() const {
    return alive() && item_->enabled;
}

void Widget::setEnabled(bool enabled) const {
    if (!alive() || item_->enabled == enabled) return;
    item_->enabled = enabled;
    item_->ui.dirty = true;
}

void Widget::focus() const {
    if (!alive()) return;
    detail::UiState& ui = item_->ui;
    UiItem* target = nullptr;
    for (const auto& item : ui.items) {
        const bool better = target == nullptr || (item_->choice && item->on());
        if (better && item->within(item_) && item->focusable()) target = item.get();
    }
    if (ui.dialog() == nullptr) ui.home = target;
    ui.setFocus(target);
}

bool Widget::focused() const {
    return alive() && item_->ui.focus != nullptr && item_->ui.focus->within(item_);
}

float Widget::number() const {
    return alive() ? item_->range.amount : 0;
}

void Widget::setNumber(float number) const {
    if (alive()) setAmount(*item_, number);
}

std::string_view TextField::entry() const {
    return alive() ? std::string_view(item_->entry) : std::string_view();
}

void TextField::setEntry(std::string_view entry) const {
    if (!alive() || (!item_->secret && item_->entry == entry)) return;
    detail::setFieldText(*item_, entry);
    if (item_->ui.editing == item_) item_->ui.edit(item_);
}

Secret TextField::secret() const {
    if (!alive() || !item_->secret || item_->entry.empty()) return {};
    return Secret(item_->secret->empty() ? item_->entry : *item_->secret);
}

void ListView::setCount(int count) const {
    if (!alive()) return;
    item_->list.count = count > 0 ? count : 0;
    item_->labelsStale = true;
    item_->ui.dirty = true;
    if (cursor() >= count) setCursor(count - 1);
}

void BoardMirror::setCursor(Vec2i cell) const {
    if (!alive() || item_->cursor == cell) return;
    item_->cursor = cell;
    item_->ui.mirror.stale = true;
}

void BoardMirror::setArea(const Rect& area) const {
    if (!alive() || item_->part == area) return;
    item_->part = area;
    item_->ui.mirror.moved = true;
}

void BoardMirror::refresh() const {
    if (!alive()) return;
    item_->labelsStale = true;
    item_->ui.mirror.stale = true;
}

} // namespace skiff
