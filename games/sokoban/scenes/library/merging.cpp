#include "sokoban/scenes/library/merging.hpp"

#include "sokoban/rules/record.hpp"
#include "sokoban/scenes/library/library.hpp"

#include <algorithm>

namespace sokoban {
namespace {

using kit::Merged;
using skiff::Json;

Merged mergeRecord(const skiff::SaveDifference& save) {
    BestSolutions best;
    const auto offerBoth = [&best](const Json& saved) {
        bool better = false;
        for (const char* name : {"fewestMoves", "fewestPushes"}) {
            const std::string_view solution = saved[name].text();
            better = (!solution.empty() && best.offer(solution)) || better;
        }
        return better;
    };
    offerBoth(save.present);
    const bool better = offerBoth(save.incoming);
    return {Merged::Record, better ? best.toJson() : save.present};
}

/// Of a pack that grows, both sides' levels are kept.
Merged mergePack(const skiff::SaveDifference& save) {
    auto own = readCollection(save.present["text"].text(), save.name);
    const auto other = readCollection(save.incoming["text"].text(), save.name);
    if (!own || !other) return Merged::unlessPresent(Merged::Levels, save);
    std::vector<std::string> boards;
    for (const Puzzle& puzzle : own->puzzles) boards.push_back(boardKey(puzzle.level));
    for (const Puzzle& puzzle : other->puzzles) {
        if (std::ranges::count(boards, boardKey(puzzle.level)) == 0) own->puzzles.push_back(puzzle);
    }
    if (own->puzzles.size() == boards.size()) return {Merged::Levels, save.present};
    return {Merged::Levels, Json::object({{"text", writeSok(*own)}})};
}

} // namespace

Merged mergeSave(const skiff::SaveDifference& save) {
    const std::string& name = save.name;
    if (name.starts_with("sokoban.record.")) return mergeRecord(save);
    if (name.starts_with("sokoban.position.")) return Merged::unlessPresent(Merged::Game, save);
    if (name.ends_with(Library::drawn) || name.ends_with(Library::linked)) {
        if (name.starts_with("sokoban.file.")) return mergePack(save);
    }
    const bool levels = name.starts_with("sokoban.file.") || name == "sokoban.draft";
    return Merged::unlessPresent(levels ? Merged::Levels : Merged::Setting, save);
}

} // namespace sokoban
