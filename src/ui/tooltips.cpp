#include "ui/tooltips.hpp"

#include "ui/state.hpp"
#include "ui/widgets/tooltip.hpp"

namespace skiff::detail {

void Tooltips::update() {
    constexpr int delay = 30;
    WidgetRecord* subject = ui_.focusVisible ? ui_.focus : nullptr;
    for (const auto& widget : ui_.widgets) {
        if (widget->pointer.hovered && !widget->pointer.held && !ui_.focusVisible) subject = widget.get();
    }
    const bool wanted = subject != nullptr && subject->traits().tooltip && subject->style.hideText &&
                        subject->showing() && subject->within(ui_.dialog());
    const int id = wanted ? subject->id : 0;
    if (id != subjectId_) {
        hide();
        subjectId_ = id;
        ticks_ = 0;
    }
    if (!wanted) return;
    if (tooltip_.alive() && subject_ != subject->node) ui_.layoutStale = true;
    subject_ = subject->handle();
    tooltip_.setText(subject_.text());
    if (ticks_ > delay || ++ticks_ != delay) return;
    tooltip_ = showTooltip(ui_.owner, subject_);
    layOut(ui_);
}

} // namespace skiff::detail
