#include <skiff/app/test_game.hpp>
#include <skiff/nodes/lighting.hpp>
#include <skiff/nodes/physics.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/physics/map_tiles.hpp>

#include <gtest/gtest.h>

#include <algorithm>

using namespace skiff;

namespace {

constexpr Color coral = rgb(0xff5c6c);
constexpr Color gold = rgb(0xffc53d);

class MapScene : public Scene {
public:
    explicit MapScene(std::string path) : path_(std::move(path)) {}

    std::string failure;

private:
    void preload(Loader& load) override { load.tileMap("map", path_); }
    void loadFailed(std::span<const Error> errors) override { failure = errors[0].message; }

    std::string path_;
};

/// A game that has loaded one of the fixtures, and shows nothing yet.
struct MapGame : TestGame {
    explicit MapGame(const std::string& path, bool pixelArt = false)
        : TestGame({.id = "maps", .size = {64, 48}, .pixelArt = pixelArt}, makeScene<MapScene>(path),
                   {.assets = "tests/formats/data/maps", .drawing = true}) {}

    TileMap loaded() const { return scene().assets().tileMap("map"); }

    /// The loaded map's tiles, with one layer that is full of `tile`.
    TileMap filled(int side, Tile tile) const {
        TileMap map = loaded();
        map.size = {side, side};
        map.layers = {{.name = "ground", .tiles = Grid<Tile>(map.size, tile)}};
        return map;
    }

    Color pixel(Vec2i at) {
        advance(2);
        return screenshot()[at];
    }
};

TEST(TileMapView, TheCollisionOfATiledMapFollowsSetTileInEveryOrientation) {
    for (const char* path :
         {"level.tmx", "infinite.tmx", "isometric.tmx", "staggered-x-even.tmx", "hexagonal-y-even.tmx"}) {
        MapGame game(path);
        const TileMap map = game.loaded();
        const MapLayer& layer = *std::ranges::find(map.layers, MapLayer::Kind::Tiles, &MapLayer::kind);
        const TileMapView view(game.scene(), map);
        Physics& physics = game.scene().use<Physics>();
        physics.addTiles(view, solidTiles(map, layer));
        Random random(1);
        for (int edit = 0; edit < 30; ++edit) {
            const Vec2i cell{random.below(4), random.below(4)};
            view.setTile(layer.name, cell,
                         {random.below(static_cast<int>(map.kinds.size())), random.chance(0.5F)});
        }
        World fresh;
        fresh.addTiles(solidTiles(view.map(), *view.map().layer(layer.name)));
        const auto piecesOf = [](const World& world) {
            std::vector<Collider> pieces;
            world.forEachCollider({-2000, -2000, 4000, 4000},
                                  [&](BodyId, const Collider& piece) { pieces.push_back(piece); });
            return pieces;
        };
        EXPECT_FALSE(piecesOf(fresh).empty()) << path;
        EXPECT_EQ(piecesOf(physics.bodies()), piecesOf(fresh)) << path;
    }
}

// As in an LDtk level: values that are not drawn, on a grid of their own, and not all of them walls.
TEST(TileMapView, ShadowsAndCollisionOfChosenKindsFollowSetTileOnALayersOwnGrid) {
    MapGame game("level.tmx");
    Scene& scene = game.scene();
    TileMap map{.size = {2, 2}};
    const Tile wall = map.addKind({.type = "wall"});
    const Tile water = map.addKind({.type = "water"});
    map.layers.push_back({.name = "values", .tiles = Grid<Tile>({8, 6}), .tileSize = {8, 8}});
    scene.add.rectangle({32, 24}, {64, 48});
    const TileMapView view(scene, map);
    const TileGrid walls =
        solidTiles(map, map.layers[0], [](const TileKind& kind) { return kind.type == "wall"; });
    scene.use<Physics>().addTiles(view, walls);
    scene.use<Lighting>().setAmbient(colors::black).castShadows(view, walls);
    scene.add.light({4, 20}, {.radius = 2000, .softness = 0});
    for (const Tile tile : {wall, water, wall, Tile{}}) {
        view.setTile("values", {3, 2}, tile);
        game.advance();
        EXPECT_EQ((game.screenshot()[{50, 20}].r < 100), tile == wall);
        EXPECT_EQ(scene.use<Physics>().bodies().raycast({4, 20}, {50, 20}).has_value(), tile == wall);
    }
}

} // namespace

TEST(TileMapView, AChangedTileChangesTheStateHashAndAnUnknownLayerIsNamed) {
    const auto hashAfter = [](Vec2i cell) {
        const MapGame game("encodings.tmx");
        TileMapView(game.scene(), game.filled(4, {1})).setTile("ground", cell, {2});
        return game.hash();
    };
    EXPECT_EQ(hashAfter({1, 1}), hashAfter({1, 1}));
    EXPECT_NE(hashAfter({1, 1}), hashAfter({2, 1}));

    const MapGame game("encodings.tmx");
    EXPECT_FALSE(TileMapView(game.scene(), game.filled(4, {1})).layer("grund").alive());
    ASSERT_EQ(game.warnings().size(), 1U);
    EXPECT_NE(game.warnings()[0].find("ground"), std::string::npos);
}

TEST(TileMapView, ALargeMapDrawsNoMoreThanASmallOneInEveryOrientation) {
    for (const std::string name : {"encodings", "isometric", "staggered-x-even", "hexagonal-y-even"}) {
        MapGame game(name + ".tmx");
        const auto quadsOf = [&](int side) {
            TileMap map = game.filled(side, {1});
            // An opaque part of the picture, over the whole box of a cell.
            map.kinds[1].area = {4, 0, 4, 4};
            map.kinds[1].size = map.tileSize;
            const TileMapView view(game.scene(), map);
            game.scene().camera().teleport(view.map().cellBounds({50, 50}).center());
            game.advance(2);
            const FrameStats stats = game.draw();
            EXPECT_EQ(stats.drawCalls, 1);
            EXPECT_EQ(std::ranges::count(game.screenshot(), colors::black), 0) << name << " has a gap";
            view.destroy();
            return stats.quads;
        };
        const int few = quadsOf(100);
        EXPECT_LT(few, 200) << name;
        EXPECT_EQ(quadsOf(1000), few) << name;
    }
}

TEST(TileMapView, NeighboursInTheSheetNeverShowAtAnyZoomOrRotation) {
    for (const bool pixelArt : {false, true}) {
        MapGame game("encodings.tmx", pixelArt);
        const TileMapView view(game.scene(), game.filled(200, {1}));
        // The tile is coral and ink. Its neighbours are greener than both, and the background is less blue.
        const auto foreign = [](Color color) {
            return color.g > 34 + (color.r - 27) * 59 / 228 + 1 || color.b < 63;
        };
        Random random(1);
        for (const float zoom : {0.2F, 0.37F, 0.5F, 0.7F, 1.0F, 1.0F, 1.31F, 2.0F, 3.7F, 9.1F}) {
            for (const Angle angle : {0_deg, 17_deg}) {
                view.setRotation(angle);
                game.scene().camera().setZoom(zoom);
                game.scene().camera().teleport({random.real(500, 520), random.real(900, 920)});
                game.advance(2);
                EXPECT_EQ(std::ranges::count_if(game.screenshot(), foreign), 0) << zoom << ' ' << pixelArt;
            }
        }
    }
}

TEST(TileMapView, TilesChangeWhenSetAndWhenAnimated) {
    MapGame game("level.tmx");
    const TileMapView view(game.scene(), game.filled(2, {}));
    view.setTile("ground", {1, 0}, {5});
    view.setTile("ground", {9, 9}, {5});
    EXPECT_EQ(view.map().layers[0].tile({1, 0}), Tile{5});
    int goldTicks = 0;
    for (int tick = 0; tick < 18; ++tick) {
        game.advance();
        goldTicks += game.screenshot()[{8, 0}] == gold ? 1 : 0;
    }
    EXPECT_EQ(goldTicks, 12);
    EXPECT_EQ(game.pixel({0, 0}), colors::black);
}

TEST(TileMapView, AParallaxLayerLinesUpAtItsOriginAndLagsElsewhere) {
    MapGame game("encodings.tmx");
    TileMap map = game.filled(1, {1});
    map.layers[0].parallax = {0.5F, 0.5F};
    map.parallaxOrigin = {32, 24};
    const TileMapView view(game.scene(), map);
    EXPECT_EQ(game.pixel({7, 7}), coral);
    EXPECT_EQ(game.pixel({8, 7}), colors::black);
    game.scene().camera().teleport({12, 24});
    EXPECT_EQ(game.pixel({9, 7}), colors::black);
    EXPECT_EQ(game.pixel({10, 7}), coral);
}

TEST(TileMapView, DrawsTileObjectsTextAndRepeatingPictures) {
    MapGame game("level.tmj");
    TileMap map = game.loaded();
    map.kinds[5].animation.clear();
    const TileMapView view(game.scene(), map);
    view.layer("ground").setVisible(false);
    EXPECT_EQ(game.pixel({15, 15}), coral);
    EXPECT_NE(game.pixel({54, 10}), colors::black);
    EXPECT_EQ(game.pixel({54, 30}), colors::black);
    EXPECT_TRUE(game.findText("Hi").alive());
}

TEST(TileMapView, ATileBecomesAFrameForASprite) {
    MapGame game("encodings.tmx");
    const TileMapView view(game.scene(), game.loaded());
    const Frame frame = view.frame({4});
    EXPECT_EQ(frame, view.frame({4}));
    view.destroy();
    EXPECT_EQ(game.scene().add.sprite({4, 4}, frame).size(), (Vec2{8, 8}));
    EXPECT_EQ(game.pixel({7, 7}), gold);
}

TEST(TileMapView, AMapThatCannotLoadNamesTheFile) {
    MapGame game("things.tsx");
    EXPECT_EQ(game.scene<MapScene>()->failure, "things.tsx: not a Tiled map");
}
