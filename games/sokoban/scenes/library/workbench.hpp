#pragma once

#include "sokoban/rules/draft.hpp"
#include "sokoban/scenes/library/library.hpp"

#include <skiff/storage/saves.hpp>

#include <optional>
#include <string>

namespace sokoban {

/// The level in the editor. It outlives the editor's screen, so that undo still works after a trial.
struct Workbench {
    Draft draft;
    std::string title;
    std::string author;
    /// The solver's latest answer, which may be for an earlier board.
    std::string solution;
    /// What the player last typed as an author, which a new level starts with.
    std::string ownName;
    /// Whether it has work that is nowhere else.
    bool unkept = false;
    bool loaded = false;

    /// Reads the saved draft, the first time that it is called.
    void load(skiff::Saves& saves);
    void save(skiff::Saves& saves) const;
    /// Puts a copy of a level on the bench, or with none an empty room.
    void take(const std::optional<Puzzle>& puzzle);
    /// The draft with its solution if that still holds, or nothing while it is not a valid level.
    std::optional<Puzzle> puzzle() const;
};

} // namespace sokoban
