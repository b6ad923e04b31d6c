#include "platform/gl_dialects.hpp"
#include "platform/headless/headless_host.hpp"
#include "platform/native/files.hpp"
#include "platform/native/fonts.hpp"
#include "platform/native/png.hpp"
#include "platform/native/text_painting.hpp"
#include "platform/native/text_shaping.hpp"
#include "platform/noting_client.hpp"
#include "support/environment.hpp"
#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace skiff::platform {
namespace {

struct Headless : testing::Test {
    ScratchFolder assets;
    NotingClient client;

    std::unique_ptr<HeadlessHost> open(bool drawing) {
        auto host =
            *HeadlessHost::open({.id = "demo", .size = {320, 200}, .assetFolder = assets.path}, drawing);
        host->attach(client);
        return host;
    }
};

Grid<Color> showTexture(HeadlessHost& host, TextureId texture, Vec2i size) {
    const Vec2 end = toVec2(size);
    const std::array corners{Vec2{0, 0}, Vec2{end.x, 0}, end, Vec2{0, end.y}};
    const std::array attributes{VertexAttributes{0, 0, {}}, VertexAttributes{uvOne, 0, {}},
                                VertexAttributes{uvOne, uvOne, {}}, VertexAttributes{0, uvOne, {}}};
    const Batch batch{.count = 1, .clip = Rect::at({}, end), .textures = {texture}, .textureCount = 1};
    const Pass pass{.batchCount = 1, .size = size, .background = colors::transparent};
    host.graphics().draw({{&pass, 1}, {&batch, 1}, corners, attributes});
    return host.screenshot();
}

int inkOf(const Grid<Color>& picture) {
    int ink = 0;
    for (const Color pixel : picture) ink += pixel.a;
    return ink;
}

TEST_F(Headless, StartsWithItsSizeAndKeepsWhatAPlayerWouldNotice) {
    const auto host = open(false);
    EXPECT_EQ(host->graphics().name(), "none");
    EXPECT_EQ(client.events.front().b, (Vec2{320, 200}));
    EXPECT_EQ(client.events.back().text, "en");

    ASSERT_TRUE(writeFile(assets / "pop.wav", "RIFF"));
    host->load({.id = 7, .kind = LoadRequest::Sound, .path = "pop.wav"});
    for (VoiceId voice = 1; voice < 5000; ++voice) host->speaker().play(voice, 7, {}, false, 0);
    host->request(Request::Copy, "text", "");
    EXPECT_EQ(host->seen.sounds.back(), "pop.wav");
    EXPECT_LE(host->seen.sounds.size(), 2000U);
    EXPECT_EQ(host->seen.requests.at(0).text, "text");
}

TEST_F(Headless, SendsAWatchedFileOrWhyItCannot) {
    const auto host = open(false);
    ASSERT_TRUE(writeFile(assets / "level.txt", "#@$.#"));
    host->request(Request::WatchFile, assets / "level.txt", "");
    EXPECT_EQ(client.events.back().code, 0);
    EXPECT_EQ(client.events.back().data, "#@$.#");
    host->request(Request::WatchFile, assets / "gone.txt", "");
    EXPECT_EQ(client.events.back().code, 1);
    EXPECT_NE(client.events.back().data.find("No such file"), std::string::npos);
}

TEST_F(Headless, TwoHostsDrawTheirOwnImagesWithStraightAlpha) {
    Grid<Color> picture({3, 2}, rgb(0x204080));
    picture[{0, 0}] = {255, 0, 255, 128};
    picture[{2, 1}] = colors::transparent;
    const Grid<Color> plain({5, 5}, rgb(0x00ff00));
    ASSERT_TRUE(writePng(assets / "a.png", picture) && writePng(assets / "b.png", plain));
    EXPECT_EQ(*readPng(assets / "a.png"), picture);

    const auto first = open(true);
    auto second = open(true);
    first->load({.kind = LoadRequest::Image, .path = "a.png", .texture = 1, .smooth = false});
    second->load({.kind = LoadRequest::Image, .path = assets / "b.png", .texture = 1});
    EXPECT_EQ(client.loads.at(0).size, picture.size());
    EXPECT_EQ(showTexture(*second, 1, plain.size()), plain);
    second.reset();
    EXPECT_EQ(showTexture(*first, 1, picture.size()), picture);
}

TEST_F(Headless, EachDialectOfGlDrawsTheSamePicture) {
    Grid<Color> picture({3, 2}, rgb(0x204080));
    picture[{1, 0}] = {255, 0, 255, 128};
    ASSERT_TRUE(writePng(assets / "żółw 亀.png", picture));
    for (const char* dialect : glDialectsHere) {
        const ScopedVariable chosen("SKIFF_GL", dialect);
        const auto host = open(true);
        EXPECT_EQ(host->graphics().name(), dialect);
        host->load({.kind = LoadRequest::Image, .path = "żółw 亀.png", .texture = 1});
        EXPECT_EQ(showTexture(*host, 1, picture.size()), picture) << dialect;
    }
}

TEST_F(Headless, ABadFileGivesItsCause) {
    ASSERT_TRUE(writePng(assets / "huge.png", Grid<Color>({maxImageSide + 1, 1})));
    ASSERT_TRUE(writeFile(assets / "cut.png", readFile(assets / "huge.png")->substr(0, 15)));
    const auto host = open(false);
    const std::vector<std::pair<LoadRequest, std::string>> cases{
        {{.path = "missing"}, "No such file"},
        {{.path = "."}, "a folder, not a file"},
        {{.kind = LoadRequest::Image, .path = "huge.png"}, "8193x1 pixels"},
        {{.kind = LoadRequest::Image, .path = "cut.png"}, "not a readable image"},
        {{.kind = LoadRequest::Sound, .path = "cut.png"}, "not an MP3"},
        {{.kind = LoadRequest::Font, .path = "cut.png"}, "not a readable TrueType"}};
    for (const auto& [request, cause] : cases) {
        host->load(request);
        EXPECT_NE(client.loads.back().error.find(cause), std::string::npos) << client.loads.back().error;
    }
    EXPECT_FALSE(readFile(assets / "cut.png", 14));
    EXPECT_FALSE(writeFile(assets / "no/folder", "x"));
}

TEST_F(Headless, TextIsPaintedOnItsBaselineInsideItsArea) {
    const auto host = open(true);
    const TextLine line{.text = "HH", .size = 20};
    host->graphics().createTexture(1, {64, 64});
    host->paintText(line, 1, {8, 16, 50, 30}, {2, 22});
    const Grid<Color> shown = showTexture(*host, 1, {64, 64});
    Rect inked{20, 30, 1, 1};
    shown.forEachCell([&](Vec2i cell) {
        if (shown[cell].a > 127) inked = enclosing(inked, Rect::at(toVec2(cell), {1, 1}));
    });
    EXPECT_EQ(inked.bottom(), 38);
    EXPECT_NEAR(inked.center().x, 10 + host->measureText(line) / 2, 1);
}

struct Typesetting : testing::Test {
    Fonts fonts;

    std::vector<unsigned> glyphs(std::string_view text, bool rightToLeft = false) {
        std::vector<unsigned> indices;
        const TextLine line{.text = text, .family = "DejaVu Sans", .rightToLeft = rightToLeft};
        for (const ShapedGlyph& glyph : shapeLine(fonts, line).glyphs) indices.push_back(glyph.index);
        return indices;
    }

    /// The glyphs that the font has for exactly these characters, with no shaping or reordering.
    std::vector<unsigned> plain(std::u32string_view letters) {
        std::vector<unsigned> indices;
        for (const char32_t letter : letters) {
            indices.push_back(
                FT_Get_Char_Index(fonts.choose("DejaVu Sans", false, letter)->face.get(), letter));
        }
        return indices;
    }
};

TEST_F(Typesetting, ArabicAndPersianJoinAndTheirNumbersRunLeftToRight) {
    EXPECT_EQ(glyphs("بيت 123", true), plain(U"123 \ufe96\ufef4\ufe91"));
    EXPECT_EQ(glyphs("پی ۱۲۳", true), plain(U"\u06f1\u06f2\u06f3 \ufbfd\ufb58"));
    EXPECT_EQ(glyphs("بت (ab)!", true), plain(U"!(ab) \ufe96\ufe91"));
    EXPECT_EQ(glyphs("ab بت!", false), plain(U"ab \ufe96\ufe91!"));
    EXPECT_EQ(glyphs("ب\u200cت", true).front(), plain(U"\u062a").front());
}

TEST_F(Typesetting, WidthsAreInProportionToTheSize) {
    const std::string_view text = "AVATAR żółć Привет سلام 42";
    const float unit = shapeLine(fonts, {.text = text, .size = 100}).width / 100;
    EXPECT_GT(unit, 10);
    for (const float size : {7.3F, 12.5F, 333.0F}) {
        EXPECT_NEAR(shapeLine(fonts, {.text = text, .size = size}).width, unit * size, size / 1000);
    }
}

TEST_F(Typesetting, LettersThatALoadedFontLacksComeFromTheSystem) {
    std::string file;
    SystemFonts::rankedFor("DejaVu Serif", false)->offer(U'a', [&file](const SystemFont& font) {
        file = font.path;
        return true;
    });
    ASSERT_TRUE(file.ends_with("DejaVuSerif.ttf")) << file;
    ASSERT_TRUE(fonts.add("mine", false, *readFile(file)));

    const ShapedLine line = shapeLine(fonts, {.text = "aب", .family = "mine"});
    EXPECT_EQ(line.glyphs.at(0).font->family, "mine");
    EXPECT_NE(line.glyphs.at(1).font->family, "mine");
    EXPECT_NE(line.glyphs.at(1).index, 0U);

    const auto ink = [&](bool bold, float outline) {
        return inkOf(paintLine(fonts, {"a", "mine", 30, bold, false, outline}, {50, 50}, {10, 35}));
    };
    EXPECT_GT(ink(true, 0), ink(false, 0) * 5 / 4);
    EXPECT_GT(ink(false, 2), ink(false, 0) * 2);
}

} // namespace
} // namespace skiff::platform
