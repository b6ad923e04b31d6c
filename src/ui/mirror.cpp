// Shows widgets and boards to screen readers, and does what those ask.

#include "stage/stage_state.hpp"
#include "ui/state.hpp"

namespace skiff::detail {
namespace {

using platform::AccessAction;
using platform::AccessNode;
using platform::AccessRole;

/// An id is the widget's times this, plus a number for one of its rows or cells. The numbers repeat along a
/// long list or board, but never inside the part that is shown.
constexpr int partsPerItem = 16384;
constexpr int firstRowPart = 8200;
/// How often, in ticks, the mirror follows things that only move.
constexpr int movePeriod = 12;

int cellPart(const UiItem& item, Vec2i cell) {
    return 1 + (item.kind == UiKind::List ? cell.x % 8192 : cell.y % 64 * 64 + cell.x % 64);
}

AccessRole roleOf(const UiItem& item) {
    switch (item.kind) {
    case UiKind::Label: return item.style.look == Look::Heading ? AccessRole::Heading : AccessRole::Label;
    case UiKind::Picture: return AccessRole::Label;
    case UiKind::Progress: return AccessRole::Progress;
    case UiKind::Board: return AccessRole::Grid;
    case UiKind::Toggle: return AccessRole::Switch;
    case UiKind::Radio: return AccessRole::Radio;
    case UiKind::Slider: return AccessRole::Slider;
    case UiKind::Field: return AccessRole::TextField;
    case UiKind::List: return AccessRole::Group;
    default: break;
    }
    if (item.place == UiPlace::Dialog) return AccessRole::Dialog;
    if (item.choice) return AccessRole::RadioGroup;
    return item.isPanel() && !item.isCard() ? AccessRole::Group : AccessRole::Button;
}

/// Writes the mirror over the last one, and notes whether anything differs.
class Writer {
public:
    explicit Writer(UiState& ui) : ui_(ui), toPoints_(StageState::of(ui.stage).graph.viewport.toPoints) {}

    void add(UiItem& item, int parent) {
        if (!item.showing() || item.place == UiPlace::Toast || item.place == UiPlace::Tooltip) return;
        const bool repeatsItsChoice =
            item.kind == UiKind::Label && item.parent != nullptr && item.parent->choice;
        if (!item.text.empty() && !repeatsItsChoice) {
            addWidget(item, parent);
            parent = item.id * partsPerItem;
        }
        if (item.kind == UiKind::List || item.kind == UiKind::Board) addCells(item, parent);
        if (item.isCard()) return;
        for (UiItem* member : item.members) add(*member, parent);
    }

    std::size_t count = 0;
    bool changed = false;
    bool unfinished = false;

private:
    AccessNode& begin(int id, int parent, AccessRole role, const Rect& area) {
        AccessNode& node = ui_.mirror.draft;
        node.id = id;
        node.parent = parent;
        node.role = role;
        node.bounds = toPoints_(area);
        node.label.clear();
        node.text.clear();
        node.value = 0;
        node.disabled = node.focused = false;
        return node;
    }

    void commit() {
        UiMirror& mirror = ui_.mirror;
        if (count == mirror.nodes.size()) mirror.nodes.emplace_back();
        AccessNode& node = mirror.nodes[count++];
        if (node == mirror.draft) return;
        node = mirror.draft;
        changed = true;
    }

    void addWidget(const UiItem& item, int parent) {
        const Rect area = item.kind == UiKind::Board ? item.part : item.screenArea();
        AccessNode& node = begin(item.id * partsPerItem, parent, roleOf(item), area);
        if (!item.name.empty()) node.label.append(item.name).append(": ");
        node.label += item.text;
        if (item.kind == UiKind::Binder) {
            node.label.append(": ").append(item.entry);
        } else {
            node.text = item.entry;
        }
        if (item.kind == UiKind::Radio || item.kind == UiKind::Toggle) node.value = item.on() ? 1 : 0;
        if (item.kind == UiKind::Slider || item.kind == UiKind::Progress) node.value = item.share();
        node.disabled = !item.usable();
        node.focused = ui_.focus == &item && item.kind != UiKind::List;
        commit();
    }

    void addCells(UiItem& item, int parent) {
        describeCells(item);
        unfinished = unfinished || item.labelsLeft > 0;
        const bool list = item.kind == UiKind::List;
        const int base = item.id * partsPerItem;
        const Vec2 cellSize = list ? Vec2{} : item.part.size() / toVec2(item.board.size);
        const Vec2i cursor = list ? Vec2i{static_cast<int>(item.range.amount), 0} : item.cursor;
        auto label = item.labels.begin();
        for (int y = 0; y < item.windowSize.y; ++y) {
            Vec2i cell = item.windowStart + Vec2i{0, y};
            Rect area = Rect::at(item.part.position() + toVec2(cell) * cellSize, cellSize);
            const int row = list ? parent : base + firstRowPart + cell.y % 64;
            if (!list) {
                begin(row, parent, AccessRole::Row,
                      Rect::at(area.position(), cellSize * toVec2({item.windowSize.x, 1})));
                commit();
            }
            for (int x = 0; x < item.windowSize.x; ++x, ++cell.x, area.x += cellSize.x) {
                if (list) area = item.toScreen(listCell(item, cell.x).moved({0, -item.scroll}));
                AccessNode& node = begin(base + cellPart(item, cell), row,
                                         list ? AccessRole::Button : AccessRole::Cell, area);
                node.label = *label++;
                node.focused = cell == cursor && ui_.focus == (list ? &item : nullptr);
                commit();
            }
        }
    }

    UiState& ui_;
    Transform toPoints_;
};

std::optional<Vec2i> cellOf(const UiItem& item, int part) {
    for (int y = 0; y < item.windowSize.y; ++y) {
        for (int x = 0; x < item.windowSize.x; ++x) {
            const Vec2i cell = item.windowStart + Vec2i{x, y};
            if (cellPart(item, cell) == part) return cell;
        }
    }
    return {};
}

void actOnBoard(UiItem& board, Vec2i cell, AccessAction action) {
    const BoardCells& cells = board.board;
    if (!board.ui.keepsFocus()) board.ui.setFocus(nullptr);
    board.ui.mirror.stale = true;
    if (std::exchange(board.cursor, cell) != cell && cells.onFocus) cells.onFocus(cell);
    if (action == AccessAction::Activate && cells.onActivate) cells.onActivate(cell);
    if (action == AccessAction::Secondary && cells.onSecondary) cells.onSecondary(cell);
}

} // namespace

void UiState::updateMirror() {
    if (mirror.age < movePeriod) ++mirror.age;
    const bool taken = std::exchange(shared.mirrored, this) != this;
    if (!taken && !mirror.stale && !(mirror.moved && mirror.age == movePeriod)) return;

    Writer writer(*this);
    const UiItem* open = dialog();
    // A board's `describe` is the game's code, which may add widgets.
    for (std::size_t i = 0; i < items.size(); ++i) { // NOLINT(modernize-loop-convert)
        if (open != nullptr ? items[i].get() == open : items[i]->parent == nullptr) writer.add(*items[i], 0);
    }
    mirror.stale = writer.unfinished;
    mirror.moved = false;
    mirror.age = 0;
    if (!taken && !writer.changed && writer.count == mirror.count) return;
    mirror.count = writer.count;
    StageState::of(stage).services.host.mirror(std::span(mirror.nodes).first(mirror.count));
}

void UiState::onAccess(const Event& event) {
    UiItem* item = find(event.id / partsPerItem);
    if (item == nullptr || !item->showing() || !item->within(dialog())) return;
    const auto action = static_cast<AccessAction>(event.code);
    const std::optional<Vec2i> cell = cellOf(*item, event.id % partsPerItem);

    if (item->kind == UiKind::Board && cell) actOnBoard(*item, *cell, action);
    if (item->kind == UiKind::Hold && action == AccessAction::Activate) {
        stage.input().hold(item->action, 1);
        item->held = true;
    }
    if (!item->focusable() || (item->kind == UiKind::List && !cell)) return;
    if (cell) setAmount(*item, static_cast<float>(cell->x));
    setFocus(item);
    if (action == AccessAction::Activate) activate(*item);
    if (action == AccessAction::Focus && item->kind == UiKind::Field && editing != item) edit(item);
    if (action == AccessAction::Increase) nudge(*item, 1);
    if (action == AccessAction::Decrease) nudge(*item, -1);
}

} // namespace skiff::detail
