#pragma once

#include "kit/screen.hpp"

namespace kit {

/// The time to paint moving scenery at: the screen's, or a telling moment for a player who wants less motion.
float sceneryTime(const Screen& screen, const skiff::Painter& painter);

/// Adds the slow waves that lie behind the menu and the titles. A `boat` sails on them where there is room.
void addSea(Screen& screen, skiff::Frame boat = {});

} // namespace kit
