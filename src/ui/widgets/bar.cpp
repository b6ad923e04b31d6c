#include "ui/widgets/column.hpp"
#include "ui/widgets/row.hpp"

#include <algorithm>

namespace skiff {
namespace {

/// A row along the top or bottom of the free area.
class RowBar final : public detail::RowElement {
public:
    RowBar(const PanelStyle& panel, bool top) : RowElement(panel, {.docks = true}), top_(top) {}

    void placeOnScreen(Rect& freeArea) override {
        const float height = std::min(preferredSize(freeArea.width).y, freeArea.height);
        place({freeArea.x, top_ ? freeArea.y : freeArea.bottom() - height, freeArea.width, height});
        if (top_) freeArea.y += height;
        freeArea.height -= height;
    }

private:
    bool top_;
};

/// A column along its start or end.
class ColumnBar final : public detail::ColumnElement {
public:
    ColumnBar(const PanelStyle& panel, bool start) : ColumnElement(panel, {.docks = true}), start_(start) {}

    void placeOnScreen(Rect& freeArea) override {
        const float width = preferredSize(freeArea.width / 2).x;
        const bool left = start_ != (stage().use<Translations>().rightToLeft() && panel_.mirror);
        place({left ? freeArea.x : freeArea.right() - width, freeArea.y, width, freeArea.height});
        if (left) freeArea.x += width;
        freeArea.width -= width;
    }

private:
    bool start_;
};

} // namespace

Panel Ui::bar(Edge edge, const PanelStyle& style) {
    const WidgetStyle room = detail::PanelElement::widgetStyle(style);
    if (edge == Edge::Top || edge == Edge::Bottom) return {make<RowBar>({}, room, style, edge == Edge::Top)};
    return {make<ColumnBar>({}, room, style, edge == Edge::Start)};
}

} // namespace skiff
