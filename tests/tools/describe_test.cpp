#include "common/process.hpp"
#include "describe/inspect.hpp"
#include "describe/render.hpp"
#include "formats/fixtures.hpp"
#include "project/project.hpp"
#include "tools/packing.hpp"

#include <skiff/app/test_game.hpp>

#include <algorithm>
#include <cstdlib>

using namespace skiff;
using namespace skiff::tools;

namespace {

/// What Tiled itself draws, with object layers and perhaps image layers left out.
Picture drawnByTiled(const std::string& map, bool tilesOnly) {
    const ScratchFolder scratch;
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    setenv("XDG_RUNTIME_DIR", (scratch / "").c_str(), 1);
    std::vector<std::string> command{"tmxrasterizer", "--no-smoothing"};
    const Json about = inspectFile(map);
    for (const Json& layer : about["layers"].items()) {
        if (layer["kind"] == "tiles" || (layer["kind"] == "image" && !tilesOnly)) continue;
        command.insert(command.end(), {"--hide-layer", std::string(layer["name"].text())});
    }
    command.insert(command.end(), {map, scratch / "map.png"});
    EXPECT_TRUE(runProgram(command, "tiled"));
    return decodePng(must(readFile(scratch / "map.png")), map);
}

/// The pixels in which a channel differs by more than 2. A transparent pixel has no colour.
std::size_t differences(const Picture& a, const Picture& b) {
    const Color* other = &b[{0, 0}];
    std::size_t count = 0;
    for (const Color* own = &a[{0, 0}]; own <= &a[a.size() - Vec2i{1, 1}]; ++own, ++other) {
        if (own->a == other->a &&
            (own->a == 0 || (own->r == other->r && own->g == other->g && own->b == other->b)))
            continue;
        const int most = std::max({std::abs(own->r - other->r), std::abs(own->g - other->g),
                                   std::abs(own->b - other->b), std::abs(own->a - other->a)});
        count += most > 2 ? 1 : 0;
    }
    return count;
}

Picture premultiplied(Picture picture) {
    for (Color& pixel : picture)
        pixel = lerp(Color{0, 0, 0, pixel.a}, pixel, static_cast<float>(pixel.a) / 255);
    return picture;
}

void expectSameAsTiled(const std::string& map, bool tilesOnly) {
    SCOPED_TRACE(map);
    const Picture ours = renderFile(map, {.tilesOnly = tilesOnly});
    const Picture theirs = drawnByTiled(map, tilesOnly);
    ASSERT_EQ(ours.size(), theirs.size());
    // In these two, faint blades of grass stick out of the map. A GPU holds colours multiplied by their
    // alpha, so dividing by an alpha of 28 turns a rounding error of one half into four.
    if (map.ends_with("grass_and_water.tmx")) {
        EXPECT_LT(differences(ours, theirs), 20);
        EXPECT_EQ(differences(premultiplied(ours), premultiplied(theirs)), 0);
    } else {
        EXPECT_EQ(differences(ours, theirs), 0);
    }
}

} // namespace

TEST(Render, OurMapsLookAsTiledDrawsThem) {
    for (const std::string name : {"flips", "layers", "infinite", "isometric", "staggered-y-odd",
                                   "staggered-x-even", "hexagonal-y-even", "hexagonal-x-odd"}) {
        expectSameAsTiled(fixtures::folder + "maps/" + name + ".tmx", false);
    }
}

TEST(Render, TheTileLayersOfEveryCorpusMapLookAsTiledDrawsThem) {
    const char* corpus = std::getenv("SKIFF_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "SKIFF_CORPUS is not set";
    const auto maps = fixtures::filesWith(std::string(corpus) + "/tiled", "orientation");
    EXPECT_EQ(maps.size(), 40);
    for (const std::string& map : maps) expectSameAsTiled(map, true);
}

TEST(Render, ARotatedTrimmedFrameStandsUpright) {
    const ScratchFolder scratch;
    fs::copy(fixtures::folder + "atlases/array.json", scratch / "renamed.json");
    fs::copy(fixtures::folder + "atlases/sheet.png", scratch / "renamed.png");
    const Picture both = renderFile(scratch / "renamed.json");
    ASSERT_EQ(both.size(), (Vec2i{20, 8}));
    EXPECT_EQ(cropped(both, {13, 0}, {6, 7}), cropped(both, {1, 0}, {6, 7}));
    EXPECT_EQ((both[{12, 0}].a), 0);
}

TEST(Render, ARotatedTrimmedFrameFlipsLikeAPlainOne) {
    struct Flipped : Scene {
        void preload(Loader& load) override { load.atlas("art", "array.json"); }
        void create() override {
            add.sprite({2, 2}, "art", "plain").setFlip(true, true);
            // Its pivot is the middle of its bottom edge.
            add.sprite({6, 0}, "art", "turned").setFlip(true, true);
        }
    };
    TestGame game({.id = "flips", .size = {8, 4}, .pixelArt = true}, makeScene<Flipped>(),
                  {.assets = fixtures::folder + "atlases", .pixelRatio = 2, .drawing = true});
    game.advance();
    const Picture both = game.screenshot();
    EXPECT_EQ((both[{2, 6}]), rgb(0x1b2140));
    EXPECT_EQ(cropped(both, {9, 1}, {6, 7}), cropped(both, {1, 1}, {6, 7}));
    EXPECT_EQ((both[{12, 0}]), colors::black);
}

TEST(Render, AFontsLineIsKernedAcrossPages) {
    const Picture line = renderFile(fixtures::folder + "fonts/binary.fnt");
    // A margin of 4 and a space of 4; then F, which advances by 7 and is kerned by -2.
    EXPECT_EQ((line[{7, 6}]), rgb(0xff5c6c));
    EXPECT_EQ((line[{13, 5}]), rgb(0x2fd3a0));
    EXPECT_EQ((line[{12, 5}].a), 0);
}

TEST(Inspect, TellsEachKindOfFileByItsContent) {
    const auto about = [](const std::string& name) { return inspectFile(fixtures::folder + name); };
    EXPECT_EQ(about("maps/level.tmj")["layers"][0]["tiles"], 5);
    EXPECT_EQ(about("maps/things.tsx")["animatedKinds"], 1);
    EXPECT_EQ(about("maps/coin.tx")["layers"][0]["objects"][0]["class"], "coin");
    EXPECT_EQ(about("atlases/aseprite.json")["animations"][2]["frames"], Json::array({"b", "c", "d", "c"}));
    EXPECT_EQ(about("fonts/xml.fnt")["kernings"], 1);
    EXPECT_EQ(about("fonts/msdf.json")["distanceRange"], 4);
    EXPECT_EQ(about("fonts/atlas-gen.json")["glyphs"], 2);
    EXPECT_TRUE(failureOf([&] {
                    about("maps/tall.png");
                }).ends_with("not a file of Tiled, LDtk or Aseprite, an atlas or a BMFont"));
}

TEST(Inspect, NamesAMissingPictureAndShowsEscapesAsText) {
    const ScratchFolder scratch;
    const std::string map = *fixtures::read(fixtures::folder + "maps/infinite.tmx");
    writeFile(scratch / "maps/a.tmx", fixtures::replaced(map, "ground", "&#27;[2J"));
    EXPECT_TRUE(failureOf([&] { inspectFile(scratch / "maps/a.tmx"); }).ends_with("tiles.png is missing"));
    fs::copy(fixtures::folder + "maps/tiles.png", scratch / "maps/tiles.png");
    EXPECT_NE(summaryOf(inspectFile(scratch / "maps/a.tmx")).find("  \\x1b[2J: kind tiles"),
              std::string::npos);
}

TEST(Inspect, NamesTheNearestFileToAStalePath) {
    const ScratchFolder scratch;
    const std::string map = *fixtures::read(fixtures::folder + "maps/infinite.tmx");
    writeFile(scratch / "game/maps/a.tmx", fixtures::replaced(map, "tiles.png", "../../old/tiles.png"));
    const auto message = [&] { return failureOf([&] { inspectFile(scratch / "game/maps/a.tmx"); }); };
    const std::string start =
        concat((scratch / "game/maps/a.tmx").string(), ": its picture ", (scratch / "old/tiles.png").string(),
               " is missing; the nearest file is ");
    for (const char* name : {"game/maps/sky.png", "game/maps/tiles2.png", "game/art/Tiles.png"}) {
        writeFile(scratch / name, "");
        EXPECT_EQ(message(), start + (scratch / name).string());
    }
    EXPECT_EQ(failureOf([&] { renderFile(scratch / "game/maps/a.tmx"); }), message());
}

TEST(Inspect, NamesTheCauseInACommentAndInAnAtlasOfSeveralPages) {
    const ScratchFolder scratch;
    const auto message = [&](const std::string& text) {
        writeFile(scratch / "a.json", text);
        return failureOf([&] { inspectFile(scratch / "a.json"); });
    };
    EXPECT_TRUE(message("// <level one>\n{}").ends_with("a.json:1:1: JSON has no comments; remove this one"));
    EXPECT_TRUE(
        message("{\"a\": 1, /* b */}").ends_with("a.json:1:10: JSON has no comments; remove this one"));
    // The atlas's own name stands in for a lone page only.
    fs::copy(fixtures::folder + "atlases/sheet.png", scratch / "a.png");
    EXPECT_NE(
        message(R"({"textures": [{"image": "a.png", "frames": []}, {"image": "a-1.png", "frames": []}]})")
            .find("a-1.png is missing; the nearest"),
        std::string::npos);
    EXPECT_NE(message(R"({"frames": {}, "meta": {"related_multi_packs": ["b.json"]}})")
                  .find("a.json: its other pages need"),
              std::string::npos);
}

TEST(Render, ObliqueRowsAreShiftedAndAnObjectHasItsOwnOpacity) {
    const ScratchFolder scratch;
    writeFile(scratch / "red.png", encodePng(Picture({4, 4}, rgb(0xff0000)), 1));
    writeFile(scratch / "a.tmx",
              R"(<map orientation="oblique" skewx="6" width="2" height="2" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="red.png"/></tileset>
        <layer><data encoding="csv">1,0,0,1</data></layer>
        <objectgroup opacity="0.5"><object gid="1" x="4" y="4" opacity="0.5"/></objectgroup></map>)");
    const Picture map = renderFile(scratch / "a.tmx");
    ASSERT_EQ(map.size(), (Vec2i{20, 8}));
    const Picture red({4, 4}, rgb(0xff0000));
    EXPECT_EQ(cropped(map, {6, 0}, {4, 4}), red);
    EXPECT_EQ(cropped(map, {16, 4}, {4, 4}), red);
    EXPECT_NEAR((map[{10, 0}].a), 64, 1);
    EXPECT_EQ(std::ranges::count_if(map, [](Color pixel) { return pixel.a > 0; }), 48);
}

TEST(Render, ALayerIsDrawnInItsBlendMode) {
    const ScratchFolder scratch;
    writeFile(scratch / "a.png", encodePng(Picture({1, 1}, rgb(0x606060)), 1));
    for (const auto& [mode, level] :
         {std::pair{"add", 192}, {"multiply", 36}, {"screen", 156}, {"normal", 96}}) {
        writeFile(scratch / "a.tmx",
                  concat(R"(<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">
            <imagelayer><image source="a.png"/></imagelayer><imagelayer mode=")",
                         mode, R"("><image source="a.png"/></imagelayer></map>)"));
        EXPECT_NEAR((renderFile(scratch / "a.tmx")[{0, 0}].r), level, 1) << mode;
    }
}

TEST(NewProject, IsNamedAfterItsFolderAndNeverOverwrites) {
    const ScratchFolder scratch;
    newProject(scratch / "Space Cats!/", "");
    const std::string lists = must(readFile(scratch / "Space Cats!/CMakeLists.txt"));
    EXPECT_NE(lists.find("skiff_add_game(space-cats "), std::string::npos);
    EXPECT_TRUE(failureOf([&] { newProject(scratch / "Space Cats!", ""); }).ends_with("not an empty folder"));
}
