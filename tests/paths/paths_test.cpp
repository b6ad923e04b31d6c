#include "paths/march.hpp"

#include <skiff/core/random.hpp>
#include <skiff/formats/tile_map.hpp>
#include <skiff/paths/flow_field.hpp>
#include <skiff/paths/path_search.hpp>
#include <skiff/paths/sight.hpp>
#include <skiff/physics/world.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

using namespace skiff;

namespace {

using Cells = std::vector<Vec2i>;
using Points = std::vector<Vec2>;

/// Cells of 10 units: '#' is a wall, and a digit a cost.
PathGrid drawn(const std::vector<std::string>& rows) {
    Grid<char> letters({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    letters.forEachCell([&](Vec2i at) { letters[at] = rows.at(at.y).at(at.x); });
    return {letters,
            [](char letter) { return letter == '#' ? impassable : (letter == '.' ? 1 : letter - '0'); },
            {10, 10}};
}

Grid<int> randomCosts(Random& random, Vec2i size, int dearest) {
    Grid<int> costs(size);
    for (int& cost : costs) cost = random.chance(0.25F) ? impassable : random.between(1, dearest);
    return costs;
}

Vec2i anyCell(Random& random, Vec2i size) {
    const int x = random.below(size.x);
    return {x, random.below(size.y)};
}

// Written apart from the engine's searches: every step is relaxed until nothing changes.
Grid<double> cheapestFrom(const Grid<int>& costs, Vec2i from, bool diagonals) {
    Grid<double> best(costs.size(), HUGE_VAL);
    best[from] = 0;
    for (bool changed = true; std::exchange(changed, false);) {
        costs.forEachCell([&](Vec2i at) {
            for (int way = 0; way < 9; ++way) {
                const Vec2i to = at + Vec2i{way % 3 - 1, way / 3 - 1};
                const bool slanted = to.x != at.x && to.y != at.y;
                if (costs.valueOr(to, 0) == 0 ||
                    (slanted && (!diagonals || costs[{to.x, at.y}] == 0 || costs[{at.x, to.y}] == 0)))
                    continue;
                const double cost = best[at] + costs[to] * (slanted ? 17.0 / 12 : 1);
                if (cost >= best[to] - 1e-6) continue;
                best[to] = cost;
                changed = true;
            }
        });
    }
    return best;
}

TEST(Paths, GoAroundCornersAndNotAcrossThem) {
    const PathGrid grid = drawn({"..#", "#..", ".#."});
    EXPECT_EQ(findPath(grid, {0, 0}, {2, 2}), (Cells{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}}));
    EXPECT_EQ(findPath(grid, {0, 0}, {0, 2}), Cells{});
    EXPECT_EQ(findPath(grid, {1, 1}, {1, 1}), (Cells{{1, 1}}));
    EXPECT_EQ(findPath(grid, {2, 0}, {1, 0}), (Cells{{2, 0}, {1, 0}}));
    EXPECT_EQ(findPath(grid, {-1, 0}, {1, 0}), Cells{});
    EXPECT_EQ(findPath(grid, {0, 0}, {2'000'000'000, 2}, {.orNearest = true}).back(), (Vec2i{2, 2}));
}

TEST(Paths, AndFlowFieldsCostWhatBruteForceFinds) {
    Random random(1);
    PathSearch search;
    FlowField flow;
    int found = 0;
    for (int round = 0; round < 60; ++round) {
        const Grid<int> costs = randomCosts(random, {13, 9}, std::array{1, 4, 255}[round % 3]);
        PathGrid grid(costs.size());
        costs.forEachCell([&](Vec2i cell) { grid.setCost(cell, costs[cell]); });
        const Vec2i from = anyCell(random, costs.size());
        const bool diagonals = round % 4 != 0;
        const Grid<double> best = cheapestFrom(costs, from, diagonals);
        for (int goal = 0; goal < 8; ++goal) {
            const Vec2i to = anyCell(random, costs.size());
            search.start(grid, from, to, {.diagonals = diagonals});
            ASSERT_TRUE(search.run(grid));
            ASSERT_EQ(search.path().empty(), std::isinf(best[to])) << round;
            if (search.path().empty()) continue;
            ++found;
            double walked = 0;
            for (std::size_t step = 1; step < search.path().size(); ++step) {
                const Vec2i by = search.path()[step] - search.path()[step - 1];
                walked += costs[search.path()[step]] * (by.x != 0 && by.y != 0 ? 17.0 / 12 : 1);
            }
            EXPECT_NEAR(walked, best[to], 0.01);
            EXPECT_NEAR(search.cost(), best[to], 0.01);
            if (!diagonals || costs[from] == impassable) continue;
            flow.update(grid, {grid.centerOf(to)});
            EXPECT_NEAR(flow.cost(from), best[to], 0.01);
        }
    }
    EXPECT_GT(found, 200);
}

TEST(Paths, ASearchInStepsEndsAsAWholeOneDoesAlsoInACopyAndAfterAChange) {
    PathGrid grid({40, 40});
    for (int y = 0; y < 39; ++y) grid.setCost({20, y}, impassable);
    PathSearch search;
    search.start(grid, {0, 0}, {39, 0});
    EXPECT_FALSE(search.run(grid, 100));
    PathSearch copy = search;
    int calls = 0;
    while (!search.run(grid, 100)) ++calls;
    EXPECT_GT(calls, 5);
    EXPECT_EQ(search.path(), findPath(grid, {0, 0}, {39, 0}));
    grid.setCost({20, 0}, 1);
    copy.run(grid);
    EXPECT_EQ(copy.cost(), 39);
}

TEST(Smoothing, LeavesTheCornersThatABodyNeeds) {
    const PathGrid grid = drawn({"........", "....#...", "....#...", "....#..."});
    EXPECT_EQ(findRoute(grid, {2, 33}, {38, 4}), (Points{{2, 33}, {38, 4}}));
    const Points wide = smoothPath(grid, findPath(grid, {0, 3}, {7, 3}), 5);
    EXPECT_EQ(wide, (Points{{5, 35}, {35, 5}, {55, 5}, {75, 35}}));
    EXPECT_EQ(findRoute(grid, {2, 33}, {45, 25}), Points{});
}

TEST(Smoothing, TakesNoShortcutThroughDearGround) {
    const PathGrid grid = drawn({".999.", ".999.", "....."});
    const Points route = findRoute(grid, {5, 5}, {45, 5});
    ASSERT_GE(route.size(), 4U);
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        for (float share = 0.01F; share < 1; share += 0.1F)
            EXPECT_EQ(grid.cost(grid.cellAt(lerp(route[leg - 1], route[leg], share))), 1);
    }
}

TEST(Sight, ALineIsStoppedByWallsAndCornersAndASquareByNarrowPassages) {
    const PathGrid grid = drawn({".#....", "#..###", "......", "...###"});
    EXPECT_FALSE(lineOfSight(grid, {5, 5}, {15, 15}));
    EXPECT_FALSE(lineOfSight(grid, {45, 5}, {45, 25}));
    EXPECT_TRUE(lineOfSight(grid, {5, 25}, {55, 25}, 5));
    EXPECT_FALSE(lineOfSight(grid, {15, 25}, {50, 25}, 5.5F));
    EXPECT_FALSE(lineOfSight(grid, {5, 25}, {NAN, 1e30F}));
    EXPECT_FALSE(lineOfSight(grid, {5, 25}, {6, 25}, INFINITY));
    const PathGrid narrowed = drawn({".....", ".....", "....#", "....."}).forRadius(12);
    EXPECT_TRUE(narrowed.passable({2, 2}));
    EXPECT_FALSE(narrowed.passable({3, 1}));
}

TEST(Sight, ALineAgreesWithRaysOfPhysics) {
    Random random(2);
    const Grid<int> costs = randomCosts(random, {10, 10}, 1);
    const PathGrid grid(costs, [](int cost) { return cost; }, {24, 16}, {-50, 7});
    TileGrid tiles{{-50, 7}, {24, 16}, Grid<std::uint16_t>(costs.size())};
    costs.forEachCell([&](Vec2i cell) { tiles.cells[cell] = costs[cell] == impassable ? 1 : 0; });
    World world;
    world.addTiles(tiles);
    int clear = 0;
    for (int line = 0; line < 300; ++line) {
        const Vec2 from{random.real(-49, 189), random.real(8, 166)};
        const Vec2 to{random.real(-49, 189), random.real(8, 166)};
        const bool seen = grid.passable(grid.cellAt(from)) && !world.raycast(from, to);
        // A line is a hair thick, so one that grazes a corner may go either way.
        const auto grazes = [&](Vec2 aside) { return world.raycast(from + aside, to + aside).has_value(); };
        if (seen &&
            std::ranges::any_of(Points{{0.1F, 0.1F}, {0.1F, -0.1F}, {-0.1F, 0.1F}, {-0.1F, -0.1F}}, grazes))
            continue;
        ASSERT_EQ(lineOfSight(grid, from, to), seen) << line;
        clear += seen ? 1 : 0;
    }
    EXPECT_GT(clear, 20);
}

TEST(Sight, AViewEndsAtWallsAndAtItsRange) {
    const PathGrid grid = drawn({"...#...", ".#.#...", "...#..."});
    const Cells seen = fieldOfView(grid, {0, 1}, 1'000'000'000);
    EXPECT_EQ(seen, (Cells{{0, 0}, {1, 0}, {2, 0}, {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}));
    EXPECT_EQ(fieldOfView(grid, {6, 1}, 9).size(), 12U) << "the room and its wall";
    EXPECT_EQ(fieldOfView(PathGrid({20, 20}), {10, 10}, 2).size(), 21U);
}

TEST(FlowFields, LeadToTheNearestGoalAndStraightAcrossOpenGround) {
    PathGrid grid({20, 20}, {10, 10});
    grid.setCost({10, 10}, impassable);
    FlowField flow;
    EXPECT_EQ(flow.direction({5, 5}), Vec2{});
    EXPECT_TRUE(flow.update(grid, {{25, 25}, {185, 105}}));
    EXPECT_EQ(flow.direction({65, 55}), (Vec2{-0.8F, -0.6F}));
    EXPECT_EQ(flow.next({15, 10}), (Vec2i{16, 10}));
    EXPECT_EQ(flow.costAt({155, 105}), 3);
    EXPECT_EQ(flow.direction({105, 105}), (Vec2{1, 0})) << "out of a wall";
    EXPECT_TRUE(flow.update(grid, {{21, 22}, {185, 105}}, 0)) << "a goal moved within its cell";
    EXPECT_EQ(flow.direction({21, 28}), (Vec2{0, -1}));
    EXPECT_EQ(flow.direction({21, 22}), Vec2{});
    EXPECT_EQ(flow.direction({NAN, -1e30F}), Vec2{});
    flow.update(grid, {});
    EXPECT_EQ(flow.direction({65, 55}), Vec2{});
}

TEST(FlowFields, TheOldOneSteersUntilTheNewOneIsWhole) {
    PathGrid grid({30, 30});
    FlowField flow;
    flow.update(grid, {{0.5F, 15.5F}});
    int calls = 0;
    for (; !flow.update(grid, {{29.5F, 15.5F}}, 100); ++calls)
        EXPECT_EQ(flow.direction({15.5F, 15.5F}).x, -1);
    EXPECT_GE(calls, 8);
    EXPECT_EQ(flow.direction({15.5F, 15.5F}).x, 1);

    EXPECT_FALSE(flow.update(grid, {{0.5F, 15.5F}}, 500));
    for (int y = 0; y < 30; ++y) grid.setCost({2, y}, impassable);
    while (!flow.update(grid, {{0.5F, 15.5F}}, 100)) {
    }
    EXPECT_TRUE(std::isinf(flow.cost({5, 15})));
}

TEST(FlowFields, BringACrowdOfBodiesThroughAMaze) {
    const PathGrid grid = drawn(
        {"......#.....", "......#.###.", "......#.#...", "........#...", "......###...", "......#....."});
    TileGrid tiles{.tileSize = {10, 10}, .cells = Grid<std::uint16_t>(grid.size())};
    tiles.cells.forEachCell([&](Vec2i cell) { tiles.cells[cell] = grid.passable(cell) ? 0 : 1; });
    World world({.bounds = {0, 0, 120, 60}});
    world.addTiles(tiles);
    std::vector<BodyId> foes;
    for (int foe = 0; foe < 30; ++foe)
        foes.push_back(world.add({.box = Rect::at(toVec2({foe % 6, foe / 6}) * 9, {8, 8}), .crowd = true}));
    FlowField flow;
    flow.update(grid, {{75, 55}});
    for (int tick = 0; tick < 900 && !foes.empty(); ++tick) {
        for (const BodyId foe : foes) world.setVelocity(foe, flow.direction(world.box(foe).center()) * 60);
        world.step();
        std::erase_if(foes, [&](BodyId foe) {
            if (flow.costAt(world.box(foe).center()) == 0) world.remove(foe);
            return !world.contains(foe);
        });
    }
    EXPECT_EQ(foes.size(), 0U);
}

TEST(FlowFields, BringEveryMemberOfACrowdOverRubbleInTheSameWayOnEveryHost) {
    EXPECT_EQ(marchThroughRubble(), marchHash);
    for (const float size : {7.0F, 11.0F, 15.5F}) EXPECT_NE(marchThroughRubble(2, size), 1U) << size;
}

TEST(PathGrids, TakeCostsFromATilesProperties) {
    TileMap map{.size = {4, 2}, .tileSize = {16, 16}};
    const Tile wall = map.addKind({});
    const Tile mud = map.addKind({.properties = Json::object({{"cost", 5}})});
    const Tile grass = map.addKind({.properties = Json::object({{"solid", false}})});
    map.layers = {{.offset = {100, 0}, .tiles = Grid<Tile>({3, 1}, wall), .firstCell = {-2, 0}},
                  {.tiles = Grid<Tile>(map.size)}};
    map.layers[0].tiles[{1, 0}] = mud;
    map.layers[0].tiles[{2, 0}] = grass;
    const PathGrid grid(map, map.layers[0]);
    EXPECT_EQ((std::vector{grid.cost({-2, 0}), grid.cost({-1, 0}), grid.cost({0, 0}), grid.cost({3, 1}),
                           grid.cost({4, 1})}),
              (std::vector{0, 5, 1, 1, 0}));
    EXPECT_EQ(grid.centerOf({-1, 0}), (Vec2{92, 8}));
    const PathGrid floors(map, map.layers[0], [](const TileKind&) { return 2; }, impassable);
    EXPECT_EQ(floors.cost({-2, 0}), 2);
    EXPECT_FALSE(floors.passable({3, 1}));
}

TEST(PathGrids, OfEveryOrientationHaveTheMapsCellsNeighboursAndMutualSight) {
    using enum TileMap::Orientation;
    Random random(3);
    for (int form = 0; form < 20; ++form) {
        TileMap map{.size = {8, 8},
                    .tileSize = {32, 32},
                    .orientation = std::array{Orthogonal, Isometric, Oblique, Staggered, Hexagonal}[form / 4],
                    .staggerColumns = form % 2 == 1,
                    .staggerEven = form % 4 >= 2,
                    .hexSide = 16,
                    .skew = {6, 4}};
        map.layers.push_back({.tiles = Grid<Tile>(map.size), .firstCell = {-3, -1}});
        PathGrid grid(map, map.layers[0]);
        FlowField flow;
        flow.update(grid, {grid.centerOf({1, 3})});
        int neighbours = 0;
        Cells cells;
        map.layers[0].tiles.forEachCell([&](Vec2i at) { cells.push_back(at + grid.firstCell()); });
        for (const Vec2i cell : cells) {
            ASSERT_EQ(map.cellAt(grid.centerOf(cell)), cell) << form;
            const Vec2 near = grid.centerOf(cell) + Vec2{random.real(-5, 5), random.real(-5, 5)};
            ASSERT_EQ(grid.cellAt(near), cell) << form;
            const Cells path = findPath(grid, cell, {1, 3});
            for (std::size_t step = 1; step < path.size(); ++step)
                ASSERT_LT(distance(grid.centerOf(path[step - 1]), grid.centerOf(path[step])), 53) << form;
            neighbours += flow.cost(cell) == 1 ? 1 : 0;
        }
        EXPECT_EQ(neighbours, map.orientation == Hexagonal ? 6 : 4) << form;

        std::erase_if(cells, [&](Vec2i cell) {
            if (random.chance(0.2F)) grid.setCost(cell, impassable);
            return !grid.passable(cell);
        });
        const Cells seen = fieldOfView(grid, cells[20], 4);
        for (const Vec2i other : cells)
            ASSERT_EQ(std::ranges::count(seen, other),
                      std::ranges::count(fieldOfView(grid, other, 4), cells[20]))
                << form;
    }
}

} // namespace
