#pragma once

#include "minesweeper/rules/match.hpp"
#include "minesweeper/scenes/marks.hpp"

namespace kit {
class Screen;
}

namespace mines {

/// "1:02.3".
std::string clockText(double seconds);

std::string nameOf(const kit::Screen& screen, Preset preset);

/// "9 × 9, 10 mines".
std::string describe(const kit::Screen& screen, Shape shape);

/// "row 2, column 5", as the board is shown.
std::string describePlace(const kit::Screen& screen, const Viewport& viewport, Vec2i cell);

/// What is in a cell and what is marked on it, for screen readers.
std::string describeContents(const kit::Screen& screen, const Minefield& game, const Marks& marks,
                             Vec2i cell);

/// The coach's sentence.
std::string explain(const kit::Screen& screen, const Minefield& game, const Hint& hint);

/// A chance in percent, which is 0 or 100 only when it is certain.
int toPercent(double chance);

} // namespace mines
