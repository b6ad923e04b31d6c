#pragma once

#include "kit/game_info.hpp"

namespace sokoban {

/// Sokoban, as the arcade knows it.
const kit::GameInfo& game();

} // namespace sokoban
