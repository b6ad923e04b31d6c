#include "../catapult.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

namespace catapult {
namespace {

TEST(Catapult, DraggedStonesToppleTheTowersAndOpenTheNextLevel) {
    TestGame game(config, makeScene<Siege>());
    const auto won = [&] { return !game.find("goblin").alive(); };
    game.advance(1s);
    ASSERT_FALSE(won()) << "The towers should stand until they are hit.";

    for (int stone = 0; stone < 4 && !won(); ++stone) {
        game.touch({200, 200});
        game.touch({100, 250});
        game.lift();
        game.advance(2s);
    }
    ASSERT_TRUE(game.advanceUntil([&] { return game.findText("Towers toppled!").alive(); }, 3s));
    game.press(Key::Enter);
    EXPECT_TRUE(game.advanceUntil([&] { return game.findText("Level 2 of 5").alive(); }, 2s));
    EXPECT_TRUE(game.warnings().empty());
}

TEST(Catapult, StonesThatFallShortLoseTheLevel) {
    TestGame game(config, makeScene<Siege>());
    game.hold(Key::Left);
    game.advance(1s);
    for (int stone = 0; stone < 4; ++stone) {
        game.pressPad(0, Pad::South);
        game.advance(1700ms);
    }
    EXPECT_TRUE(game.advanceUntil([&] { return game.findText("Out of stones").alive(); }, 7s));
    EXPECT_EQ(game.scene().saves().read(progress).integer(1), 1);
}

} // namespace
} // namespace catapult
