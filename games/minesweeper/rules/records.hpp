#pragma once

#include "minesweeper/rules/match.hpp"

namespace mines {

/// One preset's tallies and bests. A best of zero means that there is none yet.
struct PresetStats {
    int played = 0;
    int won = 0;
    int streak = 0;
    int bestStreak = 0;
    double bestSeconds = 0;
    /// The 3BV of the board on which the best time was set.
    int bestTimeThreeBv = 0;
    double bestThreeBvPerSecond = 0;
    double bestEfficiency = 0;
    /// The latest daily board that was counted, as in `Match::day`.
    int day = 0;

    /// Counts a match that ended or was given up. An assisted win sets no best and leaves the streak as it
    /// is. Custom and shared boards vary too much to have bests. Returns true for a new best time.
    bool add(const Match& match);

    friend bool operator==(const PresetStats&, const PresetStats&) = default;
};

/// The better of each figure. Two tallies may count the same games, so they are not added up.
PresetStats bestOf(const PresetStats& own, const PresetStats& other);

/// The version of what `writeRecord` writes.
inline constexpr int recordsVersion = 1;

/// A preset's name in saves, links and translations.
std::string_view keyOf(Preset preset);
std::optional<Preset> presetNamed(std::string_view key);

/// `records` holds a member for each preset. What is missing or damaged reads as zero.
PresetStats readRecord(const skiff::Json& records, Preset preset);
void writeRecord(skiff::Json& records, Preset preset, const PresetStats& record);

} // namespace mines
