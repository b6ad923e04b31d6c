#include <skiff/ui/element.hpp>

#include <algorithm>

namespace skiff {
namespace {

/// A list or grid of buttons that paints and describes only those in view.
class ListElement final : public UiElement {
public:
    explicit ListElement(ListItems items)
        : UiElement({.focusable = true, .hasContent = true, .growsDown = true}), items_(std::move(items)) {
        items_.count = std::max(0, items_.count);
        items_.cellSize.y = std::max(1.0F, items_.cellSize.y);
    }

    int cursor() const { return cursor_; }

    void setCursor(int index) {
        cursor_ = std::max(0, std::min(index, items_.count - 1));
        revealFocusArea();
    }

    void setCount(int count) {
        items_.count = std::max(0, count);
        labelsStale_ = true;
        invalidateLayout();
        if (cursor_ >= items_.count) setCursor(items_.count - 1);
    }

    void addNodes() override {
        stage().add.to(content()).drawing({},
                                          [this](const Painter& painter) { paintCells({painter, *this}); });
    }

    Vec2 measure(float width) override {
        const int columns = columnsIn(width);
        const int rows = (items_.count + columns - 1) / columns;
        return {std::max(items_.cellSize.x, 160.0F),
                std::max(0.0F, static_cast<float>(rows) * rowPitch() - gap)};
    }

    void arrange() override { setContentHeight(measure(size().x).y, focusRingRoom); }
    void paint(const UiPainter& painter) const override { painter.scrollBar(); }
    Rect focusArea() const override { return cellArea(cursor_); }

    void afterLayout() override {
        if (updateLabels()) invalidateDescription();
    }

    void onPointer(const PointerEvent& event) override {
        const bool presses = event.phase == PointerEvent::Down && event.button == MouseButton::Left;
        if (presses || (event.phase == PointerEvent::Move && !held())) pointed_ = indexAt(event.position);
    }

    void onTap(const PointerEvent& event) override {
        const int index = indexAt(event.position);
        if (index < 0) return;
        setCursor(index);
        UiElement::onTap(event);
    }

    void onActivate() override {
        showPress();
        pointed_ = cursor_;
        if (items_.count > 0 && items_.onPick) items_.onPick(cursor_);
    }

    bool onMove(Vec2i way) override {
        const int columns = columnsIn(size().x);
        const int count = items_.count;
        if (way.x != 0 && columns == 1) return false;
        int next = cursor_ + way.x + way.y * columns;
        if (way.y > 0 && cursor_ / columns < (count - 1) / columns) next = std::min(next, count - 1);
        if (way.y < 0 && cursor_ >= columns) next = std::max(next, cursor_ % columns);
        if (next < 0 || next >= count) return false;
        setCursor(next);
        return true;
    }

    bool onPage(int pages) override {
        onMove({0, pages * std::max(1, static_cast<int>(size().y / rowPitch()))});
        return true;
    }

    bool onKey(const Press& press) override {
        if (press.control != Key::Home && press.control != Key::End) return false;
        setCursor(press.control == Key::Home ? 0 : items_.count);
        return true;
    }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Group;
        info.focused = false;
    }

    void describeParts(const Function<void(const AccessPart&)>& add) override {
        updateLabels();
        for (int index = first_; index < end_; ++index) {
            add({.id = partOf(index),
                 .label = labelOf(index),
                 .area = toScreen(cellArea(index).moved({0, -scroll()})),
                 .current = index == cursor_});
        }
    }

    bool onPartAction(int part, AccessAction /*action*/) override {
        for (int index = first_; index < end_; ++index) {
            if (partOf(index) != part) continue;
            setCursor(index);
            return true;
        }
        return false;
    }

private:
    static constexpr float gap = 8;

    /// Ids repeat along a long list, but never among the items in view.
    static int partOf(int index) { return 1 + index % 8192; }

    float rowPitch() const { return items_.cellSize.y + gap; }
    const std::string& labelOf(int index) const { return labels_[static_cast<std::size_t>(index - first_)]; }

    int columnsIn(float width) const {
        const float least = items_.cellSize.x;
        return least > 0 ? std::max(1, static_cast<int>((width + gap) / (least + gap))) : 1;
    }

    /// Before scrolling.
    Rect cellArea(int index) const {
        const int columns = columnsIn(size().x);
        const Vec2 pitch{(size().x + gap) / static_cast<float>(columns), rowPitch()};
        return mirrored(Rect::at(toVec2({index % columns, index / columns}) * pitch, pitch - Vec2{gap, gap}));
    }

    /// The item at a point of the list, or -1.
    int indexAt(Vec2 point) const {
        for (int index = first_; index < end_; ++index) {
            if (cellArea(index).contains(point + Vec2{0, scroll()})) return index;
        }
        return -1;
    }

    /// Describes the items in view, and a row on either side. Returns false if it had them already.
    bool updateLabels() {
        const int columns = columnsIn(size().x);
        const int first = std::max(0, static_cast<int>(scroll() / rowPitch()) - 1) * columns;
        const int rowsAbove = static_cast<int>((scroll() + size().y) / rowPitch()) + 2;
        const int end = std::max(first, std::min(rowsAbove * columns, items_.count));
        if (!labelsStale_ && first == first_ && end == end_) return false;
        labelsStale_ = false;
        first_ = first;
        end_ = end;
        labels_.resize(static_cast<std::size_t>(end - first));
        for (std::size_t i = 0; items_.describe && i < labels_.size(); ++i)
            labels_[i] = items_.describe(first + static_cast<int>(i));
        return true;
    }

    void paintCells(const UiPainter& painter) const {
        const float radius = theme().cornerRadius;
        for (int index = first_; index < std::min(end_, items_.count); ++index) {
            const Rect cell = cellArea(index);
            const float active = index == pointed_ ? 1 : 0;
            const Rect face = painter.button(
                cell, {.press = press() * active, .hover = hover() * active, .cornerRadius = radius});
            if (items_.paint) {
                items_.paint(painter, index, face);
            } else {
                paintLabel(painter, labelOf(index), face);
            }
            if (index == cursor_) painter.focusRing(cell, radius);
        }
    }

    void paintLabel(const UiPainter& painter, std::string_view label, const Rect& face) const {
        const float side = rightToLeft() ? 1 : 0;
        painter.label({lerp(face.x + 16, face.right() - 16, side), face.center().y}, label,
                      {.size = theme().textSize,
                       .color = theme().text,
                       .align = rightToLeft() ? Align::Right : Align::Left,
                       .wrapWidth = face.width - 32,
                       .maxLines = 1},
                      {side, 0.5F});
    }

    ListItems items_;
    int cursor_ = 0;
    /// The item under the pointer.
    int pointed_ = -1;
    /// The labels of the items from `first_` up to `end_`.
    std::vector<std::string> labels_;
    int first_ = 0;
    int end_ = 0;
    bool labelsStale_ = true;
};

} // namespace

ListView Panel::list(std::string_view text, ListItems items, const WidgetStyle& style) const {
    WidgetStyle growing = style;
    growing.grow = style.size.y == 0;
    return {make<ListElement>(text, growing, std::move(items))};
}

void ListView::setCount(int count) const {
    if (alive()) static_cast<ListElement*>(element())->setCount(count);
}

int ListView::cursor() const {
    return alive() ? static_cast<ListElement*>(element())->cursor() : 0;
}

void ListView::setCursor(int index) const {
    if (alive()) static_cast<ListElement*>(element())->setCursor(index);
}

} // namespace skiff
