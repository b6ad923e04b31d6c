#pragma once

#include "minesweeper/rules/solver/coach.hpp"
#include "minesweeper/scenes/viewport.hpp"

#include <skiff/ui/theme.hpp>

namespace mines {

/// All that is shown on a board besides its cells.
struct Marks {
    /// The cell that keys act on. It follows the mouse too.
    Vec2i cursor;
    bool cursorShown = false;
    std::optional<Vec2i> hovered;
    /// The cell under a held button or finger.
    std::optional<Vec2i> pressed;
    /// Where to open first.
    std::optional<Vec2i> start;
    /// In a review, the move that was made next.
    std::optional<Vec2i> played;
    std::optional<Hint> hint;
    /// Each cell's chance of a mine in percent; 0 and 100 mean certainty. Empty unless the odds are shown.
    skiff::Grid<std::uint8_t> chances;

    /// A finger hides the cell that it is on, so its feedback is drawn around and above it.
    struct Finger {
        /// `Flagging` is a press that has been held long enough, and sets a flag when it lifts.
        enum Kind : std::uint8_t { None, Holding, Flagging, Tapped, Flagged };
        Kind kind = None;
        /// In screen units.
        Vec2 position;
        skiff::Duration since{};
    } finger;
};

/// Paints the marks that lie on cells, in the world.
void paintMarks(const Painter& painter, const Marks& marks, const Minefield& game, const Viewport& viewport,
                const Art& art, const skiff::Theme& theme);

/// Paints a finger's feedback as it is at `now`, in screen units.
void paintFinger(const Painter& painter, const Marks::Finger& finger, const Art& art, skiff::Duration now,
                 bool still);

} // namespace mines
