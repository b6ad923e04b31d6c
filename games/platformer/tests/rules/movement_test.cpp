#include "room.hpp"

#include "platformer/rules/classic.hpp"

#include <gtest/gtest.h>

using namespace platformer;
using namespace platformer::rooms;
using namespace skiff;

namespace {

constexpr std::span<const Rect> noBoxes;

TEST(Classic, RunningAddsTwoUpToTwelveAndFrictionKeepsNineTenths) {
    Classic room(noBoxes);
    EXPECT_EQ(room.player().size(), (Vec2{64, 64}));
    room.step(goRight);
    EXPECT_FLOAT_EQ(room.speed().x, 1.8F);
    room.step(goRight);
    EXPECT_FLOAT_EQ(room.speed().x, 3.42F);
    for (int tick = 0; tick < 20; ++tick) room.step(goRight);
    EXPECT_FLOAT_EQ(room.speed().x, 10.8F);
    const float before = room.player().x;
    room.step(none);
    EXPECT_FLOAT_EQ(room.speed().x, 9.72F);
    EXPECT_NEAR(room.player().x - before, 9.72F, 0.01F);
}

TEST(Classic, AJumpPeaksAt150AfterFiveTicksAndFallsAtUpToThirty) {
    Classic room(noBoxes);
    const float floor = room.player().y;
    for (const float height : {50, 90, 120, 140, 150, 150, 140, 120, 90, 60, 30, 0}) {
        room.step(jump);
        EXPECT_EQ(floor - room.player().y, height);
        EXPECT_EQ(room.grounded(), height == 0);
    }
    EXPECT_EQ(room.speed().y, 0);
}

TEST(Classic, ACeilingTurnsTheRiseIntoOneTickOfFalling) {
    const std::array ceiling{Rect{64, 320, 64, 64}};
    Classic room(ceiling);
    room.step(jump);
    room.step(jump);
    EXPECT_EQ(room.player().y, 384);
    EXPECT_EQ(room.speed().y, 10);
}

TEST(Classic, BoxesAndInvisibleWallsStopTheRun) {
    Classic room;
    for (int tick = 0; tick < 40; ++tick) room.step(goRight);
    EXPECT_EQ(room.player().right(), Classic::roomBoxes[0].x);
    EXPECT_EQ(room.speed().x, 0);
    Classic empty(noBoxes);
    for (int tick = 0; tick < 100; ++tick) empty.step(goRight);
    EXPECT_EQ(empty.player().right(), Classic::roomSize.x);
    for (int tick = 0; tick < 100; ++tick) empty.step(goLeft);
    EXPECT_EQ(empty.player().x, 0);
}

TEST(Classic, RandomPlayStandsOnEveryBoxAndNeverEndsInsideOne) {
    Classic room;
    Random random(1);
    Buttons buttons;
    std::array<bool, Classic::roomBoxes.size()> stood{};
    for (int tick = 0; tick < 60'000; ++tick) {
        if (random.chance(0.1F))
            buttons = {static_cast<std::int8_t>(random.between(-1, 1)), random.chance(0.7F)};
        room.step(buttons);
        for (std::size_t index = 0; index < stood.size(); ++index) {
            ASSERT_FALSE(overlap(room.player(), Classic::roomBoxes[index]));
            stood[index] |=
                room.grounded() && overlap(room.player().moved({0, 1}), Classic::roomBoxes[index]);
        }
    }
    EXPECT_EQ(std::ranges::count(stood, false), 1) << "only the box under another is out of reach";
}

const std::vector<std::string> cliff{"           G", "            ", "            ", "            ",
                                     "P           ", "###         ", "###         ", "###         ",
                                     "###         ", "############"};

TEST(Hero, HoldingJumpClearsThreeTilesButNotFourAndATapOne) {
    Room room(cliff);
    Simulation held = room.start();
    Simulation tapped = held;
    const float height = hold(held, jump, 40);
    EXPECT_GT(height, 3 * 32);
    EXPECT_LT(height + feel::cornerPixels, 4 * 32);
    const float rise = hold(tapped, jump, 2);
    EXPECT_NEAR(rise + hold(tapped, none, 40), 35, 5);
}

TEST(Hero, GravityIsHalvedAtTheTopOfAHeldJump) {
    Room room(cliff);
    Simulation game = room.start();
    const auto pull = [&] {
        const float before = game.hero().velocity().y;
        game.step(jump);
        return game.hero().velocity().y - before;
    };
    game.step(jump);
    const float rising = pull();
    while (game.hero().velocity().y < -40) game.step(jump);
    EXPECT_NEAR(pull(), rising / 2, 0.01F);
}

TEST(Hero, CanJumpForATenthOfASecondAfterLeavingALedge) {
    Room room(cliff);
    for (const int late : {1, 6, 7}) {
        Simulation game = room.start();
        while (game.hero().grounded()) game.step(goRight);
        hold(game, goRight, late - 1);
        game.step(jumpRight);
        EXPECT_EQ(game.hero().velocity().y < 0, late <= 6) << late;
    }
}

TEST(Hero, AJumpPressedJustBeforeLandingHappensOnLanding) {
    Room room(cliff);
    Simulation air = room.start();
    hold(air, jump, 20);
    Simulation landed = air;
    ASSERT_TRUE(holdUntil(landed, none, Event::Land));
    for (const int early : {6, 8}) {
        Simulation game = air;
        hold(game, none, landed.tick() - air.tick() - early);
        EXPECT_EQ(holdUntil(game, jump, Event::Jump), early == 6);
    }
}

TEST(Hero, SlipsRoundTheCornerOfACeiling) {
    for (const float under : {6.0F, 10.0F}) {
        Room room({"G   ", "    ", "  ##", "    ", "    ", "####"});
        Simulation game = room.put("start", {(64 + under - 9 - 16) / 32, 4}).start();
        EXPECT_EQ(hold(game, jump, 30) > 90, under < feel::cornerPixels);
    }
}

TEST(Hero, SlidesDownAWallAndJumpsOffIt) {
    Room room({"G #", " P#", "  #", "  #", "  #", "  #", "  #", "###"});
    Simulation game = room.start();
    hold(game, goRight, 30);
    EXPECT_EQ(game.pose(), Pose::Wall);
    EXPECT_EQ(game.hero().velocity().y, feel::slideSpeed);
    hold(game, jumpRight, 5);
    EXPECT_LT(game.hero().velocity().x, -200);
    EXPECT_LT(game.hero().velocity().y, -300);
}

TEST(Hero, CannotClimbOneWallAlone) {
    std::vector<std::string> rows(14, "        #");
    rows[0][0] = 'G';
    rows[7][7] = 'P';
    Room room(rows);
    Simulation game = room.start();
    hold(game, goRight, 8);
    const float first = game.feet().y;
    game.step(jumpRight);
    while (game.world().fits(game.hero().body(), {feel::wallReach, 0}) || game.hero().facing() < 0)
        game.step(jumpRight);
    EXPECT_GT(game.feet().y, first - 8);
}

TEST(Hero, JumpsWithThePlatformsSpeed) {
    const auto flight = [](float dx, float dy) {
        Room room(
            {"G                   ", "                    ", " P                  ", "                    "});
        Simulation game =
            room.put("platform", {0, 3}, Json::object({{"dx", dx}, {"dy", dy}, {"seconds", 2}}), {3, 1})
                .start();
        hold(game, none, 29);
        const float from = game.feet().x;
        const float height = hold(game, jump, 30);
        return Vec2{game.feet().x - from, height};
    };
    EXPECT_EQ(flight(0, 0).x, 0);
    EXPECT_GT(flight(6, 0).x, 120);
    EXPECT_GT(flight(0, -4).y, flight(0, 0).y + 60);
}

TEST(Hero, DropsThroughALedge) {
    Room room({"P G", "---", "   ", "###"});
    Simulation game = room.start();
    hold(game, {.down = true}, 30);
    EXPECT_EQ(game.feet().y, 96);
}

} // namespace
