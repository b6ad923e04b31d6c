#pragma once

#include "sokoban/scenes/board/art.hpp"

#include <skiff/nodes/pan_zoom.hpp>

namespace kit {
class Screen;
}

namespace sokoban {

/// Steers the camera over a board. It shows all of one that fits, and otherwise a part of a playable size.
class Viewport {
public:
    using Strokes = skiff::PanZoomOptions::Strokes;

    /// Make it in `create`.
    Viewport(kit::Screen& screen, Strokes strokes);

    const skiff::PanZoom& view() const { return view_; }

    /// Frames a board of `squares` in the `inner` part of `area`, all of which takes presses.
    void arrange(const Rect& area, const Rect& inner, Vec2i squares) const;
    /// Keeps a point of the world in view, well clear of the edges.
    void follow(Vec2 point) const { view_.reveal(Rect::around(point, view_.visible().size() * 0.7F)); }
    /// Switches between the whole board and a close view.
    void toggleOverview() const;

    /// True when the whole board is too small to play.
    bool large() const;
    /// The whole board in screen units.
    Rect boardOnScreen() const { return view_.toScreen(view_.bounds()); }

private:
    kit::Screen& screen_;
    skiff::PanZoom view_;
};

inline Vec2i squareAt(Vec2 world) {
    return skiff::toCell(world / squareSide);
}

} // namespace sokoban
