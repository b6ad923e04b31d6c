#pragma once

#include "minesweeper/rules/minefield.hpp"

#include <skiff/assets/assets.hpp>
#include <skiff/render/painter.hpp>

namespace mines {

using skiff::Color;
using skiff::Painter;
using skiff::Rect;
using skiff::Vec2;

inline constexpr const char* atlasKey = "minesweeper/cells";
inline constexpr const char* shockKey = "minesweeper/shock";

/// The side of a cell in the art, and in the world.
inline constexpr float cellSide = 56;

/// The colours that differ between the light and dark themes.
struct Palette {
    Color plate;
    Color plateLip;
    Color open;
    Color empty;
    Color underMine;
    Color closedTint;
    /// For the numbers 1 to 8.
    std::array<Color, 8> numbers;
};

const Palette& paletteFor(bool isDark);

/// Paints the game's pictures. A box may have any size, and is a whole cell's.
class Art {
public:
    Art(const skiff::Assets& assets, bool isDark);

    void paintCell(const Painter& painter, Picture picture, const Rect& box) const;
    /// The flag alone, with no tile.
    void paintFlag(const Painter& painter, const Rect& box, float alpha = 1) const;
    /// A closed cell that is known to be safe, or to be a mine.
    void paintVerdict(const Painter& painter, bool mine, const Rect& box) const;
    /// A mine that shows through a closed cell.
    void paintHiddenMine(const Painter& painter, const Rect& box) const;
    void paintStart(const Painter& painter, const Rect& box) const;
    /// A closed cell with its chance of a mine, from 0 to 100. A `quiet` one lets the others stand out.
    void paintChance(const Painter& painter, int percent, bool quiet, const Rect& box) const;
    /// The tray that cells lie in.
    void paintPlate(const Painter& painter, const Rect& cells) const;

private:
    const Palette* palette_;
    std::array<skiff::Frame, 10> digits_;
    skiff::Frame closed_, flagged_, open_, blast_, safe_, danger_;
    skiff::Frame flag_, question_, mine_, cross_, check_, start_, percent_;
};

} // namespace mines
