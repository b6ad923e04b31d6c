#pragma once

#include "minesweeper/rules/minefield.hpp"

#include <skiff/formats/json.hpp>

namespace mines {

/// A game as one player is playing it: how it was dealt, the clock, and what counts toward records.
struct Match {
    /// A match whose mines are placed at the first click.
    static Match blank(Preset preset, Shape shape, bool noGuess);
    /// A match on a given board, whose start is marked.
    static Match on(Preset preset, const Board& board);

    /// Makes a move and counts the click, whether or not it changes anything.
    std::span<const Change> click(Move move);
    /// True from the first cell opened until the game ends: the time that the clock runs.
    bool underWay() const;
    /// True from the first move, even a flag, until the game ends: the time that there is something to lose.
    bool inHand() const { return game.status() == Status::Playing && !game.moves().empty(); }
    /// Needs the mines to be laid.
    Board board() const { return {game.layout(), start}; }

    Preset preset = Preset::Beginner;
    Minefield game;
    /// The first cell opened, or to open.
    Vec2i start;
    bool noGuess = false;
    /// The player had help: a hint, the odds, an undo, or an earlier look at the board.
    bool assisted = false;
    /// The outcome is in the records already.
    bool recorded = false;
    /// For a daily board, its date as a number like 20270131.
    int day = 0;
    int ticks = 0;
    int clicks = 0;
};

/// The figures by which players compare games.
struct Score {
    double seconds = 0;
    int threeBv = 0;
    double threeBvPerSecond = 0;
    /// 3BV over all clicks: 1 for the fewest clicks without chording.
    double efficiency = 0;
};

/// The score of a match that was won.
Score scoreOf(const Match& match);

/// The version of what `toJson` writes.
inline constexpr int matchVersion = 1;

skiff::Json toJson(const Match& match);
/// Rebuilds a match by replaying its moves, so that undo still works.
Result<Match> matchFromJson(const skiff::Json& saved);

} // namespace mines
