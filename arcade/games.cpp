#include "games.hpp"

#include "bubbles/scenes/game.hpp"
#include "cards/cards.hpp"
#include "minesweeper/scenes/game.hpp"
#include "platformer/scenes/game.hpp"
#include "sokoban/scenes/game.hpp"

namespace arcade {

std::vector<kit::GameInfo> games() {
    std::vector<kit::GameInfo> list;
    const auto add = [&list](const kit::GameInfo& game, kit::PaintCard card) {
        list.emplace_back(game).card = card;
    };
    add(mines::game(), cards::minesweeper);
    add(sokoban::game(), cards::sokoban);
    add(platformer::game(), cards::platformer);
    add(bubbles::game(), cards::bubbles);
    return list;
}

} // namespace arcade
