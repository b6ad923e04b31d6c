#pragma once

#include "kit/game_info.hpp"

namespace mines {

/// As `GameInfo::merge`.
kit::Merged mergeSave(const skiff::SaveDifference& save);

} // namespace mines
