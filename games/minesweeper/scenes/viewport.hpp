#pragma once

#include "minesweeper/scenes/art.hpp"

#include <skiff/nodes/pan_zoom.hpp>

namespace mines {

/// Puts a board in the world, `cellSide` to a cell with its top-left corner at zero, under the scene's
/// camera.
///
/// A board that would be tiny is turned to match the screen, by swapping its rows and columns. That changes
/// no number. A "place" is a cell's column and row as shown.
class Viewport {
public:
    explicit Viewport(skiff::Stage& stage);

    const skiff::PanZoom& view() const { return view_; }

    /// Shows the whole of a board, or as much as stays legible, in `room`, which is a part of `area`. If only
    /// the room has changed, it glides there.
    void frame(Vec2i boardSize, const Rect& area, const Rect& room);
    /// Whether the board is all in view, and would be larger with all of the area for its room.
    bool cramped() const;
    /// Glides just far enough to show a cell and its neighbours.
    void reveal(Vec2i cell) const { view_.reveal(boxOf(cell).grown(1.5F * cellSide)); }

    /// Turns a cell into its place, or a place into its cell.
    Vec2i turned(Vec2i cell) const { return turned_ ? Vec2i{cell.y, cell.x} : cell; }
    Vec2i places() const { return turned(boardSize_); }

    /// \name In the world
    /// @{
    Rect boxOf(Vec2i cell) const { return Rect::at(toVec2(turned(cell)) * cellSide, {cellSide, cellSide}); }
    Rect bounds() const { return Rect::at({}, toVec2(places()) * cellSide); }
    std::optional<Vec2i> cellAt(Vec2 world) const;
    /// @}

    Rect toScreen(const Rect& box) const { return view_.toScreen(box); }
    /// Where the board will be on the screen once the glide has ended.
    Rect restingPlace() const;
    Vec2 fromScreen(Vec2 screen) const { return camera_.toWorld(screen); }
    /// The side of a cell on the screen.
    float cellSize() const { return camera_.zoom() * cellSide; }
    Rect area() const { return view_.area(); }

private:
    skiff::Camera camera_;
    skiff::PanZoom view_;
    Vec2i boardSize_;
    Rect room_;
    bool turned_ = false;
};

} // namespace mines
