#include "player.hpp"

#include "platformer/race/race_screen.hpp"
#include "platformer/scenes/level_picker.hpp"
#include "platformer/scenes/progress.hpp"

#include <skiff/net/test_network.hpp>

#include <gtest/gtest.h>

namespace platformer {
namespace {

using namespace skiff;

TEST(PlatformerRace, IsOfferedOnlyWhereTheSiteNamesARelay) {
    for (const bool relay : {true, false}) {
        TestNetwork network;
        network.setRelay(relay);
        const TestGame app(kit::config(), kit::open<LevelPicker>(game()),
                           {.assets = GAME_ASSETS, .network = network.join()});
        EXPECT_EQ(app.find("platformer.race").alive(), relay);
    }
}

TEST(PlatformerRace, TheFirstAtTheGoalWinsOnBothScreensAndBothMustAskForAnother) {
    TestNetwork network;
    TestGame host(kit::config(), kit::open<LevelPicker>(game()),
                  {.assets = GAME_ASSETS, .network = network.join()});
    host.tap(host.find("platformer.race"));
    host.advance(1s);
    host.tap(host.findText("1. First Steps"));
    ASSERT_TRUE(host.advanceUntil([&] { return host.findText("Copy the link").alive(); }));
    host.advance(1s);
    host.tap(host.findText("Copy the link"));
    EXPECT_EQ(System::parameterIn(host.clipboard(), "level"), "1");

    TestGame guest(
        kit::config(),
        kit::open<RaceScreen>(game(), std::size_t{0}, System::parameterIn(host.clipboard(), "room")),
        {.assets = GAME_ASSETS, .window = {390, 844}, .touchScreen = true, .network = network.join()});
    const Session<Race>& match = *host.scene<RaceScreen>()->match();
    const auto both = [&](int ticks, Buttons buttons = {}) {
        for (; ticks > 0; --ticks) {
            network.advance();
            playMoves(host, {&buttons, 1});
            guest.advance();
        }
    };
    // The guest looks at the pause screen, and holds nobody up.
    guest.press(Key::Escape);
    for (int left = 400; left > 0 && match.rules().countdown() > match.inputDelay(); --left) both(1);
    guest.press(Key::Escape);
    for (const Buttons buttons : recordedRun(0)) both(1, buttons);
    both(120);
    EXPECT_TRUE(host.findText("You won the race").alive());
    EXPECT_TRUE(guest.findText("Your friend was faster").alive());
    EXPECT_FALSE(readRecord(host.scene().saves().read(saveOf(0))).finished);

    host.tap(host.findText("Play again"));
    both(60);
    EXPECT_TRUE(host.findText("Waiting for your friend").alive());
    guest.tap(guest.findText("Play again"));
    both(60);
    EXPECT_EQ(match.confirmed().round(), 1);
    EXPECT_EQ(match.confirmed().wins(0), 1);
    EXPECT_EQ(host.warnings(), std::vector<std::string>{});
    EXPECT_EQ(guest.warnings(), std::vector<std::string>{});
}

} // namespace
} // namespace platformer
