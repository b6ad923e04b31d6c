#include "ui/state.hpp"

#include <skiff/platform/system.hpp>

namespace skiff::detail {
namespace {

/// Ids leave room for the cells of a list or board in the low bits of the mirror's ids.
constexpr int idCount = 100'000;

/// An empty panel takes no room, not even a gap.
bool isHollow(const UiItem& item) {
    return item.isPanel() && item.members.empty() && item.place != UiPlace::Dialog && !item.style.grow &&
           item.style.size == Vec2{};
}

/// Gives an item the nodes that it paints and holds things with. They come back after `Group::clear`.
void furnish(UiItem& item) {
    if (item.face.alive()) return;
    const Factory add = item.ui.stage.add.to(item.node);
    item.face = add.drawing({}, [&item](const Painter& painter) { paintItem(item, painter); });
    if (item.isPanel() || item.kind == UiKind::List || item.kind == UiKind::Field)
        item.content = add.to(add.group()).group();
    if (item.kind == UiKind::List) {
        add.to(item.content).drawing({}, [&item](const Painter& painter) { paintListCells(item, painter); });
    }
    item.caption.natural.x = item.reading.natural.x = -1;
    item.ui.dirty = true;
}

void forgetDead(UiItem*& item) {
    if (item != nullptr && !item->node.alive()) item = nullptr;
}

} // namespace

bool UiItem::on() const {
    return kind == UiKind::Radio ? parent->parent->range.amount == range.amount : range.amount != 0;
}

float UiItem::share() const {
    return range.max > range.min ? (range.amount - range.min) / (range.max - range.min) : 0;
}

UiState::UiState(Stage& stage, Signal<UiCue>& cued)
    : stage(stage), cued(cued), shared(stage.shared<UiShared>()), translations(stage.use<Translations>()),
      root(stage.add.to(stage.hud()).group()) {
    root.setDepth(1e6F);
}

UiItem& UiState::make(UiKind kind, UiItem* parent, std::string_view text, const WidgetStyle& style) {
    UiItem& item = *items.emplace_back(new UiItem{*this, kind});
    item.parent = parent;
    item.text = text;
    item.style = style;
    item.built = building;
    if (building && legaciesUsed < legacies.size()) {
        item.id = legacies[legaciesUsed].id;
        item.scroll = legacies[legaciesUsed++].scroll;
    } else {
        item.id = shared.lastId = shared.lastId % idCount + 1;
    }

    if (parent != nullptr) {
        furnish(*parent);
        parent->members.push_back(&item);
    }
    item.node = stage.add.to(parent != nullptr ? parent->content : root).group();
    furnish(item);
    if (kind >= UiKind::Hold) listenForPresses(item);
    return item;
}

UiItem& UiState::makePanel(UiKind kind, UiItem* parent, const PanelStyle& style) {
    UiItem& item = make(kind, parent, {}, {.grow = style.grow, .size = style.size});
    item.panel = style;
    if (parent == nullptr) item.place = UiPlace::Free;
    if (style.filled) item.node.onPointer([](const PointerEvent&) {});
    return item;
}

void UiState::sweep() {
    if (editing != nullptr && !editing->showing()) edit(nullptr);
    for (UiItem** reference : {&focus, &home, &binding, &dragged}) forgetDead(*reference);

    int returnFocus = 0;
    std::size_t kept = 0;
    for (auto& item : items) {
        if (item->node.alive()) {
            furnish(*item);
            const bool visible = item->node.visible() && !isHollow(*item);
            dirty = std::exchange(item->visible, visible) != visible || dirty;
            items[kept++].swap(item);
            continue;
        }
        dirty = true;
        if (item->kind == UiKind::Hold && item->held) stage.input().hold(item->action, 0);
        if (item->parent != nullptr) std::erase(item->parent->members, item.get());
        if (returnFocus == 0) returnFocus = item->returnFocus;
        destroyed.push_back(std::move(item));
    }
    items.resize(kept);
    if (returnFocus != 0 && focus == nullptr) setFocus(find(returnFocus));
}

void UiState::rebuild(const Function<void()>& build) {
    sweep();
    const int focused = focus != nullptr ? focus->id : 0;
    const bool kept = keepsFocus();
    legacies.clear();
    legaciesUsed = 0;
    for (const auto& item : items) {
        if (!item->built) continue;
        legacies.push_back({item->id, item->scroll});
        item->node.destroy();
    }
    sweep();

    building = true;
    build();
    building = false;

    UiItem* heir = find(focused);
    if (heir != nullptr && heir->focusable() && kept == keepsFocus()) {
        focus = heir;
        focusMoved = focusVisible;
    }
}

UiItem* UiState::find(int id) const {
    for (const auto& item : items) {
        if (item->id == id && item->node.alive()) return item.get();
    }
    return nullptr;
}

UiItem* UiState::dialog() const {
    UiItem* front = nullptr;
    for (const auto& item : items) {
        if (item->place == UiPlace::Dialog && item->showing()) front = item.get();
    }
    return front;
}

} // namespace skiff::detail
