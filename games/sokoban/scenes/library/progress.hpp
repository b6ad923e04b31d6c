#pragma once

#include "sokoban/rules/record.hpp"
#include "sokoban/scenes/library/library.hpp"

#include <skiff/storage/saves.hpp>

#include <string>
#include <string_view>

namespace sokoban {

/// What the player has done on one board, whichever file it came from.
class Progress {
public:
    /// `level` is the board's start, and must outlive this object.
    Progress(skiff::Saves& saves, const Level& level);

    BestSolutions record() const;
    /// Keeps a solution where it beats the record, and forgets the unfinished moves.
    void finish(std::string_view solution) const;
    /// The moves to the position in which the player left the board.
    std::string unfinished() const;
    void setUnfinished(std::string_view moves) const;

private:
    skiff::Saves& saves_;
    const Level& level_;
    skiff::Save record_;
    skiff::Save position_;
};

/// The level to go on with.
struct Bookmark {
    std::string pack;
    std::size_t index = 0;

    static Bookmark read(skiff::Saves& saves);
    static void write(skiff::Saves& saves, const Place& place);
};

/// The puzzle with the player's best solutions added to its own, for export.
Puzzle withRecords(skiff::Saves& saves, Puzzle puzzle);

} // namespace sokoban
