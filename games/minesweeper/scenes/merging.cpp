#include "minesweeper/scenes/merging.hpp"

#include "minesweeper/rules/records.hpp"

#include <algorithm>

namespace mines {
namespace {

using kit::Merged;

Merged mergeRecords(const skiff::SaveDifference& save) {
    Merged merged{Merged::Record, save.present, 0};
    for (int number = 0; number <= static_cast<int>(Preset::Shared); ++number) {
        const auto preset = static_cast<Preset>(number);
        const PresetStats own = readRecord(save.present, preset);
        const PresetStats best = bestOf(own, readRecord(save.incoming, preset));
        if (best == own) continue;
        writeRecord(merged.value, preset, best);
        ++merged.count;
    }
    return merged;
}

/// Whether `later` is the same game as `earlier`, played further.
bool carriesOn(const Match& later, const Match& earlier) {
    const std::span<const Move> moves = later.game.moves();
    const std::size_t made = earlier.game.moves().size();
    return moves.size() > made && std::ranges::equal(moves.first(made), earlier.game.moves()) &&
           later.game.layout() == earlier.game.layout();
}

Merged mergeMatch(const skiff::SaveDifference& save) {
    const Result<Match> own = matchFromJson(save.present);
    const Result<Match> other = matchFromJson(save.incoming);
    if (!other || !other->inHand()) return Merged::unlessPresent(Merged::Setting, save);
    // An earlier state of a game that has ended here would be a second try at it.
    const bool taken = !own || (own->inHand() ? carriesOn(*other, *own) : !carriesOn(*own, *other));
    return {Merged::Game, taken ? save.incoming : save.present};
}

} // namespace

Merged mergeSave(const skiff::SaveDifference& save) {
    if (save.name == "minesweeper.records") return mergeRecords(save);
    if (save.name.starts_with("minesweeper.match.")) return mergeMatch(save);
    return Merged::unlessPresent(Merged::Setting, save);
}

} // namespace mines
