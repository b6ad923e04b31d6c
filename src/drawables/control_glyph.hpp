#pragma once

#include <skiff/input/input.hpp>
#include <skiff/render/painter.hpp>

#include <optional>
#include <string>

// Pictures of keys and buttons, for games that bring none.

namespace skiff::detail {

/// The control to show for an action: its first on the device in use, or else on the nearest kind of device.
/// Nothing stands for a tap.
std::optional<Control> controlToShow(const Input& input, std::string_view action);

/// What a control's cap says; empty for one that is drawn as a symbol.
std::string capLabel(Control control);

/// Draws a cap around `box` and, unless it has a label, the symbol of the control or of a tap.
void paintControl(const Painter& painter, const Rect& box, std::optional<Control> control, bool labelled,
                  Color color);

} // namespace skiff::detail
