#pragma once

#include "kit/game_info.hpp"

#include <vector>

namespace kit {

/// What importing an export would do to the saves. Nothing in it makes a record worse or ends a game.
struct ImportPlan {
    /// What changes in one game.
    struct Tally {
        std::string_view game;
        int records = 0;
        int games = 0;
        int levels = 0;
    };

    /// Fails if the file is no export of this program.
    static skiff::Result<ImportPlan> of(skiff::Stage& stage, std::string_view file);

    /// Stores the changes, and notes them for `undoImport`.
    skiff::Result<> carryOut(skiff::Stage& stage) const;

    std::vector<skiff::SaveDifference> changes;
    std::vector<Tally> tallies;
    bool settings = false;
    /// Whether the file has records or games that give way to those here.
    bool keepsOwn = false;
};

bool canUndoImport(skiff::Stage& stage);
/// Takes back the latest import. A save that has changed since then stays, so that later progress does.
skiff::Result<> undoImport(skiff::Stage& stage);

/// Opens the sheet that says what importing a file would change, and asks. `onDone` follows a yes.
void offerImport(Screen& screen, const skiff::Result<skiff::File>& file, skiff::Function<void()> onDone);

} // namespace kit
