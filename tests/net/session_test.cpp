#include "table.hpp"

#include <skiff/rigid/rigid_physics.hpp>

namespace skiff::table {
namespace {

using enum SessionStatus;

TEST_F(Table, AMatchWaitsForItsPlayersAndSeatsThemInTheOrderOfTheirComing) {
    sit({.options = {.players = 4}, .line = {.latency = 20ms}});
    run(1s);
    sit({.options = {.players = 4, .localPlayers = 2}});
    run(1s);
    EXPECT_EQ(session(0).status(), Gathering);
    EXPECT_EQ(session(1).tick(), 0);
    sit({.options = {.players = 4}, .line = {.latency = 60ms}});
    run(5s);
    EXPECT_EQ(session(0).seat(), 0);
    EXPECT_EQ(session(1).seat(0), 1);
    EXPECT_EQ(session(1).seat(1), 2);
    EXPECT_EQ(session(2).seat(), 3);
    EXPECT_EQ(session(2).seat(1), std::nullopt);
    EXPECT_TRUE(agreeAt(240));
}

TEST_F(Table, APressTakesEffectAfterTheInputDelay) {
    Play& first = sit({.options = {.inputDelay = 4}});
    sit();
    run(2s);
    first.tapping = true;
    while (first.taps == 0) run(ticks(1));
    const int pressedAt = first.session.tick();
    for (int left = 60; left > 0 && first.happened[0] == 0; --left) run(ticks(1));
    EXPECT_EQ(first.session.tick() - pressedAt, 4);
}

TEST_F(Table, ItPredictsEightTicksAndThenWaits) {
    sit();
    sit();
    run(2s);
    network.cut(1, 3s);
    run(2s);
    EXPECT_EQ(session(0).tick() - session(0).confirmedTick(), 8);
    EXPECT_EQ(session(0).rules().tick - session(0).confirmed().tick, 8);
    EXPECT_EQ(session(0).status(), Waiting);
    EXPECT_FALSE(session(0).connected(1));
    EXPECT_EQ(session(1).problem(), "No connection to the relay: the server could not be reached.");
    run(6s);
    EXPECT_EQ(session(1).status(), Playing);
    EXPECT_EQ(session(1).problem(), "");
    EXPECT_TRUE(agreeAt(300));
}

TEST_F(Table, ClocksConvergeAndAFastOneIsHeldBackGently) {
    sit({.line = {.latency = 30ms}});
    sit({.line = {.latency = 30ms}});
    run(1s);
    int widestGap = 0;
    // The first machine's clock runs 2% fast.
    for (int stretch = 0; stretch < 60; ++stretch) {
        games[0]->advance();
        run(ticks(50));
        if (stretch > 3) widestGap = std::max(widestGap, std::abs(session(0).tick() - session(1).tick()));
    }
    EXPECT_LE(widestGap, 2);
    EXPECT_GE(session(1).tick(), 3000);
}

TEST_F(Table, OnASlowLineTheDelayGrowsAndTheGameKeepsItsSpeed) {
    sit({.line = {.latency = 125ms}});
    sit({.line = {.latency = 125ms}});
    run(10s);
    const int before = session(0).tick();
    run(10s);
    EXPECT_GE(session(0).tick() - before, 590);
    EXPECT_GT(session(0).inputDelay(), 6);
}

TEST_F(Table, EveryTapFiresOnceOnEachMachineThroughRollbacksAndRests) {
    Play& first = sit({.line = {.latency = 40ms, .jitter = 30ms}});
    Play& second = sit({.line = {.latency = 20ms, .jitter = 30ms}});
    run(2s);
    first.tapping = second.tapping = true;
    run(20s);
    first.tapping = second.tapping = false;
    run(2s);
    for (const Play* machine : {&first, &second}) {
        EXPECT_EQ(machine->happened, (std::array{20, 20, 0, 0}));
        EXPECT_EQ(machine->settled, machine->happened);
    }
}

TEST_F(Table, ASpectatorAndAPlayerWhoLostTheirPageCatchUpInSilence) {
    sit().tapping = true;
    sit({.line = {.latency = 40ms}});
    run(60s);
    const Play& spectator = sit({.options = {.localPlayers = 0}, .line = {.latency = 40ms}});
    const Play& third = sit();
    run(2s);
    EXPECT_TRUE(agreeAt(3600));
    EXPECT_LE(spectator.happened[0], 2);

    games[1].reset();
    run(3s);
    EXPECT_EQ(third.session.seat(), std::nullopt) << "One who has met a seat's player leaves it for them.";
    const Play& back = sit();
    run(4s);
    EXPECT_EQ(back.session.seat(), 1);
    EXPECT_LE(back.happened[0], 4);
    EXPECT_TRUE(agreeAt(3850));
}

TEST_F(Table, APlayerWhoseSeatWasTakenWhileTheyWereAwayWatchesTheSameMatch) {
    sit({.line = {.latency = 20ms}});
    sit({.options = {.inputDelay = 8}, .line = {.latency = 100ms}});
    run(5s);
    network.cut(1, 5s);
    run(3s);
    sit();
    run(12s);
    EXPECT_EQ(session(2).seat(), 1);
    EXPECT_EQ(session(1).seat(), std::nullopt);
    EXPECT_TRUE(agreeAt(800));
}

TEST_F(Table, ADesyncNamesItsTickAndEachSideSavesARecordingThatShowsIt) {
    int outside = 0;
    sit({.line = {.latency = 40ms}});
    sit({.rules = {.outside = &outside, .impureFrom = 700}});
    run(14s);
    for (const auto& game : games) {
        EXPECT_EQ(game->scene<Play>()->session.problem(), "The players' games differ, first at tick 700.");
        EXPECT_EQ(game->savedFile().name, "test.skiffrun");
    }
    ASSERT_TRUE(games[0]->replay(games[0]->savedFile().bytes));
    EXPECT_EQ(session(0).status(), Desynced);
}

TEST_F(Table, ASpectatorThatDiffersStopsOnlyItself) {
    int outside = 0;
    sit();
    sit();
    sit({.options = {.localPlayers = 0}, .rules = {.outside = &outside, .impureFrom = 700}});
    run(14s);
    EXPECT_EQ(session(2).status(), Desynced);
    games[2].reset();
    EXPECT_TRUE(agreeAt(800));
}

TEST_F(Table, ASyncTestCatchesImpureRulesOnOneMachine) {
    network.setSyncTest(true);
    int outside = 0;
    sit();
    sit({.rules = {.outside = &outside, .impureFrom = 50}});
    run(2s);
    EXPECT_EQ(session(0).status(), Playing);
    EXPECT_GE(session(0).tick(), 120);
    EXPECT_EQ(session(1).status(), Desynced);
    EXPECT_TRUE(session(1).problem().starts_with("Sync test: tick 50 came out differently"));
}

TEST_F(Table, OtherBuildsAreRefusedAndBothSidesSayWhy) {
    sit();
    run(1s);
    sit({.version = "2\x1b"});
    run(1s);
    EXPECT_EQ(session(0).problem(),
              "Somebody was turned away for having another build of the game: version 2\\x1b, not 1.");
    sit({.rules = {.rule = 1}});
    run(1s);
    EXPECT_EQ(session(0).status(), Gathering);
    EXPECT_EQ(session(1).status(), Refused);
    EXPECT_EQ(session(2).problem(), "This room is for another build of the game: its rules differ.");
    sit();
    run(1s);
    EXPECT_EQ(session(0).status(), Playing);
    EXPECT_EQ(session(0).problem(), "");
}

TEST_F(Table, WithNoRelayOrNoRoomItSaysSo) {
    EXPECT_EQ(sit({.options = {.room = "short"}}).session.problem(),
              "The link is damaged: it names no room.");
    network.setRelay(false);
    EXPECT_EQ(sit().session.problem(), "This game names no relay.");
    EXPECT_EQ(session(1).status(), Refused);
}

TEST_F(Table, AMatchReplaysOfflineAndLivePlayThenRejoinsIt) {
    sit({.line = {.latency = 50ms, .jitter = 40ms, .stallsAMinute = 10, .dropsAMinute = 6}});
    sit();
    run(30s);
    const int reached = session(0).tick();
    const std::optional<int> seat = session(0).seat();
    const std::uint64_t hash = games[0]->simulationHash();
    TestGame elsewhere({.id = "test"},
                       makeScene<Play>(Seating{.options = {.room = "0123456789abcdefghijkl"}}));
    ASSERT_TRUE(elsewhere.replay(games[0]->recording()));
    EXPECT_EQ(elsewhere.simulationHash(), hash);

    ASSERT_TRUE(games[0]->replay(games[0]->recording()));
    games[0]->takeOver();
    run(10s);
    EXPECT_EQ(session(0).seat(), seat);
    EXPECT_TRUE(agreeAt(reached + 200));
}

class RoughTable : public Table, public testing::WithParamInterface<int> {
protected:
    RoughTable() : Table(static_cast<std::uint64_t>(GetParam())) {}
};

TEST_P(RoughTable, EveryMachineEndsOnOneHashThroughStallsDropsAndLostPages) {
    Random random(static_cast<std::uint64_t>(GetParam()));
    const int players = 2 + GetParam() % 3;
    const auto join = [&](int localPlayers) {
        sit({.options = {.players = players, .localPlayers = localPlayers},
             .line = {1ms * random.between(0, 125), 1ms * random.between(0, 40), 6, 800ms, 4}});
    };
    for (int seat = 0; seat < players; ++seat) join(1);
    run(10s);
    join(0);
    for (int losses = 0; losses < 3; ++losses) {
        auto lost = static_cast<std::size_t>(random.below(static_cast<int>(games.size())));
        while (!games[lost] || !session(lost).seat()) lost = (lost + 1) % games.size();
        games[lost].reset();
        run(1ms * random.between(0, 3000));
        join(1);
        run(8s);
    }
    run(20s);
    EXPECT_TRUE(agreeAt(1200));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RoughTable, testing::Range(1, 7));

// A Session refuses the first two with a static_assert.
struct HoldsBodies {
    RigidPhysics bodies;
};
struct PointsToBodies {
    int score;
    std::vector<int> list;
    RigidPhysics* bodies;
};
static_assert(!std::copyable<HoldsBodies>);
static_assert(detail::pointsToRigidBodies<PointsToBodies>());
static_assert(!detail::pointsToRigidBodies<Tally>());

} // namespace
} // namespace skiff::table
