#pragma once

#include "kit/screen.hpp"
#include "minesweeper/rules/match.hpp"

namespace mines {

/// Takes the match that the player chose.
using OnChoose = skiff::Function<void(Match)>;

/// Opens the list of presets. Choosing one resumes its unfinished match. `current` has the focus.
void showBoardsSheet(kit::Screen& screen, Preset current, const OnChoose& onChoose);
/// Opens the form for a board of any size.
void showCustomSheet(kit::Screen& screen, const OnChoose& onChoose);
void showRecordsSheet(kit::Screen& screen);

} // namespace mines
