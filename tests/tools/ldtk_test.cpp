#include "describe/art_file.hpp"
#include "describe/inspect.hpp"
#include "describe/render.hpp"
#include "pack/ldtk/project.hpp"
#include "tools/packing.hpp"

#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/physics/map_tiles.hpp>

#include <algorithm>
#include <cmath>

using namespace skiff;
using namespace skiff::tools;

namespace {

const std::string castle = fixtures::folder + "ldtk/castle.ldtk";

TileMap castleLevel(const std::string& name = {}) {
    return std::get<MapFile>(readArtFile(castle, name)).map;
}

/// A letter for each pixel of a row: a capital for a colour that is half transparent.
std::string rowOf(const Picture& picture, int y) {
    std::string letters;
    for (int x = 0; x < picture.size().x; ++x) {
        const Color pixel = picture[{x, y}];
        const char letter =
            ".bgcrmyw"[(pixel.r > 127 ? 4 : 0) + (pixel.g > 127 ? 2 : 0) + (pixel.b > 127 ? 1 : 0)];
        letters += pixel.a == 0 || pixel.a == 255 ? letter : static_cast<char>(letter - 32);
    }
    return letters;
}

/// The first level of the castle with one change.
Result<TileMap> changedCastle(const std::string& from, const std::string& to) {
    const ldtk::Project project(castle, [&](const std::string& path) {
        return path == castle ? fixtures::replaced(*fixtures::read(path), from, to) : fixtures::read(path);
    });
    return readTileMap("map", [&](const std::string&) { return project.mapOf(project.level("")).toText(); });
}

/// Lays each tile of a level straight from the project's own lists.
Picture tilesAsSaved(const Json& level, const fs::path& folder, const ldtk::Project& project) {
    Picture canvas({level["pxWid"].integer(), level["pxHei"].integer()}, colors::transparent);
    for (std::size_t index = level["layerInstances"].size(); index-- > 0;) {
        const Json& layer = level["layerInstances"][index];
        const Json& tiles = layer[layer["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"];
        if (tiles.size() == 0 || !layer["visible"].boolean()) continue;
        const Picture sheet = decodePng(must(readFile(folder / layer["__tilesetRelPath"].text())), "");
        const int size = project.definition(layer["__tilesetDefUid"])["tileGridSize"].integer();
        for (const Json& tile : tiles.items()) {
            const Vec2i corner{tile["px"][0].integer() + layer["__pxTotalOffsetX"].integer(),
                               tile["px"][1].integer() + layer["__pxTotalOffsetY"].integer()};
            const Picture part =
                cropped(sheet, {tile["src"][0].integer(), tile["src"][1].integer()}, {size, size});
            const int flips = tile["f"].integer();
            const int opacity =
                static_cast<int>(std::lround(255 * tile["a"].number() * layer["__opacity"].number()));
            part.forEachCell([&](Vec2i at) {
                const Vec2i to = corner + Vec2i{(flips & 1) != 0 ? size - 1 - at.x : at.x,
                                                (flips & 2) != 0 ? size - 1 - at.y : at.y};
                if (canvas.contains(to))
                    canvas[to] =
                        aseprite::blended(canvas[to], part[at], aseprite::BlendMode::Normal, opacity);
            });
        }
    }
    return canvas;
}

} // namespace

// The tiles are red with a white top-left pixel, green, and blue in the left half alone.
TEST(Ldtk, TilesAreFlippedStackedShiftedAndFaded) {
    const Picture hall = renderFile(castle);
    ASSERT_EQ(hall.size(), (Vec2i{15, 8}));
    EXPECT_EQ(rowOf(hall, 0), "rrrr...gggg....");
    EXPECT_EQ(rowOf(hall, 3), "rrrw...gggg....");
    EXPECT_EQ(rowOf(hall, 4), "wrrrggbb.BB....");
}

TEST(Ldtk, ALevelInItsOwnFileHasItsBackgroundCroppedAndScaled) {
    const Picture yard = renderFile(castle, {.level = "Yard"});
    EXPECT_EQ(rowOf(yard, 7), "yyyycccc");
    EXPECT_EQ(renderFile(fixtures::folder + "ldtk/castle/Yard.ldtkl"), yard);
    EXPECT_TRUE(failureOf([] {
                    renderFile(castle, {.level = "Yrd"});
                }).ends_with(R"(no level named "Yrd"; the nearest is "Yard")"));
}

TEST(Ldtk, AnIntGridIsALayerOfValuesThatCollide) {
    const TileMap map = castleLevel();
    const MapLayer& walls = *map.layer("Walls");
    EXPECT_EQ(map.kind(walls.tile({0, 1})).type, "stone");
    EXPECT_EQ(map.kind(walls.tile({0, 1})).properties.toText(),
              R"({"value":1,"color":"#ff808080","group":"hard"})");
    const auto solid = [](const TileGrid& grid) {
        return std::ranges::count_if(grid.cells, [](int kind) { return kind != 0; });
    };
    EXPECT_EQ(solid(solidTiles(map, walls)), 3);
    EXPECT_EQ(solid(solidTiles(map, walls, [](const TileKind& kind) { return kind.type != "water"; })), 2);

    const TileGrid fine = solidTiles(map, *map.layer("Fine"));
    EXPECT_EQ(fine.tileSize, (Vec2{2, 2}));
    EXPECT_EQ(fine.kinds.at(fine.cells[{1, 1}]).at(0).box, (Rect{0, 0, 2, 2}));
    const TileKind& brick = map.kind(map.layer("Floor")->tile({0, 0}));
    EXPECT_EQ(brick.type, "Brick");
    EXPECT_EQ(brick.properties["oneWay"], true);
}

TEST(Ldtk, EntitiesAreObjectsWithTypedFieldsAndReferences) {
    const TileMap map = castleLevel();
    const MapObject& hero = *map.object("Hero");
    EXPECT_EQ(hero.type, "Hero");
    EXPECT_EQ(hero.position, (Vec2{6, 8}));
    EXPECT_EQ(hero.box, (Rect{4, 2, 4, 6}));
    EXPECT_EQ(map.kind(hero.tile).area, (Rect{0, 0, 4, 4}));
    const Json& fields = hero.properties;
    EXPECT_EQ(Json::array({fields["lives"], fields["cape"], fields["mood"], fields["pet"], fields["route"],
                           fields["@iid"], fields["@tags"]})
                  .toText(),
              R"([3,"#ffff8000","Calm",null,[{"x":6,"y":2,"cx":1,"cy":0}],"hero",["actor"]])");
    EXPECT_EQ(map.kind({fields["badge"].integer()}).area, (Rect{4, 0, 4, 4}));
    EXPECT_EQ(map.object(fields["key"].integer()), map.object("Key"));
    EXPECT_EQ(map.object("Key")->shape, MapObject::Shape::Ellipse);

    EXPECT_EQ(map.object(fields["home"].integer()), nullptr);
    EXPECT_EQ(map.properties["@level"]["elsewhere"][0],
              Json::object({{"id", fields["home"]}, {"level", "Yard"}}));
    EXPECT_EQ(castleLevel("Yard").object("Door")->id, fields["home"].integer());
}

TEST(Ldtk, LevelsKnowTheirWorldAndTheirNeighbours) {
    EXPECT_EQ(
        inspectFile(castle)["levels"][1].toText(),
        R"({"name":"Yard","world":"World","x":15,"y":0,"width":8,"height":8,"depth":1,"neighbours":[{"level":"Hall","side":"w"}]})");
    EXPECT_EQ(castleLevel().background, rgb(0x102030));

    const auto level = [](const char* name) {
        return concat(R"({"identifier": ")", name, R"(", "pxWid": 8, "pxHei": 5, "layerInstances": []})");
    };
    const ldtk::Project worlds("a", [&](const std::string&) {
        return concat(R"({"defs": {}, "worlds": [{"identifier": "Day", "levels": [)", level("One"),
                      R"(]}, {"identifier": "Night", "worldLayout": "LinearVertical", "levels": [)",
                      level("One"), ',', level("Two"), "]}]}");
    });
    EXPECT_EQ(worlds.levels()[0].name, "Day.One");
    EXPECT_EQ(worlds.level("Two").position, (Vec2{0, 5}));
    EXPECT_EQ(worlds.level("Night.Two").neighbours.toText(), R"([{"level":"Night.One","side":"n"}])");
}

TEST(Ldtk, ParallaxIsAboutTheLevelsMiddleAndMayScaleALayer) {
    const TileMap map = must(
        changedCastle(R"({"uid": 23})", R"({"uid": 23, "parallaxFactorX": 0.5, "parallaxScaling": true})"));
    const MapLayer& floor = *map.layer("Floor");
    EXPECT_EQ(floor.parallax, (Vec2{0.5F, 1}));
    EXPECT_EQ(map.parallaxOrigin, (Vec2{7.5F, 4}));
    EXPECT_EQ(floor.tileSize, (Vec2{2, 2}));
    EXPECT_EQ(map.kind(floor.tile({0, 0})).size, (Vec2{2, 2}));
}

TEST(Ldtk, ErrorsNameTheLevelAndTheLayer) {
    const auto errorOf = [](const std::string& from, const std::string& to) {
        return failureOf([&] { must(changedCastle(from, to)); });
    };
    EXPECT_EQ(errorOf("1, 1, 2, 0]", "1, 1, 2]"),
              castle + R"(: level "Hall": layer "Walls": it has 7 cells, but its size needs 8)");
    EXPECT_TRUE(
        errorOf("\"Hall\"", "\"../Hall\"").ends_with("must be 1 to 100 letters, digits and underscores"));
    EXPECT_TRUE(errorOf("castle/Yard", "Yard")
                    .ends_with("; the nearest file is " + fixtures::folder + "ldtk/castle/Yard.ldtkl"));
    EXPECT_TRUE(errorOf("\"gridTiles\": [",
                        "\"gridTiles\": [" + fixtures::repeated(R"({"px": [0, 0], "src": [0, 0]},)", 257))
                    .ends_with("its tiles lie more than 256 deep"));
    EXPECT_TRUE(errorOf("\"gridTiles\"", R"("__cWid": 1000000, "__cHei": 9, "gridTiles")")
                    .ends_with("more than 8 million cells"));
}

TEST(Ldtk, EveryLevelOfTheCorpusShowsTheTilesThatItLists) {
    const char* corpus = std::getenv("SKIFF_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "SKIFF_CORPUS is not set";
    int levels = 0;
    for (const fs::path& file : listFiles(fs::path(corpus) / "ldtk")) {
        if (file.extension() != ".ldtk") continue;
        const ldtk::Project project(file, readFile);
        for (const ldtk::Level& level : project.levels()) {
            const Picture ours = renderFile(file, {.tilesOnly = true, .level = level.name});
            const Picture expected = tilesAsSaved(level.saved, file.parent_path(), project);
            ASSERT_EQ(ours.size(), expected.size());
            // A GPU holds colours multiplied by alpha, and rounds each of a stack of faint tiles.
            const auto alike = [](Color a, Color b) {
                return std::max({std::abs(a.r * a.a - b.r * b.a), std::abs(a.g * a.a - b.g * b.a),
                                 std::abs(a.b * a.a - b.b * b.a), 255 * std::abs(a.a - b.a)}) <= 3 * 255;
            };
            EXPECT_TRUE(std::ranges::equal(ours, expected, alike)) << file << ' ' << level.name;
            ++levels;
        }
    }
    EXPECT_EQ(levels, 12);
}

TEST_F(Pack, ALevelLoadsByItsProjectsNameAndFollowsItsOwnFile) {
    fs::copy(fixtures::folder + "ldtk", scratch / "in", fs::copy_options::recursive);
    put("castle/backups/old.ldtk", "damaged");
    run();
    EXPECT_FALSE(has("castle/backups/old.ldtk"));
    put("castle/Yard.ldtkl", fixtures::replaced(got("castle/Yard.ldtkl"), "Door", "Gate"));
    EXPECT_EQ(run(), Names{"game/castle.ldtk"});
    TestGame game = play({15, 8}, [](Loader& load) {
        load.tileMap("first", "castle.ldtk");
        load.tileMap("yard", "castle.ldtk#Yard");
        load.json("levels", "castle.ldtk-levels.json");
    });
    Scene& scene = *game.scene<Loading>();
    EXPECT_NE(scene.assets().tileMap("yard").object("Gate"), nullptr);
    EXPECT_EQ(scene.assets().json("levels")[1]["name"], "Yard");
    // A value that is taken away takes its tiles along.
    TileMapView(scene, scene.assets().tileMap("first")).setTile("Walls", {1, 1}, {});
    game.advance();
    EXPECT_EQ(rowOf(game.screenshot(), 4), "wrrr.....BB....");
}
