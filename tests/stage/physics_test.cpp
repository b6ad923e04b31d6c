#include "app/app.hpp"
#include "platform/headless/headless_host.hpp"
#include "support/scenes.hpp"

#include <skiff/nodes/physics.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/physics/map_tiles.hpp>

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

TEST_F(NodePhysics, AVelocityForANodeWithNoBodyIsReported) {
    const Node ghost = scene.add.circle({}, 4);
    ghost.setTag("ghost");
    physics.setVelocity(ghost, {1, 0});
    ASSERT_EQ(game.warnings().size(), 1U);
    EXPECT_NE(game.warnings()[0].find("\"ghost\", which has no body"), std::string::npos);
}

TEST_F(NodePhysics, ABodyLiesWhereItsScaledOrTurnedGroupDrawsIt) {
    const Group level = scene.add.group();
    level.setScale(2);
    const Node wall = box({50, 50}, {20, 10}, solid, level);
    const Node crate = box({50, 0}, {10, 10}, {}, level);
    game.advance(60);
    EXPECT_EQ(physics.bodies().box(physics.bodyOf(wall)), (Rect{80, 90, 40, 20}));
    EXPECT_EQ(crate.position(), (Vec2{50, 40}));

    for (const float scale : {0.0F, 3.0F}) {
        level.setScale(scale);
        game.advance(30);
    }
    EXPECT_EQ(physics.bodies().box(physics.bodyOf(wall)), (Rect{120, 135, 60, 30}));
    EXPECT_EQ(crate.position(), (Vec2{50, 40}));

    crate.destroy();
    level.setRotation(90_deg);
    game.advance();
    EXPECT_EQ(physics.bodies().box(physics.bodyOf(wall)), (Rect{-165, 120, 30, 60}));
}

TEST_F(NodePhysics, ACollisionSaysWhereHowHardAndWhetherItIsNew) {
    const Node floor = box({0, 105}, {500, 10}, solid);
    const Node crate = box({30, 90}, {10, 10}, {.velocity = {0, 600}, .gravityScale = 0});
    std::vector<Impact> told;
    physics.onCollide(floor, crate, [&](Node, Node, const Impact& impact) { told.push_back(impact); });
    game.advance(2);
    ASSERT_EQ(told.size(), 2U);
    EXPECT_EQ(told[0].point, (Vec2{30, 100}));
    EXPECT_EQ(told[0].normal, (Vec2{0, 1}));
    EXPECT_EQ(told[0].speed, 600);
    EXPECT_TRUE(told[0].began);
    EXPECT_FALSE(told[1].began);
}

TEST_F(NodePhysics, EachOfThousandsOfHandlersHearsOfItsOwnPairAlone) {
    const Node hero = box({0, 0}, {10, 10}, {.velocity = {600, 0}, .gravityScale = 0, .mask = 1});
    std::vector<int> taken;
    for (int coin = 0; coin < 2000; ++coin) {
        const Node node = box(toVec2({20 + 20 * coin, 0}), {4, 4},
                              {.type = BodyType::Static, .layers = 2, .sensor = false});
        physics.onOverlap(coin % 2 == 0 ? node : hero, coin % 2 == 0 ? hero : node,
                          [&taken, coin, node](Node, Node) {
                              taken.push_back(coin);
                              node.destroy();
                          });
    }
    game.advance(10);
    EXPECT_EQ(taken, (std::vector{0, 1, 2, 3, 4}));
}

/// A bullet that goes 150 units a tick, toward a far foe that was added first, a wall and a near foe.
struct Bullets : NodePhysics {
    Bullets() {
        box({120, 50}, {10, 30}, solid, foes).setTag("far");
        box({90, 50}, {10, 30}, solid, walls).setTag("wall");
        box({60, 50}, {10, 30}, solid, foes).setTag("near");
    }

    Node fire(BodyOptions options, const std::function<void(Node, Node, const Impact&)>& then) {
        options.velocity = {9000, 0};
        options.gravityScale = 0;
        const Node bullet = box({0, 50}, {4, 4}, options);
        for (const Group targets : {foes, walls}) {
            physics.onOverlap(bullet, targets, [this, then](Node shot, Node target, const Impact& impact) {
                log += concat(target.tag(), ' ', fixed(impact.point.x, 0), ' ');
                then(shot, target, impact);
            });
        }
        game.advance(2);
        return bullet;
    }

    Group foes = scene.add.group();
    Group walls = scene.add.group();
    std::string log;
};

TEST_F(Bullets, HandlersHearOfAllThatOnePassesInOrderWhetherItIsASensorOrOnAnotherLayer) {
    for (const BodyOptions& options : {BodyOptions{.sensor = true}, BodyOptions{.mask = 0}}) {
        fire(options, [](Node, Node, const Impact& impact) { EXPECT_EQ(impact.normal, (Vec2{-1, 0})); });
        EXPECT_EQ(std::exchange(log, ""), "near 55 wall 85 far 115 ");
    }
}

TEST_F(Bullets, OneThatIsDestroyedAtTheWallSparesTheFoeBehindIt) {
    fire({.sensor = true}, [](Node shot, Node target, const Impact&) {
        if (target.tag() == "wall") shot.destroy();
    });
    EXPECT_EQ(log, "near 55 wall 85 ");
}

TEST_F(Bullets, OneThatIsStoppedStaysAtTheWallAndCanBounceOffIt) {
    const Node arrow = fire({.sensor = true}, [this](Node shot, Node target, const Impact&) {
        if (target.tag() == "wall") physics.stop(shot);
    });
    EXPECT_EQ(std::exchange(log, ""), "near 55 wall 85 ");
    EXPECT_NEAR(arrow.position().x, 83, 0.02F);
    arrow.destroy();

    fire({.sensor = true}, [this](Node shot, Node target, const Impact& impact) {
        if (target.tag() != "wall") return;
        const Vec2 velocity = physics.velocity(shot);
        physics.stop(shot);
        physics.setVelocity(shot, velocity + impact.normal * (2 * impact.speed));
    });
    EXPECT_EQ(log, "near 55 wall 85 near 65 ");
}

/// A floor of four tiles of 16 in the third row, of which the last is water.
struct SolidMap : NodePhysics {
    SolidMap() {
        TileMap map{.size = {4, 4}, .tileSize = {16, 16}};
        stone = map.addKind({});
        water = map.addKind({.type = "water"});
        slab = map.addKind({.shapes = {{.box = {0, 8, 16, 8}}}});
        map.layers.push_back({.name = "ground", .tiles = Grid<Tile>({4, 1}, stone), .firstCell = {0, 2}});
        map.layers[0].tiles[{3, 0}] = water;
        map.layers.push_back({.name = "things", .kind = MapLayer::Kind::Objects});
        view = TileMapView(scene, map);
    }

    /// Where a ray from above ends.
    float floorAt(float x) const {
        return physics.bodies().raycast({x, -10}, {x, 502}).value_or(RayHit{.point = {0, -1}}).point.y;
    }

    Tile stone;
    Tile water;
    Tile slab;
    TileMapView view;
};

TEST_F(SolidMap, CollisionFollowsSetTileAlsoToNewShapesAndBeyondTheLayersFirstCells) {
    const TileMap loaded = view.map();
    view.setTile("ground", {0, 2}, {});
    physics.addTiles(view, solidTiles(loaded, *loaded.layer("ground"),
                                      [](const TileKind& kind) { return kind.type != "water"; }));
    EXPECT_EQ(floorAt(8), -1);
    const Node ball = box({24, 8}, {8, 8});
    game.advance(30);
    EXPECT_EQ(ball.position().y, 28);
    view.setTile("ground", {1, 2}, {});
    game.advance(30);
    EXPECT_GT(ball.position().y, 64);
    ball.destroy();
    game.advance();

    view.setTile("ground", {1, 2}, slab);
    view.setTile("ground", {2, 2}, water);
    EXPECT_EQ(floorAt(24), 40);
    EXPECT_EQ(floorAt(40), -1);
    view.setTile("ground", {3, 0}, stone);
    EXPECT_EQ(floorAt(56), 0);
    EXPECT_EQ(floorAt(24), 40);
}

TEST_F(SolidMap, TilesTakeTheirViewsPlaceAndScale) {
    view.setPosition({0, 100});
    view.setScale(2);
    physics.addTiles(view, "ground");
    view.setTile("ground", {1, 2}, slab);
    EXPECT_EQ(floorAt(24), 164);
    EXPECT_EQ(floorAt(56), 180);
    view.setScale(3);
    game.advance();
    EXPECT_EQ(floorAt(56), 220);
    EXPECT_FALSE(physics.addTiles(view, "gruond"));
    EXPECT_EQ(game.warnings().size(), 1U);
}

TEST_F(SolidMap, TheViewStandsForItsTilesAndNotForTheHeroInIt) {
    physics.addTiles(view, "ground");
    box({40, 20}, {8, 8}, {.gravityScale = 0}, view.layer("things"));
    const Node bullet = box({40, 0}, {2, 2}, {.velocity = {0, 3000}, .sensor = true});
    std::string log;
    physics.onOverlap(bullet, view, [&](Node, Node, const Impact& impact) {
        log += concat("cell ", impact.cell.x, ',', impact.cell.y);
    });
    physics.onOverlap(bullet, view.layer("things"), [&](Node, Node) { log += "hero "; });
    game.advance();
    EXPECT_EQ(log, "hero cell 2,2");
}

} // namespace
