#pragma once

#include "kit/game_info.hpp"

#include <vector>

namespace arcade {

/// The arcade's games, in the order of its menu.
std::vector<kit::GameInfo> games();

} // namespace arcade
