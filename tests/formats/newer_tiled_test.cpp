#include <skiff/core/strings.hpp>
#include <skiff/formats/tile_map.hpp>

#include <gtest/gtest.h>

using namespace skiff;

namespace {

Result<TileMap> mapInText(const std::string& text) {
    return readTileMap("a", [&](const std::string&) { return text; });
}

TileMap xmlMap(const std::string& attributes, const std::string& inside = "") {
    return *mapInText(concat(R"(<map width="4" height="2" )", attributes, '>', inside, "</map>"));
}

const std::string squareCells = R"(orientation="orthogonal" tilewidth="16" tileheight="16")";

} // namespace

TEST(Tiled, AnImageLayersPlaceCountsOnlyInXmlThatHasNoOffset) {
    const TileMap map = xmlMap(
        squareCells,
        R"(<imagelayer x="16" y="8" offsetx="16" offsety="8"/><group offsetx="1"><imagelayer x="3" y="4"/></group>)");
    EXPECT_EQ(map.layers[0].offset, (Vec2{16, 8}));
    EXPECT_EQ(map.layers[1].offset, (Vec2{4, 4}));
    EXPECT_EQ(
        mapInText(
            R"({"orientation": "orthogonal", "tilewidth": 1, "tileheight": 1, "layers": [{"type": "imagelayer", "x": 3, "y": 4}]})")
            ->layers[0]
            .offset,
        Vec2{});
}

TEST(Tiled, HexagonsOfOddSizeKeepTheirStep) {
    const TileMap flat = xmlMap(
        R"(orientation="hexagonal" hexsidelength="45" staggeraxis="x" tilewidth="89" tileheight="78")");
    EXPECT_EQ(flat.cellBounds({3, 0}), (Rect{3 * 67, 39, 89, 78}));
    const TileMap pointed = xmlMap(
        R"(orientation="hexagonal" hexsidelength="45" staggeraxis="y" tilewidth="79" tileheight="90")");
    EXPECT_EQ(pointed.cellBounds({1, 3}), (Rect{78 + 39, 3 * 67, 78, 89}));
    EXPECT_EQ(flat.cellAt(flat.cellBounds({31, 7}).center()), (Vec2i{31, 7}));
}

TEST(Tiled, AnObliqueMapSkewsCellsAndShapesButNotPictures) {
    const TileMap map =
        xmlMap(R"(orientation="oblique" skewx="8" skewy="-2" tilewidth="16" tileheight="16")", R"(
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png" width="16" height="16"/></tileset>
        <objectgroup><object name="box" x="16" y="32" width="32" height="16"/><object name="tile" gid="1" x="16" y="32"/></objectgroup>)");
    EXPECT_EQ(map.cellBounds({1, 1}), (Rect{32, 14, 16, 16}));
    EXPECT_EQ(map.bounds(), (Rect{0, -8, 80, 40}));
    EXPECT_EQ(map.cellAt({25, 15}), (Vec2i{1, 1}));
    EXPECT_EQ(map.cellAt({25, 29}), (Vec2i{0, 1}));
    EXPECT_EQ(map.object("box")->position, (Vec2{32, 30}));
    EXPECT_EQ(map.object("box")->points, (std::vector<Vec2>{{0, 0}, {32, -4}, {40, 12}, {8, 16}}));
    EXPECT_EQ(map.object("tile")->box, (Rect{32, 14, 16, 16}));
    EXPECT_EQ(mapInText(R"(<map orientation="oblique" skewx="4" skewy="4" tilewidth="4" tileheight="4"/>)")
                  .error()
                  .message,
              "a:1: its skew folds the grid into a line");
}

TEST(Tiled, CapsulesOpacityAndBlendModesAreRead) {
    const TileMap map = xmlMap(
        squareCells,
        R"(<group mode="screen"><objectgroup><object opacity="0.5" width="16" height="40"><capsule/></object></objectgroup>
        <imagelayer mode="color-burn"/></group><imagelayer/>)");
    EXPECT_EQ(map.layers[0].objects[0].shape, MapObject::Shape::Capsule);
    EXPECT_EQ(map.layers[0].objects[0].alpha, 0.5F);
    using Mode = MapLayer::Blend;
    EXPECT_EQ((std::vector{map.layers[0].blend, map.layers[1].blend, map.layers[2].blend}),
              (std::vector{Mode::Screen, Mode::ColorBurn, Mode::Normal}));
}
