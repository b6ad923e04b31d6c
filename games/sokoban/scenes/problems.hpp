#pragma once

#include "kit/screen.hpp"

namespace sokoban {

/// Why a file, a link or one of a file's levels could not be read, in the player's words.
std::string explainProblem(const kit::Screen& screen, const skiff::Error& error);

} // namespace sokoban
