#pragma once

#include "kit/game_info.hpp"

namespace platformer {

/// How the platformer joins the arcade.
const kit::GameInfo& game();

} // namespace platformer
