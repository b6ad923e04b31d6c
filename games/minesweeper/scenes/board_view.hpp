#pragma once

#include "minesweeper/scenes/marks.hpp"

namespace mines {

/// Paints a game's cells, and animates them from picture to picture. It only ever trails the game, so
/// animation cannot hold up a move.
class BoardView {
public:
    using Duration = skiff::Duration;

    /// How one cell looks at some moment.
    struct Pose {
        Picture picture = Picture::Closed;
        /// In the world.
        Rect box;
    };

    BoardView(const Viewport& viewport, const Marks& marks) : viewport_(&viewport), marks_(&marks) {}

    /// Shows a new board, whose cells fly in from `now`, if that is given.
    void reset(const Minefield& game, std::optional<Duration> now);
    /// Catches up with the game in a ripple from a cell that starts `now`, or else at once.
    void show(const Minefield& game, Vec2i origin, std::optional<Duration> now);

    Pose poseOf(Vec2i cell, Duration now) const;
    /// With `covered`, as in a pause, every cell looks closed.
    void paint(const Painter& painter, const Art& art, Duration now, bool covered) const;

private:
    struct Tile {
        Picture before = Picture::Closed;
        Picture after = Picture::Closed;
        /// The tick at which it starts to change.
        int start = -1000;
    };

    void paintClosed(const Painter& painter, const Art& art, Vec2i cell, const Pose& pose) const;
    bool touchesNumber(Vec2i cell) const;
    bool isPressed(Vec2i cell) const;

    const Viewport* viewport_;
    const Marks* marks_;
    skiff::Grid<Tile> tiles_;
    Duration dealtAt_{};
    /// From then on nothing moves.
    Duration stillFrom_{};
};

} // namespace mines
