#include "sokoban/rules/files/link.hpp"

#include "sokoban/rules/files/lurd.hpp"

#include <skiff/core/bytes.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>

namespace sokoban {
namespace {

constexpr std::uint8_t version = 1;
/// A byte holds the index of one of these in its low three bits, and its run length less one in the rest.
constexpr std::string_view symbols = " #.$*@+\n";
constexpr std::size_t longestRun = 32;
constexpr std::size_t maxCodeLength = 16'384;
/// A longer solution would make a link too long for some messengers, and is left out.
constexpr std::size_t mostLinkedMoves = 3000;

std::string checkOf(std::string_view bytes) {
    const std::uint64_t hash = skiff::Hasher().add(bytes).value();
    return {static_cast<char>(hash & 0xff), static_cast<char>(hash >> 8 & 0xff)};
}

std::string packed(std::string_view xsb) {
    std::string runs;
    while (!xsb.empty()) {
        const std::size_t run = std::min({xsb.find_first_not_of(xsb[0]), xsb.size(), longestRun});
        runs += static_cast<char>((run - 1) << 3 | symbols.find(xsb[0]));
        xsb.remove_prefix(run);
    }
    return runs;
}

std::string unpacked(std::string_view runs) {
    std::string xsb;
    for (const char run : runs) {
        const auto bits = static_cast<unsigned char>(run);
        xsb.append((bits >> 3U) + 1U, symbols[bits & 7U]);
    }
    return xsb;
}

/// Four moves to a byte, lowest bits first. What follows the last push is dropped when it is read.
std::string packedMoves(std::string_view lurd) {
    std::string bytes((lurd.size() + 3) / 4, '\0');
    for (std::size_t at = 0; at < lurd.size(); ++at) {
        const auto direction = static_cast<unsigned>(moveOf(lurd[at]).value_or(Move{}).direction);
        bytes[at / 4] =
            static_cast<char>(static_cast<unsigned char>(bytes[at / 4]) | direction << at % 4 * 2);
    }
    return bytes;
}

std::string unpackedMoves(std::string_view bytes) {
    std::string lurd;
    for (std::size_t at = 0; at < bytes.size() * 4; ++at)
        lurd += letter({directions[static_cast<unsigned char>(bytes[at / 4]) >> at % 4 * 2 & 3]});
    return lurd;
}

} // namespace

std::string writeLinkCode(const Puzzle& puzzle) {
    skiff::ByteWriter writer;
    writer.byte(version);
    writer.text(asTitle(puzzle.title));
    writer.text(asTitle(puzzle.author));
    writer.text(packed(puzzle.level.xsb()));
    // Release 0.1.0 wrote no solution, and reads no further than the board.
    const std::string_view solution = puzzle.shortestSolution();
    if (!solution.empty() && solution.size() <= mostLinkedMoves) writer.text(packedMoves(solution));
    return skiff::encodeBase64(writer.bytes() + checkOf(writer.bytes()));
}

skiff::Result<Puzzle> readLinkCode(std::string_view code) {
    const skiff::Error damaged{"the link is damaged or cut short"};
    const auto bytes = code.size() <= maxCodeLength ? skiff::decodeBase64(code) : std::nullopt;
    if (!bytes || bytes->size() < 3) return damaged;
    const std::string_view body = std::string_view(*bytes).substr(0, bytes->size() - 2);
    if (!bytes->ends_with(checkOf(body))) return damaged;
    skiff::ByteReader reader(body);
    if (reader.byte() > version) return skiff::Error{"the link is from a newer version of the game"};
    const std::string_view title = reader.text();
    const std::string_view author = reader.text();
    const std::string_view runs = reader.text();
    const std::string_view moves = reader.rest().empty() ? std::string_view() : reader.text();
    if (reader.failed()) return damaged;
    auto level = Level::fromXsb(unpacked(runs));
    if (!level) return skiff::Error{"the link's level is not valid: " + level.error().message};
    Puzzle puzzle{.level = std::move(*level), .title = asTitle(title), .author = asTitle(author)};
    auto solution = moves.empty() ? std::nullopt : solutionIn(puzzle.level, unpackedMoves(moves));
    if (solution) puzzle.solutions.push_back(std::move(*solution));
    return puzzle;
}

} // namespace sokoban
