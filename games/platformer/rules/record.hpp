#pragma once

#include "platformer/rules/ghost.hpp"
#include "platformer/rules/simulation.hpp"

#include <skiff/formats/json.hpp>

namespace platformer {

/// The best that a player has done in one level. Stars are stored as earned, so a later change to the level's
/// coins or par takes none away.
struct LevelBest {
    bool finished = false;
    bool allCoins = false;
    bool underPar = false;
    /// The best time; 0 if there is none.
    int ticks = 0;

    int stars() const { return (finished ? 1 : 0) + (allCoins ? 1 : 0) + (underPar ? 1 : 0); }
    friend bool operator==(const LevelBest&, const LevelBest&) = default;
};

/// What a finished game earned. A rewound one only finishes the level.
LevelBest recordOf(const Simulation& game, bool rewound);

/// All the stars of both, and the better time.
LevelBest bestOf(const LevelBest& a, const LevelBest& b);

/// The record in a saved value; an empty one if it holds none.
LevelBest readRecord(const skiff::Json& saved);
/// The ghost of the best time in a saved value; empty if it holds none that can be read.
Ghost readGhost(const skiff::Json& saved);
/// Adds to a saved value whatever is better about a run.
void addRecord(skiff::Json& saved, const LevelBest& run, const Ghost& ghost);

} // namespace platformer
