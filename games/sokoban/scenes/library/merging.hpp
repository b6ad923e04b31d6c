#pragma once

#include "kit/game_info.hpp"

namespace sokoban {

/// As `GameInfo::merge`.
kit::Merged mergeSave(const skiff::SaveDifference& save);

} // namespace sokoban
