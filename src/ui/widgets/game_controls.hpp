#pragma once

#include <skiff/ui/element.hpp>

namespace skiff::detail {

/// The pointers that on-screen sticks have hold of, a bit for each. They press no button that they cross.
struct StickFingers {
    unsigned pointers = 0;
};

/// As `Panel::holdButton`, and at least `points` on each side.
Widget addHoldButton(Panel panel, std::string_view text, std::string_view action, const WidgetStyle& style,
                     float points);

} // namespace skiff::detail
