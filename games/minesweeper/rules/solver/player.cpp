#include "minesweeper/rules/solver/player.hpp"

#include <algorithm>

namespace mines {

Vec2i Player::firstMove(Shape shape, FirstClick promise) {
    if (promise == FirstClick::Safe) return {0, 0};
    return {std::min(3, shape.size.x / 4), std::min(3, shape.size.y / 4)};
}

bool Player::play(const Board& board) {
    Deducer& seen = analyst_.board();
    seen.reset(board.layout.shape());
    bool alive = true;
    const auto open = [&](Spot spot) {
        const Vec2i cell = seen.cellOf(spot);
        alive = alive && !board.layout.mineAt(cell);
        seen.open(spot, board.layout.numberAt(cell));
    };

    open(seen.spotOf(board.start));
    while (alive) {
        seen.deduce(seen.spots(), open);
        if (seen.finished()) break;
        analyst_.study().finish();
        for (const Spot spot : analyst_.safeCells()) open(spot);
        if (!analyst_.safeCells().empty()) continue;
        if (analyst_.guess().finish()) open(seen.spotOf(analyst_.bestGuess()));
    }
    return alive;
}

} // namespace mines
