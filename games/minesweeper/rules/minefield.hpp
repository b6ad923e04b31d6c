#pragma once

#include "minesweeper/rules/layout.hpp"
#include "minesweeper/rules/position.hpp"

#include <skiff/core/hasher.hpp>

#include <span>
#include <vector>

namespace mines {

/// What lies over a cell. A question mark is a note, and otherwise acts as Closed.
enum class Cover : std::uint8_t { Closed, Flag, Question, Open };

enum class Status : std::uint8_t { Playing, Won, Lost };

/// What a cell looks like. The values 0 to 8 are open cells with that number.
enum class Picture : std::uint8_t { Empty, Closed = 9, Flag, Question, Mine, Exploded, WrongFlag };

/// One click.
struct Move {
    /// Saves store these values.
    enum Kind : std::uint8_t {
        /// Opens a closed cell, or chords on an open one.
        Dig,
        /// Sets or removes a flag.
        Flag,
        /// Goes round flag, question mark and closed.
        FlagOrQuestion,
    };

    Kind kind = Dig;
    Vec2i cell;

    friend bool operator==(Move, Move) = default;
};

/// A cell whose cover a move changed.
struct Change {
    Vec2i cell;
    Cover before = Cover::Closed;
};

/// One game, from the first click to its end, with undo. A copyable value.
class Minefield {
public:
    Minefield() = default;
    /// With `winByFlags`, a click on an open cell wins once every mine is flagged.
    explicit Minefield(Shape shape, bool winByFlags = false);

    /// Places the mines, which must match the shape. Until then flags can be set, but no cell opens.
    void lay(Layout layout) { layout_ = std::move(layout); }
    bool laid() const { return layout_.shape().cells() > 0; }

    /// Makes a move, and returns the cells that it changed, nearest first. Valid until the next move.
    std::span<const Change> play(Move move);
    /// Takes back the latest move that changed something, and returns it.
    std::optional<Move> undo();

    Shape shape() const { return shape_; }
    const Layout& layout() const { return layout_; }
    Status status() const { return status_; }
    bool contains(Vec2i cell) const { return covers_.contains(cell); }
    Cover coverAt(Vec2i cell) const { return covers_[cell]; }
    /// Once the game is over, this shows the whole board.
    Picture pictureAt(Vec2i cell) const;
    int flagsLeft() const { return shape_.mines - flags_; }
    /// Safe cells that are open, and those still closed.
    int cellsOpen() const { return opened_; }
    int cellsLeft() const { return shape_.cells() - shape_.mines - opened_; }
    /// The moves in force that changed something, oldest first.
    std::span<const Move> moves() const { return moves_; }

    /// What the player sees while the game goes on.
    Position position() const;
    void hash(skiff::Hasher& hasher) const;

private:
    void dig(Vec2i cell);
    void chord(Vec2i cell);
    void mark(Move move);
    void open(Vec2i cell);
    void flood(std::size_t firstChange);
    void change(Vec2i cell, Cover cover);
    void setCover(Vec2i cell, Cover cover);
    bool everyMineFlagged() const;

    Shape shape_;
    bool winByFlags_ = false;
    Layout layout_;
    skiff::Grid<Cover> covers_;
    Status status_ = Status::Playing;
    int flags_ = 0;
    int opened_ = 0;
    std::vector<Move> moves_;
    std::vector<Change> changes_;
    /// For each move, where its changes start.
    std::vector<int> firstChanges_;
};

} // namespace mines
