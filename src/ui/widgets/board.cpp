#include <skiff/ui/element.hpp>

#include <algorithm>
#include <utility>

namespace skiff {
namespace {

/// A game's board, which only screen readers see. They are shown a window of cells around the cursor.
class BoardElement final : public UiElement {
public:
    explicit BoardElement(BoardCells cells)
        : cells_(std::move(cells)),
          windowSize_{std::clamp(cells_.size.x, 0, maxWindow), std::clamp(cells_.size.y, 0, maxWindow)} {}

    void setCursor(Vec2i cell) {
        if (std::exchange(cursor_, cell) != cell) invalidateDescription();
    }

    void setArea(const Rect& area) {
        if (std::exchange(screenArea_, area) != area) invalidateAccessArea();
    }

    void refresh() {
        labelsLeft_ = windowSize_.x * windowSize_.y;
        invalidateDescription();
    }

    void create() override { screenArea_ = stage().safeArea(); }
    void placeOnScreen(Rect& /*freeArea*/) override {}

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Grid;
        info.area = screenArea_;
    }

    void describeParts(const Function<void(const AccessPart&)>& add) override {
        updateLabels();
        const Vec2 cellSize = screenArea_.size() / toVec2(cells_.size);
        auto label = labels_.begin();
        for (int y = 0; y < windowSize_.y; ++y) {
            Vec2i cell = windowStart_ + Vec2i{0, y};
            Rect box = Rect::at(screenArea_.position() + toVec2(cell) * cellSize, cellSize);
            const int row = firstRowPart + cell.y % idPeriod;
            add({.id = row,
                 .role = AccessRole::Row,
                 .area = Rect::at(box.position(), cellSize * toVec2({windowSize_.x, 1}))});
            for (int x = 0; x < windowSize_.x; ++x, ++cell.x, box.x += cellSize.x, ++label) {
                add({.id = partOf(cell),
                     .parent = row,
                     .role = AccessRole::Cell,
                     .label = *label,
                     .area = box,
                     .current = cell == cursor_});
            }
        }
    }

    bool onPartAction(int part, AccessAction action) override {
        for (int index = 0; index < windowSize_.x * windowSize_.y; ++index) {
            const Vec2i cell = windowStart_ + Vec2i{index % windowSize_.x, index / windowSize_.x};
            if (partOf(cell) != part) continue;
            invalidateDescription();
            if (std::exchange(cursor_, cell) != cell && cells_.onFocus) cells_.onFocus(cell);
            if (action == AccessAction::Activate && cells_.onActivate) cells_.onActivate(cell);
            if (action == AccessAction::Secondary && cells_.onSecondary) cells_.onSecondary(cell);
            break;
        }
        return false;
    }

private:
    static constexpr int maxWindow = 32;
    /// Describing a whole board anew would cost several times what the move that changed it does, so it is
    /// spread over this many updates. A small one is described at once.
    static constexpr int describingUpdates = 11;
    static constexpr int fewestCellsPerUpdate = 32;
    static constexpr int smallBoardCells = 100;
    /// Ids repeat across a large board, but never inside the window.
    static constexpr int idPeriod = 64;
    static constexpr int firstRowPart = 8200;

    static int partOf(Vec2i cell) { return 1 + cell.y % idPeriod * idPeriod + cell.x % idPeriod; }

    /// The window stays put until the cursor nears its edge, since moving it describes every cell again.
    static int follow(int start, int cursor, int length) {
        if (cursor < start + 2 || cursor >= start + maxWindow - 2) start = cursor - maxWindow / 2;
        return std::max(0, std::min(start, length - maxWindow));
    }

    void updateLabels() {
        const Vec2i start{follow(windowStart_.x, cursor_.x, cells_.size.x),
                          follow(windowStart_.y, cursor_.y, cells_.size.y)};
        const int count = windowSize_.x * windowSize_.y;
        const bool atOnce = std::exchange(windowStart_, start) != start || labels_.empty();
        if (atOnce) labelsLeft_ = count;
        labels_.resize(static_cast<std::size_t>(count));
        const int share =
            count <= smallBoardCells ? count : std::max(count / describingUpdates + 1, fewestCellsPerUpdate);
        for (int done = 0; labelsLeft_ > 0 && (atOnce || done < share); ++done, --labelsLeft_) {
            lastLabel_ = (lastLabel_ + 1) % count;
            updateLabel({lastLabel_ % windowSize_.x, lastLabel_ / windowSize_.x});
        }
        if (labelsLeft_ == 0) return;
        updateLabel(cursor_ - windowStart_);
        invalidateDescription();
    }

    void updateLabel(Vec2i inWindow) {
        const auto [x, y] = inWindow;
        if (!cells_.describe || x < 0 || y < 0 || x >= windowSize_.x || y >= windowSize_.y) return;
        const int index = y * windowSize_.x + x;
        labels_[static_cast<std::size_t>(index)] = cells_.describe(windowStart_ + inWindow);
    }

    BoardCells cells_;
    Rect screenArea_;
    Vec2i cursor_;
    Vec2i windowStart_;
    Vec2i windowSize_;
    /// The window's cells, row by row.
    std::vector<std::string> labels_;
    /// How many of them are still to be described anew, in a circle from after `lastLabel_`.
    int labelsLeft_ = 0;
    int lastLabel_ = 0;
};

} // namespace

BoardMirror Ui::board(std::string_view text, BoardCells cells) {
    return {make<BoardElement>(text, {}, std::move(cells))};
}

void BoardMirror::setCursor(Vec2i cell) const {
    if (alive()) static_cast<BoardElement*>(element())->setCursor(cell);
}

void BoardMirror::setArea(const Rect& area) const {
    if (alive()) static_cast<BoardElement*>(element())->setArea(area);
}

void BoardMirror::refresh() const {
    if (alive()) static_cast<BoardElement*>(element())->refresh();
}

} // namespace skiff
