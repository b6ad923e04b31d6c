// The cells of lists and boards: where they are, and what they are called.

#include "ui/state.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr int boardWindow = 32;
/// Describing a whole board anew would cost several times what the move that changed it does.
constexpr int cellsPerTick = 100;

/// The window stays put until the cursor nears its edge, since moving it describes every cell again.
int followCursor(int start, int cursor, int length) {
    if (cursor < start + 2 || cursor >= start + boardWindow - 2) start = cursor - boardWindow / 2;
    return std::max(0, std::min(start, length - boardWindow));
}

void moveWindow(UiItem& item, Vec2i start, Vec2i size) {
    size = {std::max(0, size.x), std::max(0, size.y)};
    if (start == item.windowStart && size == item.windowSize) return;
    item.labelsStale = true;
    item.labels.clear();
    item.windowStart = start;
    item.windowSize = size;
}

/// A list's window is one row of item numbers: those in view, and a row of cells on either side.
void moveListWindow(UiItem& list) {
    const int columns = listColumns(list, list.size.x);
    const float pitch = list.list.cellSize.y + listGap;
    const int first = std::max(0, static_cast<int>(list.scroll / pitch) - 1) * columns;
    const int end = (static_cast<int>((list.scroll + list.size.y) / pitch) + 2) * columns;
    moveWindow(list, {first, 0}, {std::min(end, list.list.count) - first, 1});
}

void moveBoardWindow(UiItem& board) {
    const Vec2i size = board.board.size;
    moveWindow(board,
               {followCursor(board.windowStart.x, board.cursor.x, size.x),
                followCursor(board.windowStart.y, board.cursor.y, size.y)},
               {std::min(size.x, boardWindow), std::min(size.y, boardWindow)});
}

void describe(UiItem& item, Vec2i inWindow) {
    if (inWindow.x < 0 || inWindow.y < 0 || inWindow.x >= item.windowSize.x ||
        inWindow.y >= item.windowSize.y)
        return;
    const Vec2i cell = item.windowStart + inWindow;
    const int index = inWindow.y * item.windowSize.x + inWindow.x;
    if (item.list.describe) item.labels[static_cast<std::size_t>(index)] = item.list.describe(cell.x);
    if (item.board.describe) item.labels[static_cast<std::size_t>(index)] = item.board.describe(cell);
}

} // namespace

int listColumns(const UiItem& list, float width) {
    const float least = list.list.cellSize.x;
    return least > 0 ? std::max(1, static_cast<int>((width + listGap) / (least + listGap))) : 1;
}

Rect listCell(const UiItem& list, int index) {
    const int columns = listColumns(list, list.size.x);
    const Vec2 pitch{(list.size.x + listGap) / static_cast<float>(columns), list.list.cellSize.y + listGap};
    const Vec2 corner = toVec2({index % columns, index / columns}) * pitch;
    return list.mirrored(Rect::at(corner, pitch - Vec2{listGap, listGap}));
}

int listIndexAt(const UiItem& list, Vec2 point) {
    point.y += list.scroll;
    for (int index = list.windowStart.x; index < list.windowStart.x + list.windowSize.x; ++index) {
        if (listCell(list, index).contains(point)) return index;
    }
    return -1;
}

void describeCells(UiItem& item) {
    if (item.kind == UiKind::List) {
        moveListWindow(item);
    } else {
        moveBoardWindow(item);
    }
    const int count = item.windowSize.x * item.windowSize.y;
    const bool atOnce = item.labels.empty() || item.kind == UiKind::List;
    if (std::exchange(item.labelsStale, false)) item.labelsLeft = count;
    if (item.labelsLeft == 0) return;
    item.ui.mirror.stale = true;
    item.labels.resize(static_cast<std::size_t>(count));
    for (int done = 0; item.labelsLeft > 0 && (atOnce || done < cellsPerTick); ++done, --item.labelsLeft) {
        item.nextLabel = (item.nextLabel + 1) % count;
        describe(item, {item.nextLabel % item.windowSize.x, item.nextLabel / item.windowSize.x});
    }
    if (item.labelsLeft > 0) describe(item, item.cursor - item.windowStart);
}

} // namespace skiff::detail
