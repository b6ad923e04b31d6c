#include "sokoban/cli/commands.hpp"
#include "sokoban/cli/input.hpp"
#include "sokoban/rules/files/lurd.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/formats/json.hpp>

#include <cstdio>
#include <stdexcept>

namespace sokoban::cli {
namespace {

using skiff::concat;

/// Why `moves` is no solution, given the position after its `made` possible moves; empty if it is one.
std::string faultOf(const Level& end, std::string_view moves, std::size_t made) {
    if (made < moves.size()) {
        return concat("move ", made + 1, " (", moves[made], ") is blocked at row ", end.player().y + 1,
                      ", column ", end.player().x + 1);
    }
    if (end.solved()) return {};
    if (end.stranded()) return "a wall parts a box from its goal";
    return concat(end.boxesLeft(), end.boxesLeft() == 1 ? " box is" : " boxes are", " not on a goal");
}

} // namespace

int verify(const Options& options) {
    if (options.file == "-" && options.movesFile == "-") {
        throw std::runtime_error("the levels and the moves cannot both come from standard input");
    }
    const Collection collection = loadLevels(options);
    if (collection.puzzles.size() > 1)
        throw std::runtime_error("the file has several levels: choose one with --level");
    const Puzzle& puzzle = collection.puzzles.front();
    const auto moves = readLurd(skiff::decodeText(readInput(options.movesFile), options.movesFile));
    if (!moves) throw std::runtime_error(concat(options.movesFile, ": ", moves.error().message));

    Level end = puzzle.level;
    const std::string made = end.play(*moves);
    const std::string fault = faultOf(end, *moves, made.size());
    if (options.json) {
        auto verdict = skiff::Json::object({{"level", puzzle.number},
                                            {"solved", fault.empty()},
                                            {"moves", made.size()},
                                            {"pushes", countPushes(made)}});
        if (!fault.empty()) verdict.set("reason", fault);
        std::puts(verdict.toText().c_str());
    } else if (fault.empty()) {
        std::printf("Level %d is solved. Moves: %zu, pushes: %d.\n", puzzle.number, made.size(),
                    countPushes(made));
    } else {
        std::printf("Level %d is not solved: %s.\n", puzzle.number, fault.c_str());
    }
    return fault.empty() ? 0 : notASolution;
}

} // namespace sokoban::cli
