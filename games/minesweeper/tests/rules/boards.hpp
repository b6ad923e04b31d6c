#pragma once

#include "minesweeper/rules/minefield.hpp"

#include <ostream>
#include <string>
#include <vector>

namespace skiff {
inline std::ostream& operator<<(std::ostream& out, Vec2i cell) {
    return out << '[' << cell.x << ", " << cell.y << ']';
}
} // namespace skiff

namespace mines {

using Rows = std::vector<std::string>;

inline Vec2i sizeOf(const Rows& rows) {
    return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
}

/// "*" is a mine.
inline Layout layoutOf(const Rows& rows) {
    Layout layout(sizeOf(rows));
    for (int index = 0; index < layout.shape().cells(); ++index) {
        const Vec2i cell = layout.shape().cellAt(index);
        if (rows[cell.y][cell.x] == '*') layout.toggleMine(cell);
    }
    return layout;
}

inline Minefield gameOn(const Layout& layout, bool winByFlags = false) {
    Minefield game(layout.shape(), winByFlags);
    game.lay(layout);
    return game;
}

inline Position positionOf(int mines, const Rows& rows) {
    Position position{skiff::Grid<std::int8_t>(sizeOf(rows)), mines};
    position.cells.forEachCell([&](Vec2i cell) {
        const char letter = rows[cell.y][cell.x];
        const auto covered = letter == 'H' ? Position::hidden : Position::flag;
        position.cells[cell] = letter > '9' ? covered : static_cast<std::int8_t>(letter - '0');
    });
    return position;
}

/// Digits, then "#" closed, "F" flag, "?" question mark, "*" mine, "!" exploded and "x" wrong flag.
inline Rows picturesOf(const Minefield& game) {
    Rows rows(game.shape().size.y);
    for (int index = 0; index < game.shape().cells(); ++index) {
        const Vec2i cell = game.shape().cellAt(index);
        rows[cell.y] += "012345678#F?*!x"[static_cast<int>(game.pictureAt(cell))];
    }
    return rows;
}

} // namespace mines
