#include "../duel.hpp"

#include <skiff/app/test_game.hpp>
#include <skiff/net/test_network.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace duel {
namespace {

TEST(Duel, AFriendJoinsByTheLinkAndBothSeeWhoWins) {
    TestNetwork network;
    TestGame blue(config, makeScene<Title>(), {.network = network.join({.latency = 30ms})});
    const auto runUntil = [&](std::initializer_list<TestGame*> games, std::string_view text) {
        const auto shows = [text](TestGame* game) { return game->findText(text).alive(); };
        for (int tick = 0; tick < 3000 && !std::ranges::all_of(games, shows); ++tick) {
            network.advance();
            for (TestGame* game : games) game->advance();
        }
        return std::ranges::all_of(games, shows);
    };
    blue.press(Key::Enter);
    ASSERT_TRUE(runUntil({&blue}, "Send a friend the link"));
    blue.tap(blue.findText("Copy the link"));

    TestGame pink(config, makeScene<Title>(),
                  {.parameters = {{"room", blue.clipboard()}}, .network = network.join({.latency = 50ms})});
    ASSERT_TRUE(runUntil({&blue, &pink}, "You are"));
    pink.hold(Key::D); // Straight over the edge, in each round.
    ASSERT_TRUE(runUntil({&blue, &pink}, "Blue wins"));
    EXPECT_TRUE(pink.findText("Blue 3 : 0 Pink").alive());
    for (const TestGame* game : {&blue, &pink}) {
        EXPECT_EQ(std::ranges::count(game->sounds(), "sounds/fall.mp3"), 3);
        EXPECT_TRUE(game->warnings().empty());
    }
}

TEST(Duel, TwoPlayAtOneKeyboardWithNoRelay) {
    TestGame game(config, makeScene<Arena>(2));
    game.hold(Key::W);
    game.hold(Key::K);
    ASSERT_TRUE(game.advanceUntil([&] { return game.findText("Blue 0 : 1 Pink").alive(); }));
    EXPECT_GT(std::ranges::count(game.sounds(), "sounds/shot.mp3"), 0);
}

TEST(Duel, ItsRulesPassTheSyncTest) {
    TestNetwork network;
    network.setSyncTest(true);
    TestGame game(config, makeScene<Arena>(1), {.network = network.join()});
    game.hold(Key::F);
    game.advance(20s);
    EXPECT_EQ(game.scene<Arena>()->session.status(), SessionStatus::Playing);
    EXPECT_GE(game.scene<Arena>()->session.tick(), 1200);
}

} // namespace
} // namespace duel
