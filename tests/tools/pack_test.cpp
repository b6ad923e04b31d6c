#include "common/files.hpp"
#include "common/picture.hpp"
#include "formats/atlas.hpp"
#include "formats/bitmap_font.hpp"
#include "formats/fixtures.hpp"
#include "tools/packing.hpp"

#include <skiff/formats/tile_map.hpp>

#include <cstdlib>

using namespace skiff;
using namespace skiff::tools;

namespace {

/// A picture of this size, with a 4x4 square at (6, 8).
std::string svg(Vec2i size, const std::string& fill, const std::string& options = "") {
    return concat(R"(<svg xmlns="http://www.w3.org/2000/svg" width=")", size.x, R"(" height=")", size.y,
                  "\" ", options, R"(><rect x="6" y="8" width="4" height="4" fill=")", fill, "\"/></svg>");
}

} // namespace

TEST_F(Pack, AnAtlasHasTheSameTrimmedFramesAtEveryScale) {
    put("art.atlas/hero/red.svg", svg({20, 16}, "red", R"(data-pivot="0.5 1")"));
    put("art.atlas/panel.svg", svg({20, 16}, "blue", R"(data-borders="1 2 3 4")"));
    run();
    for (const auto& [name, scale] : {std::pair{"art.json", 1.0F}, {"art@2x.json", 2}, {"art@4x.json", 4}}) {
        const detail::Atlas built = atlas(name);
        const detail::AtlasFrame& red = built.frames.at(0);
        EXPECT_EQ(built.pages.at(0).scale, scale);
        EXPECT_EQ(red.name, "hero/red");
        EXPECT_EQ(red.sourceSize / scale, (Vec2{20, 16}));
        EXPECT_EQ(Rect::at(red.trimOffset / scale, red.area.size() / scale), (Rect{5, 7, 6, 6}));
        EXPECT_EQ(red.pivot, (Vec2{0.5F, 1}));
        EXPECT_EQ(picture(built.pages[0].image)[toCell(red.area.center())], rgb(0xff0000));
        EXPECT_EQ(built.frames.at(1).area.size() / scale, (Vec2{20, 16}));
        EXPECT_EQ(built.frames[1].borders.value_or(detail::AtlasBorders{}).bottom, 4 * scale);
    }
    EXPECT_NE(got("list.cpp").find("\"game/art.json\\n\"\n;"), std::string::npos);
}

TEST_F(Pack, PixelArtKeepsItsPixelsAndGetsExtrudedEdges) {
    Picture art({2, 1}, Color{10, 20, 30, 40});
    art[{1, 0}] = rgb(0x00ff00);
    put("art.atlas/a.png", encodePng(art, 1));
    run();
    const Vec2i corner = toCell(atlas("art.json").frames.at(0).area.position());
    EXPECT_EQ(cropped(picture("art.png"), corner, {2, 1}), art);
    EXPECT_EQ((picture("art.png")[corner + Vec2i{2, -1}]), rgb(0x00ff00));
    EXPECT_FALSE(has("art@2x.json"));
}

TEST_F(Pack, FramesThatOutgrowAPageGoOnAnother) {
    put("art.atlas/a.svg", svg({16, 1000}, "red", "data-trim='no'"));
    put("art.atlas/b.svg", svg({1010, 40}, "blue", "data-trim='no'"));
    put("wide.atlas/a.svg", svg({1500, 16}, "red", "data-trim='no'"));
    run();
    EXPECT_EQ(atlas("art@2x.json").pages.size(), 1);
    const detail::Atlas built = atlas("art@4x.json");
    ASSERT_EQ(built.pages.size(), 2);
    EXPECT_EQ((picture(built.pages[1].image)[toCell(built.frames.at(1).area.position()) + Vec2i{32, 40}]),
              rgb(0x0000ff));
    EXPECT_EQ(atlas("wide@4x.json").pages.at(0).scale, 2);
}

TEST_F(Pack, AShaderIsCheckedAndAFaultNamedByFileAndLine) {
    const std::string sound =
        "// \u00e9\r\nuniform float a = 1.0;\r\nvec4 effect(vec2 uv, vec4 color) { return color * a; }";
    put("ripple.glsl", sound);
    run();
    EXPECT_EQ(got("ripple.glsl"), sound);
    // Desktop drivers take a whole number for a fraction, and browsers do not.
    put("ripple.glsl", "/*\n*/\nvec4 effect(vec2 uv, vec4 color) {\n  float a = 1;\n  return color;\n}\n");
    EXPECT_NE(failure().find("ripple.glsl:4: '=' :  cannot convert"), std::string::npos) << failure();
    put("ripple.glsl", "vec4 effect(vec2 uv, vec4 color) {\n  return color;\n");
    EXPECT_NE(failure().find("ripple.glsl:2: "), std::string::npos) << failure();
}

TEST_F(Pack, AnimationsListFramesInCountingOrder) {
    for (const std::string name : {"run-10", "run-2", "stand"}) {
        put("art.atlas/" + name + ".png", encodePng(Picture({1, 1}), 1));
    }
    put("art.atlas/animations.json", R"({"run": ["stand", "run-*"]})");
    run();
    const auto steps = atlas("art.json").animations.at(0).steps;
    EXPECT_EQ((Names{steps.at(0).frame, steps.at(1).frame, steps.at(2).frame}),
              (Names{"stand", "run-2", "run-10"}));
    put("art.atlas/animations.json", R"({"run": ["stnd"]})");
    EXPECT_NE(failure().find("\"stand\""), std::string::npos);
}

TEST_F(Pack, AFontsPagesArePreparedForTheWebOnlyWhereTheyNeedIt) {
    const auto sample = [](const std::string& name) { return *fixtures::read(fixtures::folder + name); };
    put("fonts/a.json", fixtures::replaced(sample("fonts/msdf.json"), "msdf.png", "stale.png"));
    put("fonts/a.png", encodePng(Picture({8, 8}, {10, 200, 90, 40}), 1));
    put("b.fnt",
        "common lineHeight=2\npage id=0 file=\"b_0.tga\"\nchar id=97 x=0 y=0 width=2 height=2 xadvance=2");
    put("b_0.tga", sample("tga/grey.tga"));
    for (const std::string name : {"text.fnt", "first.png", "second.png"}) put(name, sample("fonts/" + name));
    run(true);
    EXPECT_EQ(got("text.fnt"), sample("fonts/text.fnt"));

    const auto distances = must(detail::parseBitmapFont(got("fonts/a.json"), "fonts/a.json"));
    EXPECT_EQ(distances.distanceRange, 4);
    EXPECT_EQ(distances.glyph('F')->offset, (Vec2{-1, 2}));
    EXPECT_EQ(distances.kerning('F', ' '), -2);
    EXPECT_EQ((picture(distances.pages.at(0).image)[{0, 0}]), (Color{10, 200, 90, 255}));
    const auto grey = must(detail::parseBitmapFont(got("b.fnt"), "b.fnt"));
    EXPECT_EQ((picture(grey.pages.at(0).image)[{1, 0}]), (Color{255, 255, 255, 128}));
}

TEST_F(Pack, GlyphsBecomeABitmapFontAndLoosePicturesPngs) {
    put("digits.font/30.svg", svg({12, 16}, "red"));
    put("logo.svg", svg({12, 16}, "red"));
    run();
    const auto font = must(detail::parseBitmapFont(got("digits@2x.fnt"), ""));
    EXPECT_EQ(font.lineHeight, 32);
    EXPECT_EQ(font.glyphs.at(0).code, U'0');
    EXPECT_EQ(font.glyphs[0].advance, 24);
    EXPECT_EQ(picture(font.pages.at(0).image)[toCell(font.glyphs[0].area.center())], rgb(0xff0000));
    EXPECT_EQ(picture("logo@4x.png").size(), (Vec2i{48, 64}));
}

TEST_F(Pack, APictureWithOnlyOneFinerVersionIsListedWithIt) {
    put("wide.svg", svg({1500, 16}, "red"));
    put("own.png", encodePng(Picture({1, 1}), 1));
    put("own@4x.png", encodePng(Picture({4, 4}), 1));
    run();
    EXPECT_EQ(picture("wide@2x.png").size(), (Vec2i{3000, 32}));
    EXPECT_NE(got("list.cpp").find("\"game/own@4x.png\\n\"\n    \"game/wide@2x.png\\n\"\n;"),
              std::string::npos);
}

TEST_F(Pack, WavBecomesMp3WithAHeaderForGaplessLoops) {
    using namespace std::string_literals;
    put("beep.wav",
        "RIFF\x24\x20\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data\0\x20\0\0"s +
            std::string(0x2000, '\0'));
    run();
    EXPECT_NE(got("beep.mp3").find("Xing"), std::string::npos);
    EXPECT_FALSE(has("beep.wav"));
}

TEST_F(Pack, MapsForTheWebAreUncompressedAndOtherwiseTheSame) {
    fs::copy(fixtures::folder + "maps", scratch / "in");
    run(true);
    for (const std::string name : {"encodings.tmx", "encodings.tmj", "infinite.tmx", "infinite.tmj"}) {
        EXPECT_EQ(got(name).find("compression"), std::string::npos) << name;
        const TileMap before = must(readTileMap((scratch / "in" / name).string(), readFile));
        const TileMap after = must(readTileMap((scratch / "out/game" / name).string(), readFile));
        ASSERT_EQ(before.layers.size(), after.layers.size());
        for (std::size_t i = 0; i < before.layers.size(); ++i)
            EXPECT_EQ(before.layers[i].tiles, after.layers[i].tiles);
    }
}

TEST_F(Pack, OnlyWhatChangedIsBuiltAndWhatIsGoneIsRemoved) {
    put("a.svg", svg({12, 16}, "red"));
    put("b.svg", svg({12, 16}, "red"));
    put("notes.txt", "hello");
    put(".hidden", "secret");
    EXPECT_EQ(run(), (Names{"game/a.svg", "game/b.svg"}));
    EXPECT_EQ(run(), Names{});
    put("b.svg", svg({12, 16}, "blue"));
    fs::remove(scratch / "in/a.svg");
    EXPECT_EQ(run(), Names{"game/b.svg"});
    EXPECT_EQ((picture("b.png")[{7, 9}]), rgb(0x0000ff));
    EXPECT_EQ(got("notes.txt"), "hello");
    EXPECT_FALSE(has("a.png") || has("a@4x.png") || has(".hidden"));
}

TEST_F(Pack, NothingOutsideTheFolderIsPublished) {
    writeFile(scratch / "private.png", encodePng(Picture({1, 1}), 1));
    put("a.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2">)"
                 R"(<image href="../private.png" width="2" height="2"/></svg>)");
    EXPECT_TRUE(failure().ends_with(
        R"(a.svg:1: it links to "../private.png", which must be beside or below the SVG)"));
    EXPECT_FALSE(has("a.png"));
    fs::create_symlink(scratch / "private.png", scratch / "in/link.png");
    EXPECT_NE(failure().find("link.png: a link must lead to a file inside"), std::string::npos);
    EXPECT_FALSE(has("link.png"));
}

TEST_F(Pack, AnSvgFollowsTheFilesThatItLinksTo) {
    const auto linking = [](const std::string& inside) {
        return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" width="4" height="4">)" +
               inside + "</svg>";
    };
    put("photo.svg", linking(R"(<image l:href="my%20parts/a.png" width="4" height="4"/>)"));
    put("shape.svg", linking(R"(<use href=".parts/b.svg#box"/>)"));
    put("styled.svg", linking(R"(<style>@import url("a.css");</style><rect width="4" height="4"/>)"));
    for (const auto& [name, color] : {std::pair{"red", rgb(0xff0000)}, {"blue", rgb(0x0000ff)}}) {
        put("my parts/a.png", encodePng(Picture({4, 4}, color), 1));
        put(".parts/b.svg", linking(concat(R"(<rect id="box" width="4" height="4" fill=")", name, "\"/>")));
        put("a.css", concat("rect { fill: ", name, " }"));
        run();
        for (const std::string built : {"photo.png", "shape.png", "styled.png"})
            EXPECT_EQ((picture(built)[{2, 2}]), color) << built;
    }
    EXPECT_EQ(run(), Names{});

    fs::remove(scratch / "in/my parts/a.png");
    EXPECT_TRUE(failure().ends_with(R"(photo.svg:1: it links to "my%20parts/a.png", which does not exist)"));
    put("photo.svg", linking(R"(<image href="https://example.com/a.png"/>)"));
    EXPECT_NE(failure().find("which is not a file"), std::string::npos);
    put("photo.svg",
        linking(R"(<a href="https://example.com"/><g style="display:none"><image href="gone.jpg"/></g>)"));
    EXPECT_EQ(failure(), "");
}

TEST_F(Pack, AFrameHasThePixelsOfTheSameFileLoadedLoose) {
    for (const std::string name : {"linear", "turned"})
        put("art.atlas/" + name + ".png", must(readFile("tests/platform/pictures/" + name + ".png")));
    run();
    const detail::Atlas built = atlas("art.json");
    EXPECT_EQ(picture("art.png")[toCell(built.frames.at(0).area.position())], rgb(0x404040));
    EXPECT_EQ(built.frames.at(1).sourceSize, (Vec2{16, 24}));
}

TEST_F(Pack, AJpegIsAFrameAndAPictureThatCannotBeReadIsAnError) {
    put("art.atlas/turned.jpg", must(readFile("tests/platform/pictures/turned.jpg")));
    run();
    const detail::AtlasFrame frame = atlas("art.json").frames.at(0);
    EXPECT_EQ(frame.name, "turned");
    const Picture upright = decodePng(must(readFile("tests/platform/pictures/turned.png")), "");
    ASSERT_EQ(frame.area.size(), toVec2(upright.size()));
    EXPECT_NEAR((picture("art.png")[toCell(frame.area.position()) + Vec2i{2, 2}].r), (upright[{2, 2}].r), 8);
    put("art.atlas/b.webp", "RIFF....WEBP");
    EXPECT_TRUE(failure().ends_with(
        "b.webp: not a PNG, JPEG, BMP, TGA or GIF of up to 8192 pixels a side; save it as PNG"));
}

TEST_F(Pack, AMapsMissingPictureGetsAWarningWithTheNearestFile) {
    put("a.tmx", *fixtures::read(fixtures::folder + "maps/infinite.tmx"));
    put("art/tiles.png", encodePng(Picture({1, 1}), 1));
    testing::internal::CaptureStderr();
    run();
    const std::string in = (scratch / "in").string();
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              concat("Warning: ", in, "/a.tmx: its picture ", in,
                     "/tiles.png is missing; the nearest file is ", in, "/art/tiles.png\n"));
}

TEST_F(Pack, AFileThatItDidNotWriteIsNeverReplaced) {
    put("notes.txt", "built");
    writeFile(scratch / "out/game/notes.txt", "mine");
    EXPECT_NE(failure().find("skiff pack did not write it"), std::string::npos);
    EXPECT_EQ(got("notes.txt"), "mine");
    EXPECT_THROW(pack({.sources = {(scratch / "in=in").string()}, .output = (scratch / "").string()}),
                 std::runtime_error);
    EXPECT_FALSE(fs::exists(scratch / ".skiff-pack.json"));
}

TEST_F(Pack, MistakesNameTheFile) {
    put("a.svg", "<svg>\n<g></svg>");
    EXPECT_NE(failure().find("a.svg:2:6: bad XML"), std::string::npos);
    put("a.svg", svg({12, 16}, "red"));
    put("a.atlas/b.svg", svg({12, 16}, "red"));
    EXPECT_TRUE(failure().ends_with("would both become game/a.png"));
}
