#include "formats/bitmap_font.hpp"
#include "formats/fixtures.hpp"
#include "formats/native/font_pages.hpp"
#include "formats/native/tga.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace skiff::detail {
namespace {

using fixtures::replaced;

std::string sample(const std::string& name) {
    return *fixtures::read(fixtures::folder + name);
}

std::string fontError(const std::string& text) {
    return parseBitmapFont(text, "a.json").error().message;
}

std::vector<Color> prepared(const std::vector<Color>& pixels, PixelUse use) {
    Grid<Color> page({static_cast<int>(pixels.size()), 1});
    std::ranges::copy(pixels, page.begin());
    prepareFontPage(page, use);
    return {page.begin(), page.end()};
}

TEST(DistanceFont, EveryToolsFormSaysTheSame) {
    std::string fromTop =
        replaced(sample("fonts/atlas-gen.json"), "\"yOrigin\": \"bottom\"", "\"yOrigin\": \"top\"");
    fromTop = replaced(replaced(fromTop, "\"top\": 0.75", "\"top\": -0.75"), "\"top\": 16", "\"top\": 0");
    fromTop = replaced(fromTop, "\"ascender\": 1", "\"ascender\": -1");
    const std::string xml = R"(<font><info size="8"/><common lineHeight="10" base="8"/>
        <pages><page id="0" file="msdf.png"/></pages><distanceField fieldType="msdf" distanceRange="4"/>
        <chars><char id="70" x="1" y="0" width="6" height="8" xoffset="-1" yoffset="2" xadvance="7"/></chars>
        <kernings><kerning first="70" second="32" amount="-2"/></kernings></font>)";
    for (const std::string& file : {sample("fonts/msdf.json"), sample("fonts/atlas-gen.json"), fromTop, xml,
                                    replaced(xml, "fieldType=\"msdf\"", "")}) {
        SCOPED_TRACE(file);
        const Result<BitmapFont> font = parseBitmapFont(file, "f/msdf.json");
        ASSERT_TRUE(font) << font.error().message;
        EXPECT_EQ((std::vector{font->size, font->lineHeight, font->base, font->distanceRange}),
                  (std::vector<float>{8, 10, 8, 4}));
        EXPECT_EQ(font->pages.at(0).image, "f/msdf.png");
        EXPECT_EQ(font->pages.at(0).use.kind, PixelUse::ThreeDistances);
        ASSERT_NE(font->glyph('F'), nullptr);
        EXPECT_EQ(font->glyph('F')->area, (Rect{1, 0, 6, 8}));
        EXPECT_EQ(font->glyph('F')->offset, (Vec2{-1, 2}));
        EXPECT_EQ(font->glyph('F')->advance, 7);
        EXPECT_EQ(font->kerning('F', ' '), -2);
    }
}

TEST(DistanceFont, ErrorsNameTheCause) {
    const std::string bmfont = sample("fonts/msdf.json");
    const std::string layout = sample("fonts/atlas-gen.json");
    EXPECT_EQ(fontError(replaced(bmfont, "\"xadvance\": 4", "\"xadvance\": 4e9")),
              "a.json: chars, entry 2: \"xadvance\" must be a number under two million");
    EXPECT_EQ(fontError(replaced(bmfont, "\"distanceRange\": 4", "\"distanceRange\": 0")),
              "a.json: \"distanceRange\" must be a number above 0");
    EXPECT_NE(fontError(replaced(bmfont, "\"msdf\"", "\"xsdf\"")).find("\"xsdf\""), std::string::npos);
    EXPECT_NE(fontError(replaced(bmfont, "msdf.png", "msdf.dds")).find("PNG or TGA"), std::string::npos);
    EXPECT_NE(fontError(replaced(layout, "\"unicode\": 32", "\"index\": 3")).find("set of characters"),
              std::string::npos);
    EXPECT_NE(fontError(replaced(layout, "\"metrics\"", "\"variants\"")).find("several fonts"),
              std::string::npos);
    std::string pages = "\"pages\": [";
    for (int page = 0; page < 256; ++page) pages += "\"p.png\", ";
    EXPECT_EQ(fontError(replaced(bmfont, "\"pages\": [", pages)),
              "a.json: a font may have at most 256 pages");
}

TEST(FontPages, OneValueIsCoverageAndAPictureWithAlphaStaysAsItIs) {
    const Color faint{255, 255, 255, 64};
    const std::vector<Color> letters{colors::white, faint, colors::transparent};
    EXPECT_EQ(prepared({colors::white, {64, 64, 64, 255}, colors::black}, {PixelUse::Letters}), letters);
    EXPECT_EQ(prepared({colors::white, {64, 64, 64, 64}, colors::transparent}, {PixelUse::Letters}), letters);
    EXPECT_EQ(prepared(letters, {PixelUse::Letters}), letters);
    EXPECT_EQ(prepared({{0, 255, 9, 0}, {255, 64, 9, 0}, {255, 0, 9, 255}}, {PixelUse::Letters, 2}), letters);
    for (const std::vector<Color>& picture : {std::vector{colors::white, colors::black, colors::transparent},
                                              std::vector{rgb(0xff8000), colors::black}})
        EXPECT_EQ(prepared(picture, {PixelUse::Letters}), picture);
    EXPECT_EQ(prepared({colors::white, {128, 128, 128, 255}, {32, 32, 32, 255}}, {PixelUse::OutlinedLetters}),
              (std::vector<Color>{colors::white, {1, 1, 1, 255}, {0, 0, 0, 64}}));
}

TEST(FontPages, DistancesLoseTheirAlpha) {
    EXPECT_EQ(prepared({{10, 200, 90, 40}, {255, 255, 255, 0}}, {PixelUse::ThreeDistances}),
              (std::vector<Color>{{10, 200, 90, 255}, colors::black}));
    EXPECT_EQ(prepared({{255, 255, 255, 40}}, {PixelUse::Distance}), (std::vector<Color>{{40, 40, 40, 255}}));
    EXPECT_EQ(prepared({{40, 40, 40, 255}}, {PixelUse::Distance}), (std::vector<Color>{{40, 40, 40, 255}}));
}

TEST(Tga, IsReadGreyOrInRunsFromEitherEndAndRefusedIfCutShortOrTooLarge) {
    const std::string grey = sample("tga/grey.tga");
    const std::string runs = sample("tga/runs.tga");
    EXPECT_TRUE(std::ranges::equal(*decodeTga(grey, 2),
                                   std::vector{colors::white, rgb(0x808080), colors::black, rgb(0x404040)}));
    EXPECT_TRUE(std::ranges::equal(*decodeTga(runs, 2), std::vector{rgb(0xff0000), Color{0, 255, 0, 128},
                                                                    rgb(0x0000ff), rgb(0x0000ff)}));
    for (const std::string& file : {grey, runs})
        EXPECT_EQ(decodeTga(file.substr(0, file.size() - 1), 2).error().message,
                  "the TGA image is cut short");
    EXPECT_EQ(decodeTga(grey, 1).error().message, "the image is 2x2 pixels; the limit is 1 a side");
    EXPECT_EQ(decodeTga("a text that is no picture", 2).error().message, "not a readable TGA image");
}

} // namespace
} // namespace skiff::detail
