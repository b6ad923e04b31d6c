#pragma once

#include "minesweeper/rules/records.hpp"

#include <skiff/nodes/stage.hpp>

namespace mines {

/// All that the game keeps: the player's choices, a match for each preset, and the records.
class Progress {
public:
    explicit Progress(const skiff::Stage& stage) : stage_(&stage) {}

    /// The preset last played.
    Preset preset() const;
    Shape customShape() const;
    bool noGuess(Preset preset) const;
    bool flagMode() const;
    void setFlagMode(bool on) const;
    void setCustomShape(Shape shape) const;
    void setNoGuess(Preset preset, bool on) const;

    static std::string saveNameOf(Preset preset);
    std::optional<Match> saved(Preset preset) const;
    /// A preset's match, if one was begun and is not over. A daily one may be an earlier day's.
    std::optional<Match> unfinished(Preset preset) const;
    /// A new match, of any preset but Shared.
    Match fresh(Preset preset) const;
    /// The unfinished match or a new one. A shared board cannot be dealt, so Beginner stands in for it.
    Match resume(Preset preset) const;
    /// The match on a board from a link or a file: the saved one if it is on the same board.
    Match shared(const Board& board) const;

    /// Stores a match, and makes its preset the one last played.
    void store(const Match& match) const;
    /// Counts a match that ended or is being given up, unless it was counted or never begun.
    /// Returns true for a new best time.
    bool count(Match& match) const;
    PresetStats record(Preset preset) const;
    /// As `Match::day`.
    int today() const;

private:
    const skiff::Stage* stage_;
};

} // namespace mines
