#include "../torchlight.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

namespace torchlight {
namespace {

TEST(Torchlight, AHeroFightsThroughToABrazierAndLightsIt) {
    TestGame game(config, makeScene<Dungeon>());
    game.advance(100ms);
    game.press(Key::Enter);
    for (int press = 0; press < 4; ++press) game.press(Key::Space); // Two lines, typed and then dismissed.

    const TileMap& map = game.scene().assets().tileMap("dungeon");
    FlowField way;
    way.update(PathGrid(map, *map.layer("walls")), {map.object("brazier")->position});
    const Node hero = game.find("hero-0");
    game.hold(Key::Space);
    for (int tick = 0; tick < 1200 && !game.findText("1 of 4 braziers lit").alive(); ++tick)
        game.tilt(0, sticks::left, way.direction(hero.position()));
    EXPECT_TRUE(game.findText("1 of 4 braziers lit").alive());
    EXPECT_TRUE(game.warnings().empty());
}

TEST(Torchlight, ASecondPlayerJoinsAndMovesAlone) {
    TestGame game(config, makeScene<Dungeon>(true));
    game.press(Key::Space);
    game.press(Key::Enter);
    game.advance(300ms);
    const Vec2 first = game.find("hero-0").position();
    game.hold(Key::Down);
    game.advance(500ms);
    EXPECT_GT(game.find("hero-1").position().y, first.y + 40);
    EXPECT_LT(distance(game.find("hero-0").position(), first), 20);
}

TEST(Torchlight, FoesOverwhelmAnUnarmedHeroAndTheScoreIsKept) {
    TestGame game(config, makeScene<Dungeon>(true));
    game.hold(Key::W);
    game.advance(2s);
    game.hold(Key::W, 0);
    ASSERT_TRUE(game.advanceUntil([&] { return game.findText("Your torch has gone out").alive(); }, 40s));
    const auto best = game.scene().saves().read(bestScore).integer();
    EXPECT_GT(best, 0);
    EXPECT_TRUE(game.findText(concat("Score ", best)).alive());
}

} // namespace
} // namespace torchlight
