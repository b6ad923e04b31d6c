#pragma once

#include "kit/game_info.hpp"

namespace bubbles {

/// Bubbles, as the arcade lists it.
const kit::GameInfo& game();

} // namespace bubbles
