#include "platformer/rules/record.hpp"

#include <algorithm>
#include <utility>

namespace platformer {

using namespace skiff;

LevelBest recordOf(const Simulation& game, bool rewound) {
    if (rewound) return {.finished = true};
    const Level& level = game.level();
    return {true, game.coins() == level.coinCount, level.parTicks == 0 || game.tick() <= level.parTicks,
            game.tick()};
}

LevelBest bestOf(const LevelBest& a, const LevelBest& b) {
    return {a.finished || b.finished, a.allCoins || b.allCoins, a.underPar || b.underPar,
            a.ticks == 0 || b.ticks == 0 ? a.ticks + b.ticks : std::min(a.ticks, b.ticks)};
}

LevelBest readRecord(const Json& saved) {
    return {saved["finished"].boolean(), saved["allCoins"].boolean(), saved["underPar"].boolean(),
            std::max(saved["ticks"].integer(), 0)};
}

Ghost readGhost(const Json& saved) {
    Result<Ghost> ghost = decodeGhost(saved["ghost"].text());
    return ghost ? *std::move(ghost) : Ghost{};
}

void addRecord(Json& saved, const LevelBest& run, const Ghost& ghost) {
    const LevelBest before = readRecord(saved);
    const LevelBest best = bestOf(before, run);
    saved.set("finished", best.finished).set("allCoins", best.allCoins).set("underPar", best.underPar);
    if (best.ticks == before.ticks) return;
    saved.set("ticks", run.ticks);
    saved.set("ghost", encodeGhost(ghost));
}

} // namespace platformer
