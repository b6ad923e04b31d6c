#include "sokoban/scenes/library/progress.hpp"

#include <algorithm>

namespace sokoban {
namespace {

using skiff::Json;

constexpr const char* bookmarkName = "sokoban.bookmark";

} // namespace

Progress::Progress(skiff::Saves& saves, const Level& level) : saves_(saves), level_(level) {
    const std::string key = boardKey(level);
    record_.name = "sokoban.record." + key;
    position_.name = "sokoban.position." + key;
}

BestSolutions Progress::record() const {
    return BestSolutions::fromJson(saves_.read(record_), level_);
}

void Progress::finish(std::string_view solution) const {
    saves_.update(record_, [&](Json& saved) {
        BestSolutions record = BestSolutions::fromJson(saved, level_);
        record.offer(solution);
        saved = record.toJson();
    });
    setUnfinished({});
}

std::string Progress::unfinished() const {
    return std::string(saves_.read(position_)["moves"].text());
}

void Progress::setUnfinished(std::string_view moves) const {
    if (moves.empty()) return saves_.remove(position_);
    saves_.write(position_, Json::object({{"moves", moves}}));
}

Bookmark Bookmark::read(skiff::Saves& saves) {
    const Json saved = saves.read({bookmarkName});
    return {std::string(saved["pack"].text()),
            static_cast<std::size_t>(std::max(saved["index"].integer(), 0))};
}

void Bookmark::write(skiff::Saves& saves, const Place& place) {
    if (place.pack->id == Library::trial) return;
    saves.write({bookmarkName}, Json::object({{"pack", place.pack->id}, {"index", place.index}}));
}

Puzzle withRecords(skiff::Saves& saves, Puzzle puzzle) {
    const BestSolutions record = Progress(saves, puzzle.level).record();
    std::vector<std::string>& known = puzzle.solutions;
    for (const std::string* best : {&record.fewestMoves, &record.fewestPushes}) {
        if (record.solved() && std::find(known.begin(), known.end(), *best) == known.end())
            known.push_back(*best);
    }
    return puzzle;
}

} // namespace sokoban
