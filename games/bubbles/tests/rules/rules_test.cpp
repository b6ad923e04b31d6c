#include "bubbles/rules/cursor.hpp"
#include "bubbles/rules/scores.hpp"
#include "bubbles/rules/traces.hpp"
#include "bubbles/tests/player.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <set>
#include <sstream>

namespace bubbles {
namespace {

using skiff::Vec2;

struct Span {
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();

    void add(float value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    /// True if the values stayed within these bounds, and came within 2% of both.
    bool fills(float from, float to) const {
        const float slack = (to - from) / 50;
        return low >= from && low <= from + slack && high <= to && high >= to - slack;
    }
};

int countOf(const Events& events, Event::Type type) {
    return static_cast<int>(std::ranges::count(events, type, &Event::type));
}

void run(Round& round, int ticks) {
    for (int i = 0; i < ticks; ++i) round.step();
}

/// Puts a bubble that does not move in the middle of the field, and taps it.
Events popOne(Round& round, Kind kind = Kind::Plain, float radius = 20) {
    round.add({kind, {160, 200}, radius});
    return round.tap({160, 200});
}

Events letEscape(Round& round, Kind kind = Kind::Plain) {
    round.add({kind, {160, -20}, 20, 1});
    return round.step();
}

TEST(BubblesClassic, TheFirstBubbleComesAfter100TicksAndTheOthersEvery100To200) {
    Tide tide(Mode::Classic, 1);
    std::vector<int> gaps{0};
    while (gaps.size() < 2000) {
        Bubbles released;
        tide.step(1, released);
        ++gaps.back();
        ASSERT_LE(released.size(), 1U);
        if (!released.empty()) gaps.push_back(0);
    }
    gaps.pop_back();
    EXPECT_EQ(gaps[0], 100);
    EXPECT_EQ(std::ranges::min(gaps), 100);
    EXPECT_EQ(std::ranges::max(gaps), 200);
}

TEST(BubblesClassic, BubblesStartUpTo100BelowTheFieldWithRadius5To25AndSpeed1To3) {
    EXPECT_EQ(field, (skiff::Rect{0, 0, 320, 480}));
    Tide tide(Mode::Classic, 2);
    Span x, y, radius, speed;
    for (int i = 0; i < 5000; ++i) {
        Bubbles released;
        tide.step(200, released);
        const Bubble& bubble = released[0];
        ASSERT_EQ(bubble.kind, Kind::Plain);
        x.add(bubble.position.x);
        y.add(bubble.position.y);
        radius.add(bubble.radius);
        speed.add(bubble.speed);
    }
    EXPECT_TRUE(x.fills(5, 315));
    EXPECT_TRUE(y.fills(485, 580));
    EXPECT_TRUE(radius.fills(5, 25));
    EXPECT_TRUE(speed.fills(1, 3));
}

TEST(BubblesClassic, ABubbleRisesStraightAndEscapesOnceWhollyPastTheTop) {
    Round round(Mode::Classic, 1);
    round.add({Kind::Plain, {50, 10}, 10, 2});
    run(round, 10);
    EXPECT_EQ(round.bubbles()[0].position, (Vec2{50, -10}));
    EXPECT_EQ(round.tally().escaped, 0);
    EXPECT_EQ(countOf(round.step(), Event::Escape), 1);
    EXPECT_EQ(round.tally().escaped, 1);
    EXPECT_TRUE(round.bubbles().empty());
}

TEST(BubblesClassic, ATapOfRadius7PopsAllThatItOverlapsAndNothingElse) {
    Round round(Mode::Classic, 1);
    round.add({Kind::Plain, {100, 100}, 10});
    EXPECT_EQ(countOf(round.tap({117, 100}), Event::Miss), 1);
    round.add({Kind::Plain, {125, 100}, 5});
    round.add({Kind::Plain, {135, 100}, 5});
    EXPECT_EQ(countOf(round.tap({116.9F, 100}), Event::Pop), 2);
    run(round, 30);
    EXPECT_EQ(round.bubbles().size(), 1U);
    EXPECT_EQ(round.tally().score, 2);
}

TEST(BubblesClassic, AccuracyIsHitsOverTapsRoundedDownAndAtMost100) {
    EXPECT_EQ(Tally().accuracy(), 0);
    EXPECT_EQ((Tally{.hits = 2, .taps = 3}).accuracy(), 66);
    EXPECT_EQ((Tally{.hits = 3, .taps = 2}).accuracy(), 100);
    Round round(Mode::Classic, 1);
    popOne(round);
    round.tap({5, 5});
    EXPECT_EQ(round.tally().accuracy(), 50);
}

TEST(BubblesClassic, TheTenthEscapeEndsTheGameAndNothingCountsAfterIt) {
    Round round(Mode::Classic, 1);
    for (int i = 0; i < 9; ++i) letEscape(round);
    EXPECT_FALSE(round.over());
    EXPECT_EQ(countOf(letEscape(round), Event::Over), 1);
    EXPECT_TRUE(letEscape(round).empty());
    EXPECT_TRUE(popOne(round).empty());
    EXPECT_EQ(round.tally().escaped, 10);
}

TEST(BubblesClassic, ADotOfRadius5FadesByATwentiethEachTick) {
    EXPECT_EQ(Dot::radius, 5);
    Traces traces;
    traces.addTap({1, 2});
    for (int tick = 0; tick < 20; ++tick) {
        ASSERT_EQ(traces.dots.size(), 1U);
        EXPECT_NEAR(traces.dots[0].opacity(), 1 - 0.05 * tick, 1e-6);
        traces.step();
    }
    EXPECT_TRUE(traces.dots.empty());
}

TEST(BubblesClassic, APopThrowsFiveParticlesOfRadius2AtWholeSpeeds) {
    EXPECT_EQ(Particle::radius, 2);
    skiff::Random random(1);
    std::set<float> sideways, downward;
    Span opacity;
    for (int i = 0; i < 200; ++i) {
        Traces traces;
        traces.addPop({10, 20}, random);
        ASSERT_EQ(traces.particles.size(), 5U);
        for (const Particle& particle : traces.particles) {
            sideways.insert(particle.velocity.x);
            downward.insert(particle.velocity.y);
            opacity.add(particle.opacity);
        }
    }
    EXPECT_EQ(sideways, (std::set<float>{-3, -2, -1, 0, 1, 2, 3}));
    EXPECT_EQ(downward, (std::set<float>{0, 1, 2, 3, 4, 5, 6}));
    EXPECT_TRUE(opacity.fills(0, 1));
}

TEST(BubblesClassic, AParticleMovesSlowsTurnsUpwardAndEndsAtTheTop) {
    Traces traces;
    traces.particles.add({{100, 100}, {3, 6}});
    traces.step();
    EXPECT_EQ(traces.particles[0].position, (Vec2{103, 106}));
    EXPECT_FLOAT_EQ(traces.particles[0].velocity.x, 2.97F);
    EXPECT_FLOAT_EQ(traces.particles[0].velocity.y, 5.69F);
    Particle last;
    for (; !traces.particles.empty(); traces.step()) last = traces.particles[0];
    EXPECT_GE(last.position.y, 0);
    EXPECT_LT(last.position.y + last.velocity.y, 0);
}

TEST(BubblesClassic, WavesAreCirclesEvery50ThatSwayBy5) {
    for (const float seconds : {0.0F, 0.7F, 12.0F}) {
        const skiff::Circle circle = waveCircle(3, seconds);
        EXPECT_NEAR(circle.center.x, 125 + 5 * std::sin(1.6 * seconds), 1e-3);
        EXPECT_EQ(circle.center.y, -40);
        EXPECT_EQ(circle.radius, 50);
    }
    EXPECT_EQ(waveCircle(0, 0).center.x, -25);
}

TEST(BubblesArcade, FiveHitsInARowRaiseTheMultiplierUpTo8AndAMissResetsIt) {
    Round round(Mode::Arcade, 1);
    for (int i = 0; i < 4; ++i) popOne(round);
    EXPECT_EQ(round.tally().score, 40);
    EXPECT_EQ(countOf(popOne(round), Event::Combo), 1);
    EXPECT_EQ(round.tally().score, 60);
    for (int i = 0; i < 50; ++i) popOne(round);
    EXPECT_EQ(round.multiplier(), 8);
    round.tap({5, 5});
    EXPECT_EQ(round.multiplier(), 1);
}

TEST(BubblesArcade, ATapWhereABubbleHasJustPoppedKeepsTheCombo) {
    Round round(Mode::Arcade, 1);
    popOne(round);
    run(round, 19);
    round.tap({160, 200});
    EXPECT_EQ(round.combo(), 1);
    run(round, 1);
    round.tap({160, 200});
    EXPECT_EQ(round.combo(), 0);
}

TEST(BubblesArcade, APopRunsAlongAChainForRisingPointsAndStopsAtAGap) {
    Round round(Mode::Arcade, 1);
    for (const float y : {50.0F, 100.0F, 150.0F, 204.0F}) round.add({Kind::Plain, {100, y}, 20});
    round.tap({100, 50});
    run(round, 30);
    EXPECT_EQ(round.tally().longestChain, 3);
    EXPECT_EQ(round.tally().score, 10 + 20 + 30);
}

TEST(BubblesArcade, OneTapPopsEveryShoalWhole) {
    int shoals = 0;
    Tide tide(Mode::Arcade, 3);
    for (int i = 0; i < 300; ++i) {
        Bubbles group;
        tide.step(100, group);
        group.removeIf([](const Bubble& bubble) { return bubble.kind != Kind::Plain; });
        if (group.size() < 2) continue;
        ++shoals;
        Round round(Mode::Arcade, 1);
        for (Bubble bubble : group) {
            bubble.position.y -= 440;
            bubble.speed = 0;
            round.add(bubble);
        }
        round.tap(round.bubbles()[0].position);
        run(round, 70);
        EXPECT_GE(round.tally().hits, static_cast<int>(group.size()));
    }
    EXPECT_GT(shoals, 30);
}

TEST(BubblesArcade, AnEscapeCostsALifeButNotTwiceInTwoSecondsAndGiftsGoFree) {
    Round round(Mode::Arcade, 1);
    for (const Kind kind : {Kind::Pearl, Kind::Bomb, Kind::Frost, Kind::Heart, Kind::Urchin})
        letEscape(round, kind);
    EXPECT_EQ(round.lives(), 3);
    letEscape(round);
    run(round, 118);
    letEscape(round);
    EXPECT_EQ(round.lives(), 2);
    letEscape(round);
    EXPECT_EQ(round.lives(), 1);
    run(round, 120);
    EXPECT_EQ(countOf(letEscape(round), Event::Over), 1);
}

TEST(BubblesArcade, AGiantLeavesThreeAndAShellTakesTwoHits) {
    Round round(Mode::Arcade, 1);
    EXPECT_EQ(countOf(popOne(round, Kind::Shell), Event::Crack), 1);
    EXPECT_EQ(round.tally().score, 0);
    round.tap({160, 200});
    EXPECT_EQ(round.tally().score, 30);
    popOne(round, Kind::Giant, 35);
    run(round, 15);
    EXPECT_EQ(round.bubbles().size(), 3U);
}

TEST(BubblesArcade, ABombPopsAllWithin150ButUrchins) {
    Round round(Mode::Arcade, 1);
    round.add({Kind::Plain, {160, 359}, 10});
    round.add({Kind::Plain, {160, 39}, 10});
    round.add({Kind::Urchin, {100, 200}, 20});
    popOne(round, Kind::Bomb);
    run(round, 15);
    EXPECT_EQ(round.tally().hits, 2);
    EXPECT_EQ(round.lives(), 3);
}

TEST(BubblesArcade, PearlsPayFrostSlowsHeartsHealAndUrchinsSting) {
    Round round(Mode::Arcade, 1);
    popOne(round, Kind::Pearl);
    EXPECT_EQ(round.tally().score, 100);
    popOne(round, Kind::Frost);
    round.add({Kind::Plain, {20, 400}, 10, 1});
    run(round, 300);
    EXPECT_NEAR(round.bubbles()[0].position.y, 280, 0.01);
    EXPECT_EQ(round.frost(), 0);
    for (int i = 0; i < 3; ++i) popOne(round, Kind::Heart);
    EXPECT_EQ(round.lives(), 5);
    popOne(round, Kind::Urchin);
    EXPECT_EQ(round.lives(), 4);
    EXPECT_EQ(round.combo(), 0);
}

/// The median length of 15 rounds, in minutes.
float minutesFor(Player player) {
    std::vector<int> lengths;
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        Round round(Mode::Arcade, seed);
        for (lengths.push_back(0); !round.over() && lengths.back() < 100'000; ++lengths.back()) {
            if (const auto target = player.aim(round)) round.tap(*target);
            round.step();
        }
    }
    std::ranges::sort(lengths);
    return static_cast<float>(lengths[7]) / 3600;
}

TEST(BubblesArcade, ARoundLastsMinutesAndLongerForABetterPlayer) {
    const float casual = minutesFor({.ticksPerTap = 36, .tremor = 26, .lag = 8});
    const float practised = minutesFor({.ticksPerTap = 22, .tremor = 22, .lag = 6});
    const float expert = minutesFor({.ticksPerTap = 14, .tremor = 18, .lag = 4});

    EXPECT_GT(casual, 1.5);
    EXPECT_GT(practised, 4);
    EXPECT_LT(practised, 6.5);
    EXPECT_GT(expert, practised);
    EXPECT_LT(expert, 15);
}

TEST(BubblesZen, ItNeverEndsAndHasNoUrchins) {
    Round round(Mode::Zen, 1);
    for (int tick = 0; tick < 20'000; ++tick) {
        round.step();
        ASSERT_EQ(std::ranges::count(round.bubbles(), Kind::Urchin, &Bubble::kind), 0);
    }
    EXPECT_GT(round.tally().escaped, 100);
    EXPECT_FALSE(round.over());
}

TEST(BubblesRound, ACopyPlaysOnAsTheOriginalDoes) {
    const auto hashAfterPlay = [](Round round) {
        Player player{.tremor = 20};
        for (int tick = 0; tick < 3000; ++tick) {
            if (const auto target = player.aim(round)) round.tap(*target);
            round.step();
        }
        skiff::Hasher hasher;
        round.hash(hasher);
        return hasher.value();
    };
    Round round(Mode::Arcade, 5);
    run(round, 200);
    EXPECT_EQ(hashAfterPlay(round), hashAfterPlay(round));
    EXPECT_NE(hashAfterPlay(round), hashAfterPlay(Round(Mode::Arcade, 6)));
}

TEST(BubblesCursor, ItStaysInTheFieldAndLatchesOnToBubblesButNotUrchins) {
    Cursor cursor;
    for (int tick = 0; tick < 100; ++tick) cursor.step({1, -1}, {});
    EXPECT_EQ(cursor.position, (Vec2{320, 0}));

    Round round(Mode::Classic, 1);
    round.add({Kind::Urchin, {150, 240}, 20});
    round.add({Kind::Plain, {178, 240}, 5, 3});
    cursor = {};
    for (int tick = 0; tick < 20; ++tick) {
        round.step();
        cursor.step({}, round.bubbles());
    }
    EXPECT_LT(distance(cursor.position, Vec2{178, 180}), 1);
}

TEST(BubblesScores, TheBestFiveAreKeptAndARoundHoldsOnePlace) {
    ScoreTable table;
    for (int round = 1; round <= 7; ++round) table.enter({10 * round, 0, round});
    table.enter({60, 0, 3});
    table.enter({0, 0, 9});
    std::vector<int> rounds;
    for (const Score& score : table.scores()) rounds.push_back(score.round);
    EXPECT_EQ(rounds, (std::vector{7, 6, 3, 5, 4}));
    EXPECT_EQ(table.placeOf(3), 3);
    EXPECT_EQ(table.placeOf(1), 0);
}

TEST(BubblesScores, Version1IsReadWholeAndNonsenseIsSkipped) {
    std::stringstream text;
    text << std::ifstream("games/bubbles/tests/fixtures/scores-1.json").rdbuf();
    const skiff::Json saved = *skiff::parseJson(text.str(), "scores-1.json");
    EXPECT_EQ(ScoreTable(saved).best(), 5120);
    EXPECT_EQ(ScoreTable(saved).toJson(), saved);
    EXPECT_EQ(ScoreTable(*skiff::parseJson(R"([1, {"score": -4}, {"score": 3}])", "")).scores().size(), 1U);
}

} // namespace
} // namespace bubbles
