#include "formats/fixtures.hpp"

#include <skiff/physics/map_tiles.hpp>

using namespace skiff;
using fixtures::replaced;

namespace {

const std::string maps = fixtures::folder + "maps/";

/// A fixture, perhaps with one piece of its text replaced.
Result<TileMap> load(const std::string& name, const std::string& from = "", const std::string& to = "") {
    return readTileMap(name, [&](const std::string& path) -> Result<std::string> {
        const auto bytes = fixtures::read(maps + path);
        if (!bytes) return Error{path + ": no such file"};
        return path == name ? replaced(*bytes, from, to) : *bytes;
    });
}

std::string errorOf(const std::string& name, const std::string& from, const std::string& to) {
    return load(name, from, to).error().message;
}

/// Runs with the same map saved as XML and as JSON.
class TiledForm : public testing::TestWithParam<std::string> {};

} // namespace

INSTANTIATE_TEST_SUITE_P(Both, TiledForm, testing::Values("tmx", "tmj"),
                         [](const auto& form) { return form.param; });

TEST_P(TiledForm, EveryEncodingGivesTheSameCells) {
    const TileMap map = *load("encodings." + GetParam());
    const std::vector<Tile> expected{{1}, {2}, {}, {3, true}, {4, false, true}, {1, false, false, true}};
    EXPECT_GE(map.layers.size(), 5);
    for (const MapLayer& layer : map.layers) {
        EXPECT_EQ(std::vector(layer.tiles.begin(), layer.tiles.end()), expected) << layer.name;
    }
}

TEST_P(TiledForm, InfiniteMapsReachNegativeCells) {
    const TileMap map = *load("infinite." + GetParam());
    const MapLayer& ground = *map.layer("ground");
    EXPECT_EQ(ground.tile({-16, -16}), Tile{1});
    EXPECT_EQ(ground.tile({-1, -1}), Tile{2});
    EXPECT_EQ(ground.tile({16, 0}), (Tile{3, true}));
    EXPECT_FALSE(ground.tile({500, 0}));
    EXPECT_EQ(map.bounds(), (Rect{-128, -128, 384, 256}));
}

TEST_P(TiledForm, PropertiesKeepTheirTypes) {
    const TileMap map = *load("level." + GetParam());
    EXPECT_EQ(map.properties.toText(), R"({"title":"Café & cave","story":"one\ntwo","spawn":{"lives":3}})");
    EXPECT_EQ(map.background, (Color{0x10, 0x20, 0x30, 0x80}));
}

TEST_P(TiledForm, ExternalTilesetsBringClassesAnimationsAndShapes) {
    const TileMap map = *load("level." + GetParam());
    const TileKind& coin = map.kind({5});
    EXPECT_EQ(coin.type, "coin");
    ASSERT_EQ(coin.animation.size(), 2);
    EXPECT_EQ(coin.animation[1].id, 8);
    EXPECT_EQ(toTicks(coin.animation[1].time), 12);
    EXPECT_EQ(map.kind({6}).type, "ramp");
    EXPECT_EQ(map.kind({6}).shapes.at(0).box, (Rect{0, 0, 8, 8}));
    EXPECT_EQ(map.kind({8}).area, (Rect{8, 8, 8, 8}));
}

TEST_P(TiledForm, GroupsPassTheirLookToTheirLayers) {
    const MapLayer sky = *load("level." + GetParam())->layer("sky");
    EXPECT_EQ(sky.group, "far");
    EXPECT_EQ(sky.alpha, 0.25F);
    EXPECT_EQ(sky.offset, (Vec2{5, 0}));
    EXPECT_EQ(sky.parallax, (Vec2{0.25F, 1}));
    EXPECT_EQ(sky.tint, rgb(0xff8080));
    EXPECT_EQ(sky.properties["depth"].integer(), 2);
    EXPECT_TRUE(sky.image == "tall.png" && sky.repeatX && !sky.repeatY);
}

TEST_P(TiledForm, AnObjectOverridesItsTemplateAndInheritsFromItsTile) {
    const MapObject coin = *load("level." + GetParam())->object("coin");
    EXPECT_EQ(coin.tile, Tile{5});
    EXPECT_EQ(coin.type, "coin");
    EXPECT_EQ(coin.box, (Rect{8, 8, 8, 8}));
    EXPECT_EQ(coin.properties.toText(), R"({"solid":false,"worth":5,"spin":0.5,"secret":true})");
}

TEST_P(TiledForm, ObjectsHaveEveryShape) {
    const TileMap map = *load("level." + GetParam());
    EXPECT_EQ(map.object(2)->box, (Rect{1, 2, 3, 4}));
    EXPECT_EQ(map.object(2)->rotation, 90_deg);
    EXPECT_EQ(map.object("path")->shape, MapObject::Shape::Polyline);
    EXPECT_EQ(map.object("path")->box, (Rect{6, 10, 4, 2.5F}));
    EXPECT_EQ(map.object("start")->shape, MapObject::Shape::Point);
    EXPECT_EQ(map.object("pond")->shape, MapObject::Shape::Ellipse);
    EXPECT_FALSE(map.object("pond")->visible);
    const MapObject::Label& label = map.object("sign")->label;
    EXPECT_TRUE(label.text == "Hi" && label.size == 6 && label.color == rgb(0xff0000) && label.align.x == 1);
}

TEST_P(TiledForm, ALayerBecomesSolidTilesWithSlopesThatFollowFlips) {
    const TileMap map = *load("level." + GetParam());
    const TileGrid grid = solidTiles(map, *map.layer("ground"));
    const auto at = [&](int x, int y) { return grid.kinds.at(grid.cells[{x, y}]); };
    using Pieces = std::vector<Collider>;
    EXPECT_EQ(at(0, 0), Pieces{});
    EXPECT_EQ(at(1, 0), (Pieces{{{0, 0, 8, 8}, 8}}));
    EXPECT_EQ(at(2, 0), (Pieces{{{0, 0, 8, 8}, -8}}));
    EXPECT_EQ(at(0, 1), (Pieces{{{0, 0, 8, 2}, 0, true}}));
    EXPECT_EQ(at(1, 1), (Pieces{{{0, 0, 8, 8}}}));
}

TEST(TileMap, ShapesOnAnIsometricGridAreProjectedOntoTheTilesFoot) {
    const TileMap map = *readTileMap("map", [](const std::string&) {
        return std::string(R"(<map orientation="isometric" tilewidth="32" tileheight="16">
            <tileset firstgid="1" tilewidth="32" tileheight="48"><grid orientation="isometric" width="32" height="16"/>
            <tile id="0"><image source="a.png" width="32" height="48"/>
            <objectgroup><object x="8" y="0" width="8" height="16"/></objectgroup></tile></tileset></map>)");
    });
    const MapObject& shape = map.kind({1}).shapes.at(0);
    EXPECT_EQ(shape.position, (Vec2{24, 36}));
    EXPECT_EQ(shape.points, (std::vector<Vec2>{{0, 0}, {8, 4}, {-8, 12}, {-16, 8}}));
    EXPECT_EQ(shape.box, (Rect{8, 36, 24, 12}));
}

TEST(TileMap, ASheetIsCutByItsPicturesRealSize) {
    EXPECT_EQ(load("layers.tmx")->kind({4}).area, (Rect{11, 11, 8, 8}));
    EXPECT_EQ(load("encodings.tmx", R"(width="16")", R"(width="8")")->kind({2}).area, (Rect{8, 0, 8, 8}));
}

TEST(TileMap, SourceArtIsNamedAsTheAssetStepLeavesIt) {
    const TileKind framed = load("flips.tmx", "tall.png", "art/world.atlas/trees/oak.svg")->kind({8});
    EXPECT_EQ(framed.image + " " + framed.frame, "art/world.json trees/oak");
    EXPECT_EQ(load("flips.tmx", "tall.png", "oak.svg")->kind({8}).image, "oak.png");
}

TEST(TileMap, TilesCanBeFittedToTheGrid) {
    const TileKind kind =
        load("flips.tmx", R"(name="tall")", R"(tilerendersize="grid" fillmode="preserve-aspect-fit")")
            ->kind({8});
    EXPECT_FLOAT_EQ(kind.size.x, 4.8F);
    EXPECT_FLOAT_EQ(kind.size.y, 8);
}

TEST(TileMap, ATemplateBringsATilesetThatTheMapLacks) {
    const TileMap map = *load("level.tmx", "coin.tx", "coin.tj");
    EXPECT_EQ(map.object("coin")->tile, Tile{9});
    EXPECT_EQ(map.kind({9}).type, "coin");
}

TEST(TileMap, IsometricObjectsAreInPixels) {
    const TileMap map =
        *load("isometric.tmx", "</map>",
              R"(<objectgroup><object id="1" x="8" y="16" width="8" height="8"/></objectgroup></map>)");
    EXPECT_EQ(map.object(1)->box, map.cellBounds({1, 2}));
}

TEST(TileMap, EveryOrientationFindsTheCellUnderAPoint) {
    for (const std::string name : {"flips", "isometric", "staggered-y-odd", "staggered-x-even",
                                   "hexagonal-y-even", "hexagonal-x-odd"}) {
        const TileMap map = *load(name + ".tmx");
        Grid<Tile>({6, 6}).forEachCell([&](Vec2i at) {
            const Vec2i cell = at - Vec2i{3, 3};
            const Rect box = map.cellBounds(cell);
            for (const Vec2 share :
                 {Vec2{0.05F, 0.5F}, {0.95F, 0.5F}, {0.5F, 0.05F}, {0.5F, 0.95F}, {0.3F, 0.7F}}) {
                EXPECT_EQ(map.cellAt(box.position() + box.size() * share), cell) << name;
            }
        });
    }
}

TEST(TileMap, ErrorsNameFilePlaceAndCause) {
    EXPECT_EQ(errorOf("encodings.tmx", "1,2,0,", "1,2,"),
              R"(encodings.tmx:6: layer "csv": it has 5 cells, but its size needs 6)");
    EXPECT_EQ(errorOf("encodings.tmx", "1,2,0", "1,9,0"),
              R"(encodings.tmx:6: layer "csv": tile 9 is in no tileset)");
    EXPECT_EQ(errorOf("encodings.tmj", "eJx", "eJy"),
              R"(encodings.tmj: layer "zlib": the zlib data is damaged or does not hold 6 cells)");
    EXPECT_EQ(errorOf("level.tmx", "things.tsx", "lost.tsx"), "level.tmx: needs lost.tsx: no such file");
    EXPECT_EQ(errorOf("level.tmx", "things.tsx", "flips.tmx"), "flips.tmx: not a Tiled tileset or template");
    EXPECT_TRUE(errorOf("level.tmx", "-4,2.5", "-4")
                    .ends_with(R"(layer "things": object 3: points must read "x,y x,y")"));
    EXPECT_EQ(errorOf("things.tsx", "", ""), "things.tsx: not a Tiled map");
}

TEST(TileMap, RefusesMapsPastItsLimits) {
    EXPECT_TRUE(
        errorOf("infinite.tmx", R"(x="16" y="0")", R"(x="99984" y="99984")").ends_with("8 million cells"));
    EXPECT_TRUE(
        errorOf("flips.tmx", R"(firstgid="5")", R"(firstgid="400000")").ends_with("300,000 kinds of tile"));
    EXPECT_TRUE(errorOf("flips.tmx", "</map>", fixtures::repeated("<a/>", 500000) + "</map>")
                    .ends_with("besides the cells"));
    const std::string heavyGroup = R"(<group><properties><property name="a" value=")" +
                                   std::string(1 << 20, 'x') + "\"/></properties>" +
                                   fixtures::repeated("<imagelayer/>", 1000) + "</group></map>";
    EXPECT_TRUE(errorOf("flips.tmx", "</map>", heavyGroup).ends_with("more than 128 MB"));
}
