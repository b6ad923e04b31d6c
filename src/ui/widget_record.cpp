#include "ui/widget_record.hpp"

#include "ui/state.hpp"

namespace skiff::detail {

WidgetRecord::WidgetRecord(UiState& ui, std::unique_ptr<UiElement> kind, WidgetRecord* parent)
    : ui(ui), element(std::move(kind)), parent(parent), title(*element) {
    element->record_ = this;
}

Widget WidgetRecord::handle() {
    Widget widget;
    static_cast<Group&>(widget) = node;
    widget.record_ = this;
    return widget;
}

void WidgetRecord::ensureNodes() {
    if (drawing.alive()) return;
    const Factory add = ui.stage.add.to(node);
    drawing = add.drawing({}, [this](const Painter& painter) {
        if (size.x <= 0) return;
        element->paint(UiPainter(painter, *element));
        if (!iconArea.empty())
            painter.image(style.icon, iconArea.moved(titleOffset), element->titleStyle().color);
    });
    if (traits().holdsWidgets || traits().hasContent) content = add.to(add.group()).group();
    element->addNodes();
    ++textVersion;
    ui.layoutStale = true;
}

} // namespace skiff::detail
