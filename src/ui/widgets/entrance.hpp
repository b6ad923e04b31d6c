#pragma once

#include <skiff/core/ease.hpp>
#include <skiff/core/math.hpp>
#include <skiff/ui/widgets.hpp>

namespace skiff::detail {

/// The gap between a dialog, toast or tooltip and what is around it.
inline constexpr float popupMargin = 8;

/// Fades and slides a dialog or toast in and out.
struct Entrance {
    /// Call it when the widget has been placed.
    void restAt(Widget widget) {
        restingY = widget.position().y;
        show(widget);
    }

    /// Moves on by one tick, and returns whether anything changed.
    bool step(Widget widget, bool wanted, float speed) {
        const float before = shown;
        shown = approach(shown, wanted ? 1 : 0, 0.1F * speed);
        if (shown != before) show(widget);
        return shown != before;
    }

    void show(Widget widget) const {
        const float progress = Ease(Ease::CubicOut)(shown);
        widget.setAlpha(progress);
        widget.setPosition({widget.position().x, restingY + (1 - progress) * 16});
    }

    /// From 0 to 1.
    float shown = 0;
    float restingY = 0;
};

} // namespace skiff::detail
