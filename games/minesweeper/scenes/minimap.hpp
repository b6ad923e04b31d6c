#pragma once

#include "minesweeper/scenes/viewport.hpp"

namespace kit {
class Screen;
}

namespace mines {

/// The whole of a board that does not fit the screen, small, with a frame around the part in view. It shows
/// while the view moves and for a moment after, so it hides no cell for long. Pressing it moves the view
/// there.
class Minimap {
public:
    Minimap(kit::Screen& screen, const Viewport& viewport, const Minefield& game);
    Minimap(const Minimap&) = delete;
    Minimap& operator=(const Minimap&) = delete;

    /// Notes that the board or the theme has changed.
    void refresh() { stale_ = true; }
    /// Call it once a tick.
    void update();

private:
    void repaintCells();
    void paint(const Painter& painter) const;
    void point(const skiff::PointerEvent& event);
    /// The part of the board that is on the screen, in the world.
    Rect seen() const;

    kit::Screen* screen_;
    const Viewport* viewport_;
    const Minefield* game_;
    skiff::Node node_;
    skiff::Frame cells_;
    Rect lastSeen_;
    int ticksLeft_ = 0;
    bool held_ = false;
    bool stale_ = true;
};

} // namespace mines
