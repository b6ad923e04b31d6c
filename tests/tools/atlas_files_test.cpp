#include "describe/inspect.hpp"
#include "describe/render.hpp"
#include "pack/atlas_files/readers.hpp"
#include "tools/packing.hpp"

using namespace skiff;
using namespace skiff::tools;

namespace {

const std::string otherAtlases = fixtures::folder + "other-atlases/";

/// The picture that every frame of the fixtures stores, at `corner` of a clear one.
Picture flagIn(Vec2i size, Vec2i corner = {}) {
    Picture flag({3, 2}, colors::white);
    flag[{0, 0}] = pureRed;
    flag[{1, 0}] = pureGreen;
    flag[{2, 0}] = pureBlue;
    return cropped(flag, Vec2i{} - corner, size);
}

} // namespace

TEST(OtherAtlases, StarlingsFramesAreUprightAndUntrimmed) {
    // Its "imagePath" is out of date, as in Kenney's packs.
    const std::string file = otherAtlases + "starling.xml";
    for (const int frame : {0, 1}) EXPECT_EQ(renderFile(file, {.frame = frame}), flagIn({3, 2})) << frame;
    for (const int frame : {2, 3}) {
        EXPECT_EQ(renderFile(file, {.frame = frame}), flagIn({8, 4}, {2, 1})) << frame;
        EXPECT_EQ(inspectFile(file)["frames"][static_cast<std::size_t>(frame)]["pivot"],
                  Json::array({0.25, 1}));
    }
}

TEST(OtherAtlases, BothFormsOfLibgdxSayTheSame) {
    for (const std::string name : {"old.atlas", "new.atlas"}) {
        SCOPED_TRACE(name);
        const Json about = inspectFile(otherAtlases + name);
        EXPECT_EQ(about["frames"][0]["borders"], Json::array({1, 0, 0, 1}));
        EXPECT_EQ(about["animations"][0]["frames"], Json::array({"run_2", "run_10"}));
        for (const int frame : {1, 2})
            EXPECT_EQ(renderFile(otherAtlases + name, {.frame = frame}), flagIn({8, 6}, {2, 1})) << frame;
    }
}

TEST(OtherAtlases, ErrorsNameTheLineAndTheFrame) {
    const auto starling = [](const std::string& inside) {
        return failureOf([&] { readStarlingAtlas("<TextureAtlas>\n" + inside + "</TextureAtlas>", "a"); });
    };
    EXPECT_EQ(starling(R"(<SubTexture name="b" x="0" y="0" width="1"/>)"),
              R"(a:2: frame "b": "height" must be a number from 0 to 65536)");
    EXPECT_EQ(starling(fixtures::repeated("<a/>", 100'001)), "a: more than 100,000 frames");
    const auto libgdx = [](const std::string& text) {
        return failureOf([&] { readLibgdxAtlas(text, "a"); });
    };
    EXPECT_EQ(libgdx("p.png\nb\nbounds:1,2,3"), R"(a:2: "b": "bounds" needs 4 number(s) of up to 65536)");
    EXPECT_EQ(libgdx("p.png\nb\nbounds:1,2,3,4\nrotate:45"),
              R"(a:2: "b": it must be rotated by 0, 90, 180 or 270 degrees)");
    EXPECT_EQ(libgdx(fixtures::repeated("p\n", 257)), R"(a:257: "p": more than 256 pages)");
}

TEST_F(Pack, OtherToolsAtlasesLoadByTheirOwnNames) {
    fs::copy(otherAtlases, scratch / "in");
    run();
    EXPECT_EQ(got("starling.xml"), *fixtures::read(otherAtlases + "starling.xml"));
    TestGame game = play({12, 2}, [](Loader& load) {
        load.atlas("xml", "starling.xml");
        load.atlas("gdx", "new.atlas");
    });
    const Factory& add = game.scene<Loading>()->add;
    add.sprite({0, 0}, "xml", "turned").setOrigin({0, 0});
    add.sprite({3, 0}, "gdx", "half").setOrigin({0, 0});
    add.sprite({6, 0}, "gdx", "clockwise").setOrigin({0, 0});
    add.sprite({9, 0}, "gdx", "glass").setOrigin({0, 0});
    game.advance();
    const Picture shown = game.screenshot();
    for (const int x : {0, 3, 6}) EXPECT_EQ(cropped(shown, {x, 0}, {3, 2}), flagIn({3, 2})) << x;
    // Its page is stored multiplied by alpha.
    EXPECT_EQ((shown[{9, 0}]), (Color{128, 0, 255, 128}));
}

TEST_F(Pack, AnAtlasFollowsItsPageAndNeverPublishesOneFromOutside) {
    const auto atlasOf = [](const std::string& page) { return page + "\npma:true\nb\nbounds:0,0,1,1\n"; };
    put("a.atlas", atlasOf("page.png"));
    for (const Color color : {pureRed, pureBlue}) {
        put("page.png", encodePng(Picture({1, 1}, color), 1));
        run();
        EXPECT_EQ((picture("a.atlas-0.png")[{0, 0}]), color);
    }
    writeFile(scratch / "private.png", encodePng(Picture({1, 1}), 1));
    put("a.atlas", atlasOf("../private.png"));
    EXPECT_NE(failure().find("private.png, which must be inside"), std::string::npos);
}

TEST_F(Pack, AJsonAtlasIsGivenWhatABrowserCannotFindOut) {
    put("sheet.png", encodePng(Picture({2, 1}), 1));
    put("a.json",
        R"({"frames": {"a 0.ase": {"frame": {"w": 1, "h": 1}}, "a 2.ase": {"frame": {"w": 1, "h": 1}}},
        "meta": {"image": "C:\\art\\sheet.png", "frameTags": [{"name": "b", "from": 1, "to": 2}]}})");
    run();
    const Json meta = must(parseJson(got("a.json"), ""))["meta"];
    EXPECT_EQ(meta["image"], "sheet.png");
    EXPECT_EQ(meta["frameTags"].toText(), R"([{"name":"b","from":1,"to":1}])");
    // Natively, the tags are not placed a second time.
    EXPECT_EQ(atlas("a.json").animations.at(0).steps.at(0).frame, "a 2.ase");
}
