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

LevelBest readRecord(const Json& saved) {
    return {saved["finished"].boolean(), saved["allCoins"].boolean(), saved["underPar"].boolean(),
            std::max(saved["ticks"].integer(), 0)};
}

Ghost readGhost(const Json& saved) {
    Result<Ghost> ghost = decodeGhost(saved["ghost"].text());
    return ghost ? *std::move(ghost) : Ghost{};
}

void addRecord(Json& saved, const LevelBest& run, const Ghost& ghost) {
    const LevelBest best = readRecord(saved);
    saved.set("finished", best.finished || run.finished);
    saved.set("allCoins", best.allCoins || run.allCoins);
    saved.set("underPar", best.underPar || run.underPar);
    if (run.ticks == 0 || (best.ticks != 0 && best.ticks <= run.ticks)) return;
    saved.set("ticks", run.ticks);
    saved.set("ghost", encodeGhost(ghost));
}

} // namespace platformer
