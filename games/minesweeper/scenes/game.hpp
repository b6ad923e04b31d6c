#pragma once

#include "kit/game_info.hpp"

namespace mines {

/// Minesweeper, as the arcade knows it.
const kit::GameInfo& game();

} // namespace mines
