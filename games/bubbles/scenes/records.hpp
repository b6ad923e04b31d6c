#pragma once

#include "bubbles/rules/bubble.hpp"
#include "bubbles/rules/scores.hpp"
#include "kit/screen.hpp"

#include <array>

namespace bubbles {

/// In the order of the lobby.
inline constexpr std::array modes{Mode::Arcade, Mode::Classic, Mode::Zen};

/// The word for a mode in addresses, saves and translation keys.
std::string_view nameOf(Mode mode);

ScoreTable readScores(skiff::Saves& saves, Mode mode);
/// Enters a score in the stored table, whatever another tab has added meanwhile, and returns the table.
ScoreTable saveScore(skiff::Saves& saves, Mode mode, const Score& score);

/// Opens the best scores of all modes on those of `mode`, and marks the row of `round`.
void showScores(kit::Screen& screen, Mode mode, int round = -1);

/// As `GameInfo::merge`.
kit::Merged mergeScores(const skiff::SaveDifference& save);

} // namespace bubbles
