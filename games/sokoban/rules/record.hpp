#pragma once

#include "sokoban/rules/level.hpp"

#include <skiff/formats/json.hpp>

#include <string>
#include <string_view>

namespace sokoban {

/// Names a board by what matters to play: its inside squares, boxes, goals and player. So it stays the same
/// under another title, file, indentation or decoration. Sixteen hexadecimal digits, the same in every
/// release.
std::string boardKey(const Level& level);

/// A hash as the sixteen digits of a key.
std::string asKey(std::uint64_t hash);

/// A player's best solutions of one board. The moves themselves are kept, so no later change can void them.
struct BestSolutions {
    std::string fewestMoves;
    std::string fewestPushes;

    /// Reads a saved record, leaving out whatever does not solve `level`.
    static BestSolutions fromJson(const skiff::Json& saved, const Level& level);
    skiff::Json toJson() const;

    bool solved() const { return !fewestMoves.empty(); }
    /// Keeps `solution` wherever it is better; a tie in one count goes to the other. True if it was kept.
    bool offer(std::string_view solution);
};

/// The stars for a solution: 3 within a tenth over par, 2 within half over, and otherwise 1. Without a par
/// (0), any solution earns 3.
int starsFor(std::size_t moves, std::size_t par);
constexpr std::size_t movesForThreeStars(std::size_t par) {
    return par + par / 10;
}

} // namespace sokoban
