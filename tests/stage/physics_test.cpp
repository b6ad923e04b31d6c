#include "app/app.hpp"
#include "platform/headless/headless_host.hpp"
#include "support/scenes.hpp"

#include <skiff/nodes/physics.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace skiff;

namespace {

struct Empty : Scene {};

struct NodePhysics : testing::Test {
    NodePhysics() { physics.bodies().setOptions({.gravity = {0, 1000}}); }

    Node box(Vec2 middle, Vec2 size, const BodyOptions& options = {}, Group parent = {}) {
        const Node node = (parent.alive() ? scene.add.to(parent) : scene.add).rectangle(middle, size);
        physics.add(node, options);
        return node;
    }

    TestGame game{{.id = "physics"}, makeScene<Empty>()};
    Scene& scene = game.scene();
    Physics& physics = scene.use<Physics>();
};

constexpr BodyOptions solid{.type = BodyType::Static};

TEST_F(NodePhysics, ANodeFollowsItsBodyAlsoInsideAGroup) {
    box({0, 205}, {500, 10}, solid);
    const Node crate = box({10, 0}, {20, 20}, {}, scene.add.group({100, 50}));
    game.advance(60);
    EXPECT_EQ(crate.position(), (Vec2{10, 140}));
    EXPECT_EQ(physics.bodies().box(physics.bodyOf(crate)), (Rect{100, 180, 20, 20}));
    crate.setPosition({-50, 140});
    game.advance();
    EXPECT_EQ(physics.bodies().box(physics.bodyOf(crate)).x, 40);
}

TEST_F(NodePhysics, ANodeAndItsBodyDieTogether) {
    const Node first = box({}, {10, 10});
    const Node second = box({50, 0}, {10, 10});
    const BodyId firstBody = physics.bodyOf(first);
    first.destroy();
    physics.bodies().remove(physics.bodyOf(second));
    const Node third = box({100, 0}, {10, 10});
    game.advance();
    EXPECT_FALSE(physics.bodies().contains(firstBody));
    EXPECT_FALSE(second.alive());
    EXPECT_EQ(physics.nodeOf(physics.bodyOf(third)), third);
}

TEST_F(NodePhysics, ARiderMovesExactlyWithATweenedPlatform) {
    const Node platform = box({0, 105}, {60, 10}, solid);
    const Node rider = box({5, 90}, {20, 20});
    game.advance();
    scene.tween(platform).position({317.3F, -211.7F}).over(500ms).ease(Ease::BackInOut).yoyo().repeat(1);
    float furthest = 0;
    for (int tick = 0; tick < 130; ++tick) {
        game.advance();
        ASSERT_EQ(rider.position() - platform.position(), (Vec2{5, -15})) << tick;
        furthest = std::max(furthest, rider.position().x);
    }
    EXPECT_GT(furthest, 317);
}

TEST_F(NodePhysics, ATweenThatCrushesIsReported) {
    box({0, 105}, {60, 10}, solid);
    const Node victim = box({0, 90}, {20, 20});
    const Node press = box({0, 0}, {60, 10}, solid);
    scene.tween(press).y(100);
    EXPECT_TRUE(game.advanceUntil(
        [&] { return std::ranges::any_of(physics.bodies().contacts(), &Contact::crushed); }));
    EXPECT_EQ(press.position().y, 75);
    EXPECT_EQ(victim.position().y, 90);
}

TEST_F(NodePhysics, CollisionsBetweenGroupsArriveAsPairsInTheOrderAsked) {
    const Group floors = scene.add.group();
    const Group crates = scene.add.group();
    const Node floor = box({0, 105}, {500, 10}, solid, floors);
    box({0, 0}, {10, 10}, {}, crates);
    box({50, 0}, {10, 10}, {}, crates);
    const Node stranger = box({100, 0}, {10, 10});
    int calls = 0;
    physics.onCollide(floors, crates, [&](Node first, Node crate) {
        EXPECT_EQ(first, floor);
        crate.destroy();
        ++calls;
    });
    game.advance(60);
    EXPECT_EQ(calls, 2);
    EXPECT_EQ(crates.count(), 0);
    EXPECT_TRUE(stranger.alive());
}

TEST_F(NodePhysics, OverlapsArriveOnceATickForSensorsAndForBodiesThatPassThrough) {
    const Group things = scene.add.group();
    const Node player = box({}, {10, 10}, {.gravityScale = 0, .mask = 1}, things);
    box({5, 0}, {10, 10}, {.type = BodyType::Static, .sensor = true}, things);
    box({-5, 0}, {10, 10}, {.gravityScale = 0, .layers = 2}, things);
    int withPlayer = 0;
    int withinGroup = 0;
    const Subscription first =
        physics.onOverlap(player, things, [&](Node a, Node) { withPlayer += a == player ? 1 : 100; });
    physics.onOverlap(things, things, [&](Node, Node) { ++withinGroup; });
    game.advance();
    physics.off(first);
    game.advance();
    EXPECT_EQ(withPlayer, 2);
    EXPECT_EQ(withinGroup, 4);
}

TEST_F(NodePhysics, TheGamesHashCoversBodiesThatHaveNoNode) {
    TestGame twin({.id = "physics"}, makeScene<Empty>());
    twin.scene().use<Physics>().bodies().setOptions({.gravity = {0, 1000}});
    game.advance();
    twin.advance();
    EXPECT_EQ(game.hash(), twin.hash());
    physics.bodies().add({.box = {0, 0, 1, 1}});
    game.advance();
    twin.advance();
    EXPECT_NE(game.hash(), twin.hash());
}

TEST(PhysicsLoop, TenSixtyAnd165FramesASecondGiveTheSamePositions) {
    const auto positionsAt = [](int rate) {
        std::vector<Node> balls;
        Hooks hooks;
        hooks.create = [&](Scene& scene) {
            Physics& physics = scene.use<Physics>();
            physics.bodies().setOptions({.gravity = {0, 900}, .bounds = {0, 0, 200, 300}});
            Random random(1);
            for (int ball = 0; ball < 30; ++ball) {
                balls.push_back(scene.add.circle({random.real(10, 190), random.real(10, 200)}, 5));
                physics.add(balls.back(), {.velocity = {random.real(-3000, 3000), 0}, .bounce = 0.9F});
            }
        };
        const auto host = *platform::HeadlessHost::open(detail::hostOptionsOf(testConfig()), false);
        detail::App app(*host, testConfig(), makeScene<HookScene>(hooks), {});
        std::vector<Vec2> positions;
        for (int frame = 0; frame <= 3 * rate; ++frame) {
            app.frame(static_cast<double>(frame) / rate);
            if (frame == 0 || frame % rate != 0) continue;
            for (const Node ball : balls) positions.push_back(ball.position());
        }
        return positions;
    };
    const std::vector<Vec2> usual = positionsAt(60);
    ASSERT_EQ(usual.size(), 90U);
    EXPECT_NE(usual[0], usual[30]);
    EXPECT_EQ(positionsAt(10), usual);
    EXPECT_EQ(positionsAt(165), usual);
}

TEST(PhysicsOverlay, DrawsTheBodies) {
    TestGame game({.id = "physics", .size = {64, 64}}, makeScene<Empty>(), {.drawing = true});
    Physics& physics = game.scene().use<Physics>();
    physics.bodies().add({.type = BodyType::Static, .box = {16, 16, 32, 32}});
    for (const bool shown : {true, false}) {
        physics.setDebugOverlay(shown);
        game.advance();
        const Color edge = game.screenshot()[{16, 32}];
        EXPECT_EQ(edge.b > 100, shown);
    }
}

TEST_F(NodePhysics, ATeleportedPlatformPushesNothingOnItsWay) {
    const Node platform = box({10, 50}, {8, 8}, {.type = BodyType::Moving});
    const Node crate = box({50, 50}, {8, 8}, {.gravityScale = 0});
    platform.teleport({90, 50});
    game.advance();
    EXPECT_EQ(crate.position().x, 50);
    platform.setPosition({40, 50});
    game.advance();
    EXPECT_EQ(crate.position().x, 32);
}

} // namespace
