#pragma once

#include "sokoban/rules/level.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/history.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sokoban {

/// What an undo or a redo did, for the scene to show.
struct Change {
    /// The moves taken back or made again, in the order that happened.
    std::vector<Move> moves;
    /// True when a restart was taken back or made again, so that the whole position changed.
    bool jumped = false;
};

/// One go at a level, with unlimited undo and redo. A copyable value.
class Attempt {
public:
    explicit Attempt(const Level& start) : start_(start), level_(start) {}

    const Level& start() const { return start_; }
    /// The current position.
    const Level& level() const { return level_; }
    /// The moves from the start to the current position, as LURD.
    const std::string& moves() const { return moves_; }
    int pushes() const { return pushes_; }
    /// True once a push has put the last box on its goal. A level that starts solved asks for a round trip.
    bool complete() const { return level_.solved() && pushes_ > 0; }

    /// Steps or pushes, unless the way is blocked. A `joined` move is undone together with the one before.
    std::optional<Move> move(Direction direction, bool joined = false);
    /// Makes the moves of plain LURD text one by one, up to the first blocked one or the end of the level.
    /// Returns how many it made.
    std::size_t play(std::string_view lurd);
    /// Goes back to the start, as a step that can be undone. False if no move has been made.
    bool restart();

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    /// Takes back a restart, or a move and those that it is joined to, but at most `most` moves.
    Change undo(std::size_t most = static_cast<std::size_t>(-1));
    Change redo();

    void hash(skiff::Hasher& hasher) const;

private:
    struct Step {
        Move move;
        bool joined = false;
        bool restart = false;
    };

    void apply(Move move);
    void replayFromLastRestart();

    Level start_;
    Level level_;
    std::string moves_;
    int pushes_ = 0;
    skiff::History<Step> history_;
};

} // namespace sokoban
