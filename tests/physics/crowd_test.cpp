#include <skiff/core/math.hpp>
#include <skiff/physics/world.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace skiff;

namespace {

struct Throng {
    /// Bodies of size 8 on a square around the origin.
    Throng(int side, BodyOptions options) {
        Grid<int>({side, side}).forEachCell([&](Vec2i at) {
            options.box = Rect::around(toVec2(at - Vec2i{side / 2, side / 2}) * 11, {8, 8});
            bodies.push_back(world.add(options));
        });
    }

    Vec2 at(BodyId body) const { return world.box(body).center(); }

    void chase(Vec2 goal, float speed, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            for (const BodyId body : bodies) world.setVelocity(body, normalized(goal - at(body)) * speed);
            world.step();
        }
    }

    float nearestPair() const {
        float nearest = 1e9F;
        for (const Contact& contact : world.contacts()) {
            if (world.options(contact.other).crowd)
                nearest = std::min(nearest, distance(at(contact.body), at(contact.other)));
        }
        return nearest;
    }

    World world;
    std::vector<BodyId> bodies;
};

TEST(Jams, APushMovesFourWalkersInARowButNotFive) {
    for (const int walkers : {4, 5}) {
        World world;
        const BodyId pusher = world.add({.box = {0, 0, 10, 10}, .velocity = {60, 0}});
        for (int i = 1; i <= walkers; ++i)
            world.add({.box = Rect::at(toVec2({10 * i, 0}), {10, 10}), .velocity = {0, 1}});
        world.step();
        EXPECT_EQ(world.box(pusher).x, walkers == 4 ? 1 : 0);
    }
}

TEST(Jams, APushStillMovesAFieldOfCratesLaidLikeBricks) {
    World world;
    const BodyId pusher = world.add({.box = {0, 0, 10, 10}, .velocity = {60, 0}});
    BodyId last;
    for (int column = 1; column <= 40; ++column) {
        for (int row = 0; row <= column; ++row)
            last = world.add({.box = Rect::at(toVec2({10 * column, 10 * row - 5 * column}), {10, 10})});
    }
    for (int tick = 0; tick < 5; ++tick) world.step();
    EXPECT_EQ(world.box(pusher).x, 5);
    EXPECT_EQ(world.box(last).x, 405);
}

TEST(Jams, BodiesThatChaseOnePointGatherThereWithoutOverlapping) {
    Throng throng(16, {});
    throng.chase({}, 60, 120);
    std::vector<BodyId> found;
    for (const BodyId body : throng.bodies) {
        throng.world.query(throng.world.box(body), found);
        ASSERT_EQ(found.size(), 1U);
        EXPECT_LT(length(throng.at(body)), 95);
    }
}

TEST(Crowds, OneThatChasesAPointPacksIntoADiscAndIsNotSqueezed) {
    Throng throng(24, {.crowd = true});
    throng.chase({3, 2}, 90, 200);
    EXPECT_GT(throng.nearestPair(), 5.5F);
    // 576 circles of radius 4 fill a disc of radius 101.
    std::vector<Vec2> before;
    for (const BodyId body : throng.bodies) {
        before.push_back(throng.at(body));
        EXPECT_LT(length(before.back()), 110);
    }
    throng.chase({3, 2}, 90, 1);
    float moved = 0;
    for (std::size_t i = 0; i < before.size(); ++i) moved += distance(before[i], throng.at(throng.bodies[i]));
    EXPECT_LT(moved / 576, 0.25F) << "they jitter";
}

TEST(Crowds, MembersMeetAsCirclesAndPartByMass) {
    World world;
    const BodyId light = world.add({.box = {0, 0, 20, 20}, .crowd = true});
    const BodyId heavy = world.add({.box = {15, 15, 20, 20}, .mass = 3, .crowd = true});
    world.step();
    EXPECT_TRUE(world.contacts().empty()) << "their boxes overlap, and their circles do not";
    world.teleport(heavy, {6, 8});
    world.step();
    ASSERT_EQ(world.contacts().size(), 1U);
    EXPECT_NEAR(world.contacts()[0].normal.y, -0.8F, 1e-4F);
    EXPECT_LT(distance(world.box(light).position(), world.box(heavy).position()), 15) << "it is not soft";
    for (int tick = 0; tick < 40; ++tick) world.step();
    EXPECT_NEAR(length(world.box(light).position()), 7.5F, 0.1F);
    EXPECT_NEAR(distance(world.box(heavy).position(), {6, 8}), 2.5F, 0.1F);
}

TEST(Crowds, EachPairThatOverlapsMeetsOnceWhateverTheirSizes) {
    Random random(5);
    World world;
    std::vector<Rect> boxes;
    for (int i = 0; i < 300; ++i) {
        const float size = i % 50 == 0 ? 80 : static_cast<float>(2 * random.between(4, 6));
        boxes.push_back(
            Rect::around(toVec2({random.between(-200, 200), random.between(-200, 200)}), {size, size}));
        world.add({.box = boxes.back(), .crowd = true});
    }
    std::size_t overlapping = 0;
    for (const Rect& a : boxes) {
        for (const Rect& b : boxes)
            overlapping += &a < &b && distance(a.center(), b.center()) < (a.width + b.width) / 2 ? 1 : 0;
    }
    world.step();
    EXPECT_GT(overlapping, 100U);
    EXPECT_EQ(world.contacts().size(), overlapping);
}

TEST(Crowds, MembersPutInOnePlaceSpreadOut) {
    Throng throng(14, {.crowd = true});
    for (const BodyId body : throng.bodies) throng.world.teleport(body, {});
    throng.chase({}, 0, 180);
    EXPECT_GT(throng.nearestPair(), 6);
}

TEST(Crowds, NoneIsPressedIntoAWallAndAllGetThroughADoor) {
    Throng throng(10, {.crowd = true});
    throng.world.add({.type = BodyType::Static, .box = {60, -500, 1, 490}});
    throng.world.add({.type = BodyType::Static, .box = {60, 10, 1, 490}});
    for (int tick = 0; tick < 500; ++tick) {
        for (const BodyId body : throng.bodies) {
            const Vec2 at = throng.at(body);
            ASSERT_TRUE(throng.world.fits(body, {}));
            throng.world.setVelocity(body, normalized(Vec2{at.x < 60 ? 70.0F : 400.0F, 0} - at) * 120);
        }
        throng.world.step();
    }
    for (const BodyId body : throng.bodies) EXPECT_GT(throng.at(body).x, 65);
}

TEST(Crowds, AHeavyMemberShovesThroughAndLayersLetOthersPass) {
    Throng throng(8, {.crowd = true});
    const BodyId boss =
        throng.world.add({.box = {-100, -15, 30, 30}, .velocity = {60, 0}, .mass = 50, .crowd = true});
    const BodyId ghost =
        throng.world.add({.box = {-60, 28, 8, 8}, .velocity = {60, 0}, .mask = 2, .crowd = true});
    throng.chase({}, 0, 150);
    EXPECT_GT(throng.world.box(boss).x, 35);
    EXPECT_EQ(throng.world.box(ghost).position(), (Vec2{90, 28}));
}

TEST(Crowds, UnderGravityMembersStandOnTheFloorSideBySide) {
    Throng throng(3, {.crowd = true});
    throng.world.setOptions({.gravity = {0, 900}, .bounds = {-200, -200, 400, 250}});
    for (int tick = 0; tick < 200; ++tick) throng.world.step();
    for (const BodyId body : throng.bodies) EXPECT_EQ(throng.world.box(body).bottom(), 50);
    EXPECT_GT(throng.nearestPair(), 7.5F);
}

TEST(Crowds, ACopyHasTheSameFutureAndEveryCompilerReachesIt) {
    Throng throng(10, {.crowd = true});
    throng.chase({}, 90, 30);
    Throng copy = throng;
    for (Throng* each : {&throng, &copy}) {
        each->chase({40, 0}, 90, 30);
        Hasher hasher;
        each->world.hash(hasher);
        EXPECT_EQ(hasher.value(), 11485839899929560161U);
    }
}

} // namespace
