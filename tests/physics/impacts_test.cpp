#include <skiff/core/random.hpp>
#include <skiff/physics/world.hpp>

#include <gtest/gtest.h>

using namespace skiff;

namespace {

/// A sensor that goes from `from` to `to` in the next step.
BodyId shoot(World& world, Vec2 from, Vec2 to, bool round = false) {
    return world.add(
        {.box = Rect::around(from, {4, 4}), .velocity = (to - from) * 60, .sensor = true, .round = round});
}

void expectImpact(const Overlap& met, float fraction, Vec2 point, Vec2 normal) {
    EXPECT_NEAR(met.fraction, fraction, 1e-3F);
    EXPECT_NEAR(distance(met.point, point), 0, 0.02F) << met.point.x << ", " << met.point.y;
    EXPECT_NEAR(distance(met.normal, normal), 0, 1e-3F) << met.normal.x << ", " << met.normal.y;
}

TEST(Impacts, ComeInOrderWithTheirPointsAndNormals) {
    World world;
    const BodyId slope = world.add({.type = BodyType::Static, .box = {150, -20, 40, 40}, .rise = 40});
    const BodyId ball = world.add({.box = {100, -4, 16, 16}, .round = true});
    const BodyId tiles = world.addTiles({.position = {40, -48}, .cells = Grid<std::uint16_t>({1, 3}, 1)});
    shoot(world, {0, -2}, {200, -2}, true);
    world.step();
    const std::span<const Overlap> met = world.overlaps();
    ASSERT_EQ(met.size(), 3U);
    EXPECT_EQ((std::vector{met[0].other, met[1].other, met[2].other}), (std::vector{tiles, ball, slope}));
    expectImpact(met[0], 0.19F, {40, -2}, {-1, 0});
    EXPECT_EQ(met[0].cell, (Vec2i{0, 1}));
    expectImpact(met[1], 0.5F, {101.6F, -0.8F}, {-0.8F, -0.6F});
    expectImpact(met[2], 0.8459F, {170.586F, -0.586F}, {-0.7071F, -0.7071F});
}

TEST(Impacts, AreWhereAMovingTargetWasAtThatMoment) {
    World world;
    world.add({.box = {110, -10, 20, 20}, .velocity = {-480, 0}});
    shoot(world, {}, {208, 0});
    world.step();
    ASSERT_EQ(world.overlaps().size(), 1U);
    expectImpact(world.overlaps()[0], 0.5F, {106, 0}, {-1, 0});
}

TEST(Impacts, IncludeAThinSlantedLineAndWhatAShotStartsInside) {
    World world;
    TileGrid line{.position = {50, -100}, .tileSize = {200, 200}, .cells = Grid<std::uint16_t>({1, 1}, 1)};
    line.kinds = {{}, {{{0, 0, 200, 200}, 199.75F, false, 199.75F}}};
    const BodyId tiles = world.addTiles(line);
    const BodyId near = world.add({.box = {-5, 7, 10, 10}});
    shoot(world, {0, 12}, {300, 12});
    world.step();
    ASSERT_EQ(world.overlaps().size(), 2U);
    EXPECT_EQ(world.overlaps()[0].other, near);
    EXPECT_EQ(world.overlaps()[0].fraction, 0);
    EXPECT_EQ(world.overlaps()[1].other, tiles);
}

TEST(Impacts, AStoppedShotLiesAgainstWhatItMetAndMeetsItAnewIfItGoesOn) {
    World world;
    world.add({.type = BodyType::Static, .box = {50, -10, 10, 20}});
    const BodyId shot = shoot(world, {}, {200, 0});
    world.step();
    world.stopAt(shot, world.overlaps()[0].fraction);
    world.stopAt(shot, world.overlaps()[0].fraction);
    EXPECT_NEAR(world.box(shot).right(), 49.99F, 0.01F);
    EXPECT_EQ(world.velocity(shot), Vec2{});
    World resting = world;
    resting.step();
    EXPECT_TRUE(resting.overlaps().empty());
    world.setVelocity(shot, {60, 0});
    world.step();
    ASSERT_EQ(world.overlaps().size(), 1U);
    EXPECT_TRUE(world.overlaps()[0].began);
}

TEST(Impacts, AgreeWithManySmallStepsForRandomShapes) {
    Random random(5);
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        World world;
        const Vec2 size{random.real(4, 40), random.real(4, 40)};
        const bool sloped = random.chance(0.3F);
        world.add({.type = BodyType::Static,
                   .box = Rect::around({}, size),
                   .rise = sloped ? random.real(-40, 40) : 0,
                   .round = !sloped && random.chance(0.5F)});
        const Vec2 from{-60, random.real(-60, 60)};
        const Vec2 to{60, random.real(-40, 40)};
        const bool circle = random.chance(0.5F);
        float first = 2;
        std::vector<BodyId> found;
        for (float time = 0; time < 1 && first > 1; time += 1.0F / 512) {
            const Vec2 at = from + (to - from) * time;
            circle ? world.query(Circle{at, 2}, found) : world.query(Rect::around(at, {4, 4}), found);
            if (!found.empty()) first = time;
        }
        shoot(world, from, to, circle);
        world.step();
        ASSERT_EQ(world.overlaps().size(), first <= 1 ? 1U : 0U) << round;
        if (first > 1) continue;
        ++hits;
        EXPECT_NEAR(world.overlaps()[0].fraction, first - 1.0F / 1024, 1.0F / 512) << round;
    }
    EXPECT_GT(hits, 80);
}

} // namespace
