#include "sokoban/rules/record.hpp"

#include "sokoban/rules/files/lurd.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <utility>

namespace sokoban {

std::string boardKey(const Level& level) {
    skiff::Hasher hasher;
    for (int y = 0; y < level.size().y; ++y) {
        for (int x = 0; x < level.size().x; ++x) {
            if (level.isInside({x, y})) hasher.add(Vec2i{x, y} - level.player(), level.symbol({x, y}));
        }
    }
    return asKey(hasher.value());
}

std::string asKey(std::uint64_t hash) {
    return skiff::toHex(hash);
}

BestSolutions BestSolutions::fromJson(const skiff::Json& saved, const Level& level) {
    BestSolutions record;
    for (const char* name : {"fewestMoves", "fewestPushes"}) {
        if (const auto solution = solutionIn(level, saved[name].text())) record.offer(*solution);
    }
    return record;
}

skiff::Json BestSolutions::toJson() const {
    return skiff::Json::object({{"fewestMoves", fewestMoves}, {"fewestPushes", fewestPushes}});
}

bool BestSolutions::offer(std::string_view solution) {
    const auto byMoves = [](std::string_view lurd) { return std::pair(lurd.size(), countPushes(lurd)); };
    const auto byPushes = [](std::string_view lurd) { return std::pair(countPushes(lurd), lurd.size()); };
    const bool shorter = !solved() || byMoves(solution) < byMoves(fewestMoves);
    const bool lighter = !solved() || byPushes(solution) < byPushes(fewestPushes);
    if (shorter) fewestMoves = solution;
    if (lighter) fewestPushes = solution;
    return shorter || lighter;
}

int starsFor(std::size_t moves, std::size_t par) {
    if (par == 0 || moves <= movesForThreeStars(par)) return 3;
    return moves <= par + par / 2 ? 2 : 1;
}

} // namespace sokoban
