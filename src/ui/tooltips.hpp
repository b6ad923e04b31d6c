#pragma once

#include <skiff/ui/widgets.hpp>

namespace skiff::detail {

/// Names a widget that hides its text, once the mouse or the focus has rested on it.
class Tooltips {
public:
    explicit Tooltips(UiState& ui) : ui_(ui) {}

    void update();
    /// Hides the tooltip until the player has moved on to another widget.
    void hide() { tooltip_.destroy(); }

private:
    UiState& ui_;
    Widget tooltip_;
    /// The id of the widget that the tooltip is or will be about, and for how long it has been.
    int subjectId_ = 0;
    int ticks_ = 0;
    /// That widget, which a rebuild replaces with another of the same id.
    Widget subject_;
};

} // namespace skiff::detail
