#include "room.hpp"

#include "platformer/cli/files.hpp"
#include "platformer/cli/route.hpp"
#include "platformer/rules/campaign.hpp"
#include "platformer/rules/record.hpp"
#include "platformer/rules/timeline.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

using namespace platformer;
using namespace platformer::rooms;
using namespace skiff;

namespace {

const std::vector<std::string> hall{"G           ", "            ", "            ", "P           ",
                                    "############"};

Level campaignLevel(std::string_view name) {
    return *loadLevel(concat("games/platformer/assets/levels/", name, ".tmx"));
}

Moves recordedRun(std::string_view name) {
    return *loadMoves(concat("games/platformer/tests/runs/", name, ".run"));
}

std::uint64_t hashOf(const Simulation& game) {
    Hasher hasher;
    game.hash(hasher);
    return hasher.value();
}

TEST(Things, DeathReturnsToTheCheckpointWithTheCoinsInAThirdOfASecond) {
    Room room({"G         ", "          ", "P      ^  ", "##########"});
    Simulation game = room.put("checkpoint", {2, 2}).put("coin", {4, 2}).start();
    ASSERT_TRUE(holdUntil(game, goRight, Event::Die));
    hold(game, none, 20);
    EXPECT_EQ(game.feet(), (Vec2{80, 96}));
    EXPECT_EQ(game.pose(), Pose::Idle);
    EXPECT_EQ(game.coins(), 1);
    EXPECT_EQ(game.deaths(), 1);
}

TEST(Things, FallingOffTheMapSawsAndBeingCrushedKill) {
    Room pit({"G  ", "P  ", "#  "});
    Simulation falling = pit.start();
    EXPECT_TRUE(holdUntil(falling, goRight, Event::Die));
    Room mill(hall);
    Simulation sawn = mill.put("saw", {4, 3}, Json::object({{"dx", -4}})).start();
    EXPECT_TRUE(holdUntil(sawn, none, Event::Die));
    Room press(hall);
    Simulation crushed = press.put("gate", {0, 1}, Json::object({{"dy", 2}})).put("switch", {0, 3}).start();
    EXPECT_TRUE(holdUntil(crushed, none, Event::Die));
}

TEST(Things, ASpringThrowsTheHeroSevenTiles) {
    Room room(hall);
    Simulation game = room.put("spring", {2, 3}).start();
    ASSERT_TRUE(holdUntil(game, goRight, Event::Spring));
    EXPECT_NEAR(hold(game, none, 40), 7 * 32, 16);
}

TEST(Things, ABlockCrumblesUnderfootAndGrowsBack) {
    Room room({"P G", "   ", "   ", "###"});
    Simulation game = room.put("crumble", {0, 1}).start();
    ASSERT_TRUE(holdUntil(game, none, Event::Crumble));
    EXPECT_NEAR(game.tick(), 30, 2);
    hold(game, none, Simulation::regrowTicks);
    EXPECT_EQ(game.feet().y, 96);
    EXPECT_LT(hold(game, jump, 30), 24);
}

TEST(Things, ACrateOnASwitchHoldsAGateOpenUntilARetryPutsItBack) {
    Room room(hall);
    room.put("crate", {2, 3}).put("switch", {4, 3}).put("gate", {9, 1}, {}, {1, 3});
    Simulation game = room.put("gate", {10, 1}, Json::object({{"channel", 2}}), {1, 3}).start();
    ASSERT_TRUE(holdUntil(game, goRight, Event::Switch));
    hold(game, goLeft, 60);
    EXPECT_EQ(game.things()[4].box.bottom(), 32);
    EXPECT_EQ(game.things()[5].box.bottom(), 128);
    game.step({.retry = true});
    hold(game, none, 30);
    EXPECT_EQ(game.things()[2].box, room.level.things[2].box);
    EXPECT_EQ(game.things()[4].box.bottom(), 128);
}

TEST(Things, ATimedSwitchStaysDownForItsSeconds) {
    Room room(hall);
    Simulation game = room.put("switch", {0, 3}, Json::object({{"seconds", 2}})).start();
    hold(game, goRight, 120);
    EXPECT_TRUE(game.things()[2].on);
    hold(game, none, 10);
    EXPECT_FALSE(game.things()[2].on);
}

TEST(Things, ABeetleTurnsAtEdgesAndWalls) {
    Room room({"G       ", "P      #", "#  #####", "#       ", "#       "});
    Simulation game = room.put("beetle", {5, 1}).start();
    float least = 1000;
    float most = 0;
    for (int tick = 0; tick < 600; ++tick) {
        game.step(none);
        least = std::min(least, game.things()[2].box.x);
        most = std::max(most, game.things()[2].box.right());
    }
    EXPECT_NEAR(least, 96, 2);
    EXPECT_EQ(most, 224);
}

TEST(Things, AnEnemyKillsFromTheSideAndIsSquashedFromAbove) {
    for (const char* enemy : {"beetle", "bee"}) {
        Room side(hall);
        Simulation walked = side.put(enemy, {4, 3}).start();
        EXPECT_TRUE(holdUntil(walked, goRight, Event::Die));
        Room above({"G P ", "    ", "    ", "####"});
        Simulation stomped = above.put(enemy, {2.3F, 2}).start();
        EXPECT_TRUE(holdUntil(stomped, none, Event::Stomp));
        hold(stomped, none, 100);
        EXPECT_EQ(stomped.deaths(), 0);
    }
}

TEST(Maps, MistakesAreNamedWithTheirObject) {
    const auto error = [](const Room& room) { return readLevel(room.map, "my.tmx").error().message; };
    EXPECT_EQ(error(Room({"P"})), "my.tmx: the map needs an object of class \"goal\"");
    EXPECT_TRUE(error(Room(hall).put("coyn", {}))
                    .starts_with("my.tmx: object 3: there is no class \"coyn\"; use one of start,"));
    EXPECT_EQ(error(Room(hall).put("saw", {}, Json::object({{"dx", "far"}}))),
              "my.tmx: object 3: \"dx\" must be a number from -1000 to 1000");
    EXPECT_EQ(error(Room(hall).put("Saw", {}, Json::object({{"dx", "2.5"}}))), "");
    Room crowded(hall);
    for (int coin = 0; coin < 1000; ++coin) crowded.put("coin", {});
    EXPECT_EQ(error(crowded), "my.tmx: there are over 1,000 things");
}

TEST(Campaign, EveryLevelHasARecordedRunThatEarnsAllThreeStars) {
    std::set<Biome> biomes;
    for (const std::string_view name : campaign) {
        const Level level = campaignLevel(name);
        Simulation game(level);
        for (const Buttons buttons : recordedRun(name)) game.step(buttons);
        EXPECT_TRUE(game.finished()) << name;
        EXPECT_EQ(game.deaths(), 0) << name;
        EXPECT_EQ(recordOf(game, false).stars(), 3) << name;
        biomes.insert(level.biome);
    }
    EXPECT_EQ(biomes.size(), 3U);
}

TEST(Campaign, NobodyDiesByWaitingAtAStartOrCheckpoint) {
    for (const std::string_view name : campaign) {
        Level level = campaignLevel(name);
        for (const Thing& thing : level.things) {
            if (thing.kind != Thing::Start && thing.kind != Thing::Checkpoint) continue;
            level.start = {thing.box.center().x, thing.box.bottom()};
            Simulation game(level);
            hold(game, none, 600);
            EXPECT_EQ(game.deaths(), 0) << name << " at " << level.start.x / 32;
            EXPECT_EQ(game.feet(), level.start) << name;
        }
    }
}

TEST(Route, FindsARunThatSurvivesBeingWrittenDownOrSaysWhereItFailed) {
    Room room({"       G", "P  ^   #", "########"});
    Simulation game = Simulation(room.start().level());
    const Moves moves = *readMoves(writeMoves(*findRoute(room.level, {})), "run");
    for (const Buttons buttons : moves) game.step(buttons);
    EXPECT_TRUE(game.finished());
    Room walled({"#####", "P # G", "#####"});
    EXPECT_EQ(findRoute(walled.start().level(), {.effort = 500}).error().message,
              "found no way to the goal at column 4, row 1");
    EXPECT_EQ(readMoves("run 1 6R 6X", "a.run").error().message,
              "a.run: move 2 is \"6X\", not a count and letters such as 12RJ");
}

TEST(Rewind, ReturnsToExactlyEachEarlierMomentAndPlaysOnFromThere) {
    const Level level = campaignLevel("summit");
    const Moves moves = recordedRun("summit");
    Timeline timeline(level);
    std::vector<std::uint64_t> hashes;
    for (std::size_t tick = 0; tick < 1000; ++tick) {
        hashes.push_back(hashOf(timeline.now()));
        timeline.step(moves[tick]);
    }
    EXPECT_FALSE(timeline.rewound());
    while (timeline.now().tick() > 200) {
        ASSERT_TRUE(timeline.rewind(5));
        ASSERT_EQ(hashOf(timeline.now()), hashes.at(timeline.now().tick()));
    }
    for (std::size_t tick = 200; tick < moves.size(); ++tick) timeline.step(moves[tick]);
    EXPECT_TRUE(timeline.now().finished());
    EXPECT_TRUE(timeline.rewound());
}

TEST(Rewind, ReachesBackOneMinuteAndUndoesADeath) {
    Room room({"G    ", "P  ^ ", "#####"});
    Timeline timeline(room.start().level());
    EXPECT_FALSE(timeline.rewind(1));
    for (int tick = 0; tick < 10'007; ++tick) timeline.step(tick > 9000 ? goRight : none);
    EXPECT_GT(timeline.now().deaths(), 0);
    while (timeline.rewind(50)) continue;
    EXPECT_EQ(timeline.now().tick(), 10'007 - 3600);
    EXPECT_EQ(timeline.now().deaths(), 0);
}

const Ghost shortGhost{
    {{112, 544}, Pose::Idle, 1}, {{110.25F, 533.5F}, Pose::Jump, -1}, {{-8, 0}, Pose::Dead, 1}};

TEST(Records, KeepTheBestOfEachThingAndTheGhostOfTheBestTime) {
    Json saved;
    addRecord(saved, {true, false, true, 500}, shortGhost);
    addRecord(saved, {true, true, false, 900}, {});
    EXPECT_EQ(readRecord(saved).stars(), 3);
    EXPECT_EQ(readRecord(saved).ticks, 500);
    EXPECT_EQ(readGhost(saved), shortGhost);
}

TEST(Records, ARewoundRunOnlyFinishesTheLevel) {
    Room room({"PG", "##"});
    Simulation game = room.start();
    ASSERT_TRUE(holdUntil(game, goRight, Event::Goal));
    Json saved;
    addRecord(saved, recordOf(game, true), shortGhost);
    EXPECT_EQ(readRecord(saved).stars(), 1);
    EXPECT_EQ(readRecord(saved).ticks, 0);
    EXPECT_TRUE(readGhost(saved).empty());
}

TEST(Records, VersionOneStillOpens) {
    std::string text;
    std::getline(std::ifstream("games/platformer/tests/fixtures/record-1.json"), text, '\0');
    const Json saved = *parseJson(text, "record-1.json");
    EXPECT_EQ(readRecord(saved).stars(), 2);
    EXPECT_EQ(readRecord(saved).ticks, 3);
    EXPECT_EQ(readGhost(saved), shortGhost);
}

TEST(Records, ADamagedOrLaterGhostIsRefused) {
    const std::string text = encodeGhost(shortGhost);
    EXPECT_EQ(decodeGhost(text.substr(0, text.size() - 4)).error().message, "the ghost is damaged");
    EXPECT_EQ(decodeGhost("AgA").error().message, "the ghost is from a later version");
}

} // namespace
