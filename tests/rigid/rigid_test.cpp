#include "rigid/pile.hpp"
#include "scene/node_store.hpp"
#include "support/scenes.hpp"

#include <skiff/nodes/tile_map_view.hpp>

#include <algorithm>
#include <cmath>

using namespace skiff;

namespace {

static_assert(!std::is_copy_constructible_v<RigidPhysics> && !std::is_copy_assignable_v<RigidPhysics>);

RigidOptions fixedBody() {
    return {.type = BodyType::Static};
}

#define EXPECT_AT(point, x, y, tolerance) EXPECT_LE(distance(point, Vec2{x, y}), tolerance) << (point)

class Rigid : public SceneTest {
protected:
    Node box(Vec2 middle, Vec2 size, RigidOptions options = {}) {
        const Node node = scene.add.rectangle(middle, size);
        rigid.add(node, std::move(options));
        return node;
    }

    Node ball(Vec2 middle, float radius, RigidOptions options = {}) {
        const Node node = scene.add.circle(middle, radius);
        rigid.add(node, std::move(options));
        return node;
    }

    /// Its top is at 500.
    Node addFloor() { return box({0, 550}, {4000, 100}, fixedBody()); }

    RigidPhysics& rigid = scene.use<RigidPhysics>();
};

TEST_F(Rigid, ATumblingPileHasTheSameHashOnEveryHostAfter10000Ticks) {
    EXPECT_EQ(tumblePile(scene), pileHash);
}

TEST_F(Rigid, BodiesFallInGameUnitsAndATowerStandsAsItWasDrawn) {
    addFloor();
    const Node stone = ball({-500, -1000}, 10);
    Node top;
    for (int storey = 0; storey < 10; ++storey) top = box(toVec2({0, 480 - 40 * storey}), {40, 40});
    game.advance(60);
    EXPECT_AT(rigid.velocity(stone), 0, 1000, 0.01F);
    EXPECT_AT(stone.position(), -500, -1000 + 500 * 61.0F / 60, 0.01F);
    EXPECT_NEAR(rigid.mass(top), 0.64F, 1e-4F);
    EXPECT_TRUE(game.advanceUntil([&] { return rigid.allAsleep(); }));
    EXPECT_AT(top.position(), 0, 120, 2);
    EXPECT_AT(stone.position(), -500, 490, 0.2F);
}

TEST_F(Rigid, ImpulsesAndForcesAreInGameUnitsAndTurnTheNode) {
    rigid.setOptions({.gravity = {}, .unitsPerMeter = 10});
    const Node plank = box({}, {60, 10});
    rigid.applyImpulse(plank, {0, 60}, {30, 0});
    EXPECT_AT(rigid.velocity(plank), 0, 10, 1e-3F);
    // 30 * 60 over an inertia of 6 * (60 * 60 + 10 * 10) / 12.
    EXPECT_NEAR(rigid.spin(plank).radians(), 0.973F, 0.01F);
    game.advance(60);
    EXPECT_NEAR(plank.rotation().radians(), 0.973F, 0.01F);
    rigid.applyForce(plank, {360, 0});
    rigid.applyTorque(plank, -108'000);
    game.advance(2);
    EXPECT_AT(rigid.velocity(plank), 1, 10, 1e-3F);
    EXPECT_NEAR(rigid.spin(plank).radians(), 0, 1e-3F);
}

TEST_F(Rigid, AConcavePolygonHoldsABallAndALineIsSolidFromBothSides) {
    addFloor();
    const Node cup = scene.add.polygon(
        {0, 450},
        std::vector<Vec2>{
            {-50, -50}, {-40, -50}, {-40, 40}, {40, 40}, {40, -50}, {50, -50}, {50, 50}, {-50, 50}});
    rigid.add(cup);
    const Node caught = ball({0, 300}, 10);
    rigid.add(scene.add.line({200, 0}, std::vector<Vec2>{{0, 100}, {50, 100}, {100, 100}}, colors::white, 1),
              fixedBody());
    const Node above = ball({250, 0}, 10);
    const Node below = ball({220, 200}, 10, {.velocity = {0, -5000}, .gravityScale = -1});
    game.advance(120);
    EXPECT_NEAR(rigid.mass(cup), 2800.0F / 2500, 1e-3F);
    EXPECT_AT(caught.position(), 0, 480, 0.5F);
    EXPECT_AT(above.position(), 250, 90, 0.5F);
    EXPECT_AT(below.position(), 220, 110, 0.5F);
}

TEST_F(Rigid, ABodyLiesWhereItsScaledAndTurnedGroupDrawsIt) {
    addFloor();
    const Group level = scene.add.group({100, 0});
    level.setScale(2);
    level.setRotation(90_deg);
    const Node crate = scene.add.to(level).rectangle({200, 0}, {10, 40});
    rigid.add(crate);
    game.advance(60);
    EXPECT_AT(crate.position(), 245, 0, 0.1F);
    EXPECT_NEAR(crate.rotation().degrees(), 0, 0.1F);
    EXPECT_AT(rigid.raycast({0, 490}, {200, 490}).value().point, 60, 490, 0.1F);
    level.setScale(1);
    game.advance();
    EXPECT_AT(rigid.raycast({0, 245}, {200, 245}).value().point, 80, 245, 0.1F);
}

TEST_F(Rigid, ATweenedPlatformCarriesACrateAndATeleportedOneDropsIt) {
    const Node platform = box({0, 110}, {200, 20}, fixedBody());
    const Node crate = box({0, 90}, {20, 20});
    game.advance(60);
    scene.tween(platform).position({100, 60}).over(2s).ease(Ease::SineInOut);
    game.advance(180);
    EXPECT_EQ(platform.position(), (Vec2{100, 60}));
    EXPECT_AT(crate.position(), 100, 40, 1);
    ASSERT_TRUE(rigid.asleep(crate));
    platform.teleport({100, 110});
    game.advance(60);
    EXPECT_AT(crate.position(), 100, 90, 1);
    crate.setPosition({50, 0});
    game.advance(60);
    EXPECT_AT(crate.position(), 50, 90, 1);
}

TEST_F(Rigid, AHeldStoneFliesFromWhereItWasLetGoAndABulletHitsAThinPlank) {
    rigid.setOptions({.gravity = {}});
    const Node plank = box({537, 0}, {4, 200});
    const Node stone = ball({}, 4, {.type = BodyType::Static, .bullet = true});
    game.advance();
    stone.setPosition({-20, 0});
    rigid.setType(stone, BodyType::Dynamic);
    rigid.setVelocity(stone, {5400, 0});
    game.advance();
    EXPECT_AT(stone.position(), 70, 0, 0.01F);
    game.advance(10);
    EXPECT_GT(rigid.velocity(plank).x, 100);
}

TEST_F(Rigid, AHingeKeepsToItsLimitsAndItsMotorLiftsTheArm) {
    const Node arm = box({50, 0}, {100, 10});
    const JointId hinge = rigid.addHinge(arm, {}, {}, {.lower = -90_deg, .upper = 30_deg});
    game.advance(90);
    EXPECT_NEAR(rigid.angle(hinge).degrees(), 30, 2.1F);
    const Angle hanging = rigid.angle(hinge);
    rigid.setMotor(hinge, -60_deg);
    game.advance(60);
    EXPECT_NEAR((arm.rotation() - hanging).degrees(), -60, 1);
    EXPECT_NEAR(length(arm.position()), 50, 0.1F);
    rigid.stopMotor(hinge);
    game.advance(90);
    EXPECT_GT(rigid.angle(hinge).degrees(), 27);
}

TEST_F(Rigid, ASliderKeepsToItsAxisAndLimits) {
    const Node lift = box({}, {40, 10});
    const JointId slider = rigid.addSlider(lift, {}, {3, -4}, {.upper = 100, .motorSpeed = 50});
    game.advance(60);
    EXPECT_AT(lift.position(), 30, -40, 0.5F);
    game.advance(120);
    EXPECT_NEAR(rigid.travel(slider), 100, 0.5F);
}

TEST_F(Rigid, RodsRopesAndSpringsHoldAWeightEachInItsWay) {
    const auto hang = [this](float x, const DistanceOptions& options) {
        return rigid.addDistance(box({x, 50}, {50, 50}), {}, {x, 50}, {x, 0}, options);
    };
    const JointId rod = hang(0, {});
    const JointId rope = hang(100, {.length = 200, .rope = true});
    const JointId spring = hang(200, {.spring = {1, 1}});
    const JointId thread = hang(300, {.breakForce = 900});
    EXPECT_EQ(rigid.force(rod), 0);
    game.advance(10);
    EXPECT_LT(rigid.travel(rope), 70);
    game.advance(120);
    EXPECT_NEAR(rigid.travel(rod), 50, 0.1F);
    EXPECT_NEAR(rigid.force(rod), 1000, 1);
    EXPECT_NEAR(rigid.travel(rope), 200, 0.5F);
    // The gravity over the square of 2 pi swings a second.
    EXPECT_NEAR(rigid.travel(spring), 50 + 25.3F, 0.5F);
    EXPECT_FALSE(rigid.contains(thread));
}

TEST_F(Rigid, ACarDrivesOnItsWheelsWithItsLoadWeldedOn) {
    addFloor();
    const Node car = box({0, 470}, {120, 20});
    const Node load = box({20, 430}, {20, 20});
    const JointId weld = rigid.addWeld(load, car);
    JointId wheel;
    for (const float x : {-45.0F, 45.0F})
        wheel = rigid.addWheel(ball({x, 485}, 15), car, {.motorSpeed = radians(10)});
    game.advance(120);
    EXPECT_AT(rigid.velocity(car), 150, 0, 3);
    EXPECT_AT(load.position() - car.position(), 20, -40, 1);
    EXPECT_LT(rigid.travel(wheel), -0.3F);
    EXPECT_GT(rigid.travel(wheel), -4);
    car.destroy();
    EXPECT_FALSE(rigid.contains(weld));
    game.advance(60);
    EXPECT_NEAR(load.position().y, 490, 1);
}

TEST_F(Rigid, AMouseJointDragsWhatIsUnderAPointUntilItIsRemoved) {
    addFloor();
    const Node crate = box({0, 480}, {40, 40});
    ASSERT_EQ(rigid.nodeAt({0, 499.9F}), crate);
    EXPECT_EQ(rigid.nodeAt({21, 480}), Node());
    const JointId hand = rigid.addMouse(crate, crate.position());
    rigid.setTarget(hand, {200, 100});
    game.advance(60);
    EXPECT_AT(crate.position(), 200, 100, 2);
    rigid.remove(hand);
    game.advance(90);
    EXPECT_NEAR(crate.position().y, 480, 1);
}

TEST_F(Rigid, HandlersHearOnceOfATouchAndOfItsEndAndMayDestroyWhatTheyLike) {
    const Node floor = addFloor();
    const Node zone = box({0, 400}, {100, 20}, {.type = BodyType::Static, .sensor = true});
    const Node crate =
        box({0, 355}, {40, 40},
            {.shapes = {RigidShape::box({-20, -20, 20, 40}), RigidShape::box({0, -20, 20, 40})}});
    std::string log;
    Impact landing;
    rigid.onTouch(zone, scene.world(), [&](Node, Node) { log += "in "; });
    rigid.onSeparate(zone, crate, [&](Node, Node) { log += "out "; });
    rigid.onTouch(crate, floor, [&](Node, Node, const Impact& impact) {
        log += "landed ";
        landing = impact;
    });
    game.advance(60);
    EXPECT_EQ(log, "in out landed ");
    EXPECT_NEAR(landing.speed, 500, 20);
    EXPECT_NEAR(landing.point.y, 500, 1);
    EXPECT_AT(landing.normal, 0, -1, 1e-3F);
    float weight = 0;
    for (const RigidContact& contact : rigid.contacts(crate))
        weight -= contact.other == floor ? contact.force * contact.normal.y : 1e6F;
    EXPECT_NEAR(weight, 640, 5);

    rigid.onTouch(ball({0, 440}, 5), crate, [&](Node stone, Node hit) {
        rigid.remove(stone);
        hit.destroy();
        log = "broken";
    });
    game.advance(30);
    EXPECT_EQ(log, "broken");
}

TEST_F(Rigid, LayersDecideWhatCollidesAndWhatQueriesFind) {
    const Node floor = addFloor();
    const Node high = box({0, 480}, {40, 40}, {.layers = 1U << 31});
    const Node ghost = box({100, 480}, {40, 40}, {.mask = 2});
    game.advance(60);
    EXPECT_GT(ghost.position().y, 900);
    const RigidHit hit = rigid.raycast({0, 0}, {0, 1000}).value();
    EXPECT_EQ(hit.node, high);
    EXPECT_NEAR(hit.fraction, 0.46F, 1e-4F);
    EXPECT_AT(hit.normal, 0, -1, 1e-3F);
    EXPECT_EQ(rigid.raycast({0, 0}, {0, 1000}, 1).value().node, floor);
    EXPECT_EQ(rigid.query(RigidShape::box({10, 470, 40, 40})), (std::vector{floor, high}));
    EXPECT_EQ(rigid.query(RigidShape::circle(13, {30, 450})), std::vector<Node>());
    EXPECT_EQ(rigid.query(RigidShape::circle(15, {30, 450})), std::vector{high});
}

TEST_F(Rigid, MistakesAreReportedAndNonsenseStaysOutOfTheSolver) {
    const Node floor = addFloor();
    const Node loose = scene.add.circle({}, 5);
    loose.setTag("loose");
    rigid.setVelocity(loose, {1, 0});
    EXPECT_FALSE(rigid.addWeld(floor, floor));
    rigid.setOptions({.gravity = {NAN, 1000}, .unitsPerMeter = 5});
    rigid.add(scene.add.group(),
              {.shapes = {RigidShape::polygon({{0, 0}, {10, 0}, {20, 0}}), RigidShape::circle(NAN)}});
    rigid.add(scene.add.group(), {.shapes = {RigidShape::chain({{0, 0}, {0, 0}, {10, 0}})}});
    const std::vector<std::string> words{"\"loose\", which has no rigid body", "itself", "unitsPerMeter",
                                         "left out", "A chain"};
    ASSERT_EQ(game.warnings().size(), words.size());
    for (std::size_t i = 0; i < words.size(); ++i)
        EXPECT_NE(game.warnings()[i].find(words[i]), std::string::npos);

    const Node wild =
        box({100, 400}, {20, 20},
            {.density = NAN, .friction = -1, .velocity = {NAN, INFINITY}, .spin = radians(INFINITY)});
    const Node calm = box({-900, 490}, {20, 20});
    game.advance(10);
    wild.setPosition({NAN, -INFINITY});
    wild.setRotation(radians(NAN));
    EXPECT_FALSE(rigid.raycast({NAN, 0}, {NAN, 0}));
    game.advance(10);
    EXPECT_TRUE(std::isfinite(wild.position().x + wild.position().y));
    EXPECT_AT(calm.position(), -900, 490, 0.2F);
}

/// A floor of 60 tiles of 20 at a height of 100, and an object layer.
class RigidMap : public Rigid {
protected:
    RigidMap() {
        TileMap map{.size = {60, 8}, .tileSize = {20, 20}};
        stone = map.addKind({});
        ramp = map.addKind(
            {.shapes = {{.shape = MapObject::Shape::Polygon, .points = {{0, 20}, {20, 0}, {20, 20}}}}});
        map.layers.push_back({.name = "ground", .tiles = Grid<Tile>({60, 2}, stone), .firstCell = {0, 5}});
        map.layers.push_back({.name = "hills", .kind = MapLayer::Kind::Objects, .offset = {0, 1000}});
        map.layers[1].objects = {
            {.shape = MapObject::Shape::Polyline,
             .position = {100, 0},
             .points = {{0, 0}, {50, 50}, {100, 0}}},
            {.shape = MapObject::Shape::Ellipse, .position = {300, 0}, .box = {300, 0, 40, 40}},
            {.position = {400, 0}, .box = {400, 0, 40, 10}, .rotation = 90_deg}};
        view = TileMapView(scene, map);
    }

    Tile stone;
    Tile ramp;
    TileMapView view;
};

TEST_F(RigidMap, ABoxSlidesOverEverySeamAndTheWallThatItHitsIsNamed) {
    rigid.addTiles(view, "ground");
    view.setTile("ground", {55, 4}, stone);
    const Node puck = box({20, 91.6F}, {16, 16}, {.friction = 0, .velocity = {600, 0}});
    std::vector<Impact> told;
    rigid.onTouch(puck, view, [&](Node, Node, const Impact& impact) { told.push_back(impact); });
    game.advance(100);
    EXPECT_AT(rigid.velocity(puck), 600, 0, 0.1F);
    game.advance(20);
    ASSERT_EQ(told.size(), 2U);
    EXPECT_TRUE(told[0].began);
    EXPECT_FALSE(told[1].began);
    EXPECT_EQ(told[1].cell, (Vec2i{55, 4}));
    EXPECT_NEAR(told[1].speed, 600, 1);
}

TEST_F(RigidMap, ChainsFollowSetTileAndWakeWhatLayOnThem) {
    rigid.addTiles(view, "ground");
    const Node stoneBall = ball({330, 90}, 8);
    ASSERT_TRUE(game.advanceUntil([&] { return rigid.asleep(stoneBall); }));
    view.setTile("ground", {16, 5}, {});
    EXPECT_AT(rigid.raycast({330, 110}, {0, 110}).value().point, 320, 110, 0.01F);
    game.advance(60);
    EXPECT_AT(stoneBall.position(), 330, 112, 0.5F);
    view.setTile("ground", {30, 5}, ramp);
    const RigidHit hit = rigid.raycast({605, 0}, {605, 200}).value();
    EXPECT_AT(hit.point, 605, 115, 0.01F);
    EXPECT_AT(hit.normal, -0.7071F, -0.7071F, 1e-3F);
}

TEST_F(RigidMap, AnObjectLayersShapesAreSolid) {
    rigid.addObjects(view, "hills");
    const Node stoneBall = ball({130, 950}, 10, {.spinDamping = 5});
    game.advance(300);
    EXPECT_AT(stoneBall.position(), 150, 1050 - 14.14F, 0.75F);
    EXPECT_AT(rigid.raycast({320, 900}, {320, 1100}).value().point, 320, 1000, 0.01F);
    EXPECT_AT(rigid.raycast({380, 1030}, {420, 1030}).value().point, 390, 1030, 0.01F);
}

TEST(RigidDrawing, ANodeGlidesBetweenStepsAndTheOverlayShowsItsBody) {
    TestGame game(testConfig({64, 64}), makeScene<HookScene>(Hooks{}), {.drawing = true});
    RigidPhysics& rigid = game.scene().use<RigidPhysics>();
    const Node unseen = game.scene().add.group({32, 32});
    rigid.add(unseen, {.type = BodyType::Static, .shapes = {RigidShape::box({-16, -16, 32, 32})}});
    for (const bool shown : {true, false}) {
        rigid.setDebugOverlay(shown);
        game.advance();
        const Color edge = game.screenshot()[{16, 32}];
        EXPECT_EQ(edge.b > 100, shown);
    }

    const Node dot = game.scene().add.rectangle({4, 4}, {2, 2});
    rigid.add(dot, {.velocity = {1200, 0}, .spin = 600_deg, .gravityScale = 0});
    game.advance(2);
    const detail::NodeRef node = detail::NodeStore::find(dot);
    EXPECT_AT(node.store->previousPositions[node.index], 24, 4, 0.01F);
    EXPECT_AT(dot.position(), 44, 4, 0.01F);
    EXPECT_NEAR((dot.rotation() - radians(node.store->previousPoses[node.index].rotation)).degrees(), 10,
                0.01F);
}

} // namespace
