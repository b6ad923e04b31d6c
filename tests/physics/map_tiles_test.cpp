#include <skiff/core/random.hpp>
#include <skiff/physics/map_tiles.hpp>
#include <skiff/physics/world.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace skiff;

namespace {

using Points = std::vector<Vec2>;

/// A world of one tile of 16 by 16 at the origin.
World worldOfShape(const MapObject& shape, Tile flips = {}) {
    TileMap map{.size = {1, 1}, .tileSize = {16, 16}};
    flips.id = map.addKind({.shapes = {shape}}).id;
    World world;
    world.addTiles(solidTiles(map, {.tiles = Grid<Tile>({1, 1}, flips)}));
    return world;
}

MapObject polygon(Points points) {
    return {.shape = MapObject::Shape::Polygon, .points = std::move(points)};
}

/// Where a body of 2 by 2 is after half a second.
Rect endOfFlight(World world, Vec2 corner, Vec2 velocity) {
    const BodyId body = world.add({.box = Rect::at(corner, {2, 2}), .velocity = velocity});
    for (int tick = 0; tick < 30; ++tick) world.step();
    return world.box(body);
}

bool solidAt(const World& world, Vec2 point) {
    std::vector<BodyId> found;
    world.query(Rect::at(point, {}), found);
    return !found.empty();
}

const Points spike{{0, 16}, {8, 0}, {16, 16}};
const Points ceilingRamp{{0, 0}, {16, 0}, {16, 16}};

TEST(MapTiles, ABodyStopsAtTheEdgeOfASpikeOrACeilingRamp) {
    EXPECT_EQ(endOfFlight(worldOfShape(polygon(spike)), {1, -20}, {0, 200}).bottom(), 10);
    EXPECT_EQ(endOfFlight(worldOfShape(polygon(spike)), {7, -20}, {0, 200}).bottom(), 0);
    EXPECT_NEAR(endOfFlight(worldOfShape(polygon(spike)), {40, 6}, {-200, 0}).x, 12, 0.01);
    EXPECT_EQ(endOfFlight(worldOfShape(polygon(spike), {.flipY = true}), {1, 40}, {0, -200}).y, 6);
    EXPECT_EQ(endOfFlight(worldOfShape(polygon(spike), {.flipDiagonal = true}), {6, 40}, {0, -200}).y, 12);
    EXPECT_EQ(endOfFlight(worldOfShape(polygon(ceilingRamp)), {1, 40}, {0, -200}).y, 3);
    EXPECT_EQ(endOfFlight(worldOfShape(polygon({{0.2F, 0}, {16, 0.3F}, {15.8F, 16}})), {14, -20}, {0, 200})
                  .bottom(),
              0);
}

TEST(MapTiles, ACeilingRampLeadsABodyDownAndTurnsRaysAndRebounds) {
    World world = worldOfShape(polygon(ceilingRamp));
    EXPECT_EQ(endOfFlight(world, {-10, 4}, {120, 0}), (Rect{50, 16, 2, 2}));
    const auto hit = world.raycast({4, 30}, {4, -30});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->point.y, 4, 1e-3);
    EXPECT_NEAR(hit->normal.x, -0.7071, 1e-3);

    std::vector<BodyId> found;
    world.query(Circle{{2, 14}, 8}, found);
    EXPECT_TRUE(found.empty());
    const BodyId ball = world.add({.box = {6, 20, 2, 2}, .velocity = {0, -120}, .bounce = 1});
    for (int tick = 0; tick < 10; ++tick) world.step();
    EXPECT_NEAR(world.velocity(ball).x, -120, 0.01);
    EXPECT_NEAR(world.velocity(ball).y, 0, 0.01);
}

TEST(MapTiles, ConcaveRoundAndTurnedShapesAndLinesAreSolidWhereTheyAreDrawn) {
    const World cave = worldOfShape(polygon({{0, 0}, {16, 0}, {4, 8}, {16, 16}, {0, 16}}));
    EXPECT_TRUE(solidAt(cave, {10, 2}) && solidAt(cave, {10, 14}) && solidAt(cave, {2, 8}));
    EXPECT_FALSE(solidAt(cave, {10, 8}));
    const World ball = worldOfShape({.shape = MapObject::Shape::Ellipse, .box = {0, 0, 16, 16}});
    EXPECT_TRUE(solidAt(ball, {3, 3}));
    EXPECT_FALSE(solidAt(ball, {2, 2}));
    const World pill = worldOfShape({.shape = MapObject::Shape::Capsule, .box = {0, 0, 16, 8}});
    EXPECT_TRUE(solidAt(pill, {4, 0.1F}) && solidAt(pill, {12, 7.9F}) && solidAt(pill, {0.5F, 4}));
    EXPECT_FALSE(solidAt(pill, {1, 1}) || solidAt(pill, {15, 7}));
    const World plank = worldOfShape({.box = {0, 0, 20, 2}, .rotation = 45_deg});
    EXPECT_TRUE(solidAt(plank, {10, 11}));
    EXPECT_FALSE(solidAt(plank, {10, 5}) || solidAt(plank, {5, 12}));
    const World fence =
        worldOfShape({.shape = MapObject::Shape::Polyline, .points = {{0, 12}, {8, 4}, {8, 16}}});
    EXPECT_EQ(endOfFlight(fence, {2, -20}, {0, 200}).bottom(), 8);
    EXPECT_EQ(endOfFlight(fence, {30, 10}, {-200, 0}).x, 8.25F);
}

std::vector<TileMap> mapsThatAreNotOrthogonal() {
    std::vector<TileMap> maps{
        {.size = {8, 8}, .tileSize = {32, 16}, .orientation = TileMap::Orientation::Isometric}};
    for (int variant = 0; variant < 8; ++variant) {
        maps.push_back(
            {.size = {8, 8},
             .tileSize = {32, 24},
             .orientation = variant < 4 ? TileMap::Orientation::Staggered : TileMap::Orientation::Hexagonal,
             .staggerColumns = (variant & 1) != 0,
             .staggerEven = (variant & 2) != 0,
             .hexSide = 12});
    }
    for (const Vec2 skew : {Vec2{8, 0}, {-40, 5}})
        maps.push_back({.size = {8, 8},
                        .tileSize = {32, 24},
                        .orientation = TileMap::Orientation::Oblique,
                        .skew = skew});
    return maps;
}

TEST(MapTiles, InEveryOrientationAPointIsSolidIfItsCellHasATile) {
    Random random(1);
    for (TileMap map : mapsThatAreNotOrthogonal()) {
        const Tile wall = map.addKind({});
        MapLayer layer{.offset = {5, 7}, .tiles = Grid<Tile>(map.size), .firstCell = {-3, 1}};
        for (Tile& tile : layer.tiles) tile = random.chance(0.5F) ? wall : Tile{};
        World world;
        const BodyId tiles = world.addTiles(solidTiles(map, layer));
        map.layers = {layer};
        const Rect area = map.bounds().grown(20);
        int solids = 0;
        for (int sample = 0; sample < 1000; ++sample) {
            const Vec2 point = area.position() + area.size() * Vec2{random.real(), random.real()};
            const Vec2i cell = map.cellAt(point);
            const auto elsewhere = [&](Vec2 by) { return map.cellAt(point + by / 50) != cell; };
            if (std::ranges::any_of(Points{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}, elsewhere)) continue;
            ASSERT_EQ(solidAt(world, point + layer.offset), static_cast<bool>(layer.tile(cell)));
            if (!layer.tile(cell)) continue;
            ++solids;
            ASSERT_TRUE(world.box(tiles).contains(point + layer.offset));
            World dug = world;
            dug.setTile(tiles, cell - layer.firstCell, 0);
            ASSERT_FALSE(solidAt(dug, point + layer.offset));
        }
        EXPECT_GT(solids, 100);
    }
}

TEST(MapTiles, ABodySlidesAlongEitherSideOfAnIsometricWall) {
    TileMap map = mapsThatAreNotOrthogonal()[0];
    World world;
    world.addTiles(solidTiles(map, {.tiles = Grid<Tile>(map.size, map.addKind({}))}));
    EXPECT_EQ(endOfFlight(world, {-10, 50}, {600, 0}), (Rect{290, -2, 2, 2}));
    EXPECT_EQ(endOfFlight(world, {-10, 70}, {600, 0}), (Rect{290, 128, 2, 2}));
    EXPECT_EQ(endOfFlight(world, {260, 70}, {-600, 0}), (Rect{-40, 128, 2, 2}));
}

TEST(MapTiles, NoBodyEverEndsATickInsideAShape) {
    Random random(2);
    for (TileMap map : mapsThatAreNotOrthogonal()) {
        map.addKind({});
        for (int kind = 0; kind < 5; ++kind) {
            Points points(static_cast<std::size_t>(random.between(3, 6)));
            for (Vec2& point : points) point = {random.real(0, 32), random.real(0, 24)};
            map.addKind({.shapes = {polygon(points)}});
        }
        MapLayer layer{.tiles = Grid<Tile>(map.size)};
        for (Tile& tile : layer.tiles)
            tile = {random.chance(0.4F) ? random.between(1, 6) : 0, random.chance(0.5F)};
        World world({.gravity = {0, random.chance(0.5F) ? 900.0F : 0}, .bounds = map.bounds().grown(30)});
        world.addTiles(solidTiles(map, layer));
        std::vector<BodyId> bodies;
        for (int i = 0; i < 15; ++i) {
            bodies.push_back(world.add(
                {.box = {random.real(0, 200), random.real(0, 100), random.real(1, 9), random.real(1, 9)},
                 .bounce = random.chance(0.3F) ? 1.0F : 0}));
        }
        for (int tick = 0; tick < 200; ++tick) {
            const float most = random.chance(0.1F) ? 5000 : 300;
            const Vec2 kick{random.real(-most, most), random.real(-most, most)};
            world.setVelocity(random.pick(bodies), kick);
            world.step();
            for (const BodyId body : bodies) ASSERT_TRUE(world.fits(body, {})) << "tick " << tick;
        }
    }
}

} // namespace
