#pragma once

#include "sokoban/rules/level.hpp"

#include <skiff/core/history.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace sokoban {

/// What the editor paints with.
enum class Tool : std::uint8_t { Wall, Floor, Box, Goal, Player };
inline constexpr std::size_t toolCount = 5;

/// A level that is being drawn, and so need not be valid. A copyable value.
///
/// Its canvas keeps an empty border around what is drawn, and grows when that is painted on.
class Draft {
public:
    /// The first thing that keeps a draft from being a level worth playing.
    enum class Fault : std::uint8_t { None, NoPlayer, Open, NoBoxes, Unequal, Outside, Solved };

    struct Check {
        Fault fault = Fault::None;
        int boxes = 0;
        int goals = 0;
    };

    /// An empty room.
    Draft();
    /// From plain XSB rows. Other characters become floor, and what lies past the size limit is cut off.
    explicit Draft(std::string_view xsb);

    /// The XSB character of each square.
    const skiff::Grid<char>& squares() const { return squares_; }
    std::string xsb() const;
    skiff::Result<Level> level() const { return Level::fromXsb(xsb()); }
    Check check() const;

    /// Paints one square, and says whether it changed. A stroke that begins on what its tool paints erases.
    bool paint(Vec2i square, Tool tool);
    /// Ends a stroke, which is one step to undo, and fits the canvas to the drawing. Returns how far that
    /// moved the drawing.
    Vec2i endStroke();
    /// Takes back the stroke under way.
    void cancelStroke();

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

private:
    enum class Stroke : std::uint8_t { None, Painting, Erasing };

    const skiff::Grid<char>& committed() const { return canUndo() ? history_.done().back() : first_; }
    Vec2i fitCanvas();

    skiff::Grid<char> squares_;
    skiff::Grid<char> first_;
    skiff::History<skiff::Grid<char>> history_;
    Stroke stroke_ = Stroke::None;
};

} // namespace sokoban
