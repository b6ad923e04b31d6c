#pragma once

#include "kit/screen.hpp"
#include "minesweeper/rules/match.hpp"

namespace mines {

/// The board in a link, or in its code alone. If there is none, it tells the player why.
std::optional<Board> boardFromLink(kit::Screen& screen, std::string_view link);
/// The same for an .mbf file, whose board gets a start marked on it.
std::optional<Board> boardFromFile(kit::Screen& screen, const Result<skiff::File>& file);

/// Opens the sheet that copies a link to the board or saves it as a file. With `markAssisted`, it warns that
/// doing either calls that.
void showShareSheet(kit::Screen& screen, const Board& board, const skiff::Function<void()>& markAssisted);

} // namespace mines
