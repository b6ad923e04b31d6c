#pragma once

#include "kit/screen.hpp"

#include <skiff/nodes/pan_zoom.hpp>

namespace kit {

/// Covers what a board that is zoomed in leaves outside the view's area, so that the bars stay legible.
void addVeil(Screen& screen, skiff::PanZoom view);

/// Two of the game's actions zoom, and the right stick may pan. The arrow keys are left to the game.
skiff::PanZoomKeys boardKeys(const Screen& screen, std::string_view zoomIn, std::string_view zoomOut,
                             bool stickPans = true);

} // namespace kit
