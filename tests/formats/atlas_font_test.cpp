#include "formats/atlas.hpp"
#include "formats/bitmap_font.hpp"
#include "formats/fixtures.hpp"

#include <cstdlib>

using namespace skiff;
using namespace skiff::detail;
using fixtures::replaced;

namespace {

std::string bytesOf(const std::string& name) {
    return *fixtures::read(fixtures::folder + name);
}

Atlas atlasNamed(const std::string& name) {
    return *parseAtlas(bytesOf("atlases/" + name), "art/" + name);
}

std::string stepsOf(const AtlasAnimation& animation) {
    std::string names;
    for (const auto& step : animation.steps) names += step.frame;
    return names;
}

} // namespace

TEST(Atlas, HashArrayAndMultiPageFormsSayTheSame) {
    for (const std::string name : {"hash.json", "array.json", "pages.json"}) {
        SCOPED_TRACE(name);
        const Atlas atlas = atlasNamed(name);
        EXPECT_EQ(atlas.pages[0].image, "art/sheet.png");
        EXPECT_EQ(atlas.pages[0].scale, 2);
        ASSERT_EQ(atlas.frames.size(), 2);
        const AtlasBorders borders = atlas.frames[0].borders.value_or(AtlasBorders{});
        EXPECT_EQ((Rect{borders.left, borders.top, borders.right, borders.bottom}), (Rect{1, 2, 3, 4}));
        const AtlasFrame& turned = atlas.frames[1];
        EXPECT_EQ(turned.name, "turned");
        EXPECT_EQ(turned.page, name == "pages.json" ? 1 : 0);
        EXPECT_TRUE(turned.rotated);
        EXPECT_EQ(turned.area, (Rect{9, 1, 7, 6}));
        EXPECT_EQ(Rect::at(turned.trimOffset, turned.sourceSize), (Rect{1, 0, 8, 8}));
        EXPECT_EQ(turned.pivot, (Vec2{0.5F, 1}));
    }
}

TEST(Atlas, PixiFilesNameAnimationsAndOtherPacks) {
    const Atlas atlas = atlasNamed("hash.json");
    EXPECT_EQ(stepsOf(atlas.animations.at(0)), "plainturned");
    EXPECT_EQ(atlas.related, std::vector<std::string>{"art/array.json"});
    EXPECT_EQ(atlas.fallbackImage, "art/hash.png");
}

TEST(Atlas, AsepriteTagsPlayInTheirDirectionWithTheirDurations) {
    const auto animations = atlasNamed("aseprite.json").animations;
    ASSERT_EQ(animations.size(), 4);
    EXPECT_EQ(stepsOf(animations[0]), "bcd");
    EXPECT_EQ(stepsOf(animations[1]), "dcb");
    EXPECT_EQ(stepsOf(animations[2]), "bcdc");
    EXPECT_EQ(stepsOf(animations[3]), "dcbc");
    EXPECT_EQ(animations[0].steps[1].seconds, 0.75F);
    EXPECT_EQ(animations[0].repeat, 0);
    EXPECT_EQ(animations[1].repeat, 3);
}

TEST(Atlas, ErrorsNameTheFrameOrTag) {
    const auto errorOf = [](const std::string& text) { return parseAtlas(text, "a.json").error().message; };
    const std::string good = bytesOf("atlases/aseprite.json");
    EXPECT_TRUE(errorOf(replaced(good, "\"w\": 4", "\"w\": -4")).starts_with("a.json: frame \"a\" needs"));
    EXPECT_EQ(errorOf(replaced(good, "\"to\": 3", "\"to\": 4")),
              "a.json: tag \"forward\" names frames that are not in the file");
    EXPECT_EQ(errorOf("{}"), "a.json: not an atlas: a \"frames\" list is missing");
}

TEST(Atlas, APivotIsTwoNumbersOrAnError) {
    const auto with = [](const std::string& pivot) {
        return parseAtlas(R"({"frames": {"crate": {"frame": {"w": 8, "h": 8}, "pivot": )" + pivot + "}}}",
                          "a.json");
    };
    for (const char* pivot : {R"({"x": "0.5", "y": "1"})", "[0.5, 1]"})
        EXPECT_EQ(with(pivot)->frames[0].pivot, (Vec2{0.5F, 1}));
    for (const char* pivot :
         {R"({"x": "center", "y": "bottom"})", R"({"x": 0.5})", "\"center\"", R"({"x": "0,5", "y": 1})"})
        EXPECT_TRUE(
            with(pivot).error().message.starts_with("a.json: frame \"crate\" needs a pivot of two numbers"))
            << pivot;
}

TEST(BitmapFont, TextXmlAndBinaryFormsSayTheSame) {
    for (const std::string name : {"text.fnt", "xml.fnt", "binary.fnt"}) {
        SCOPED_TRACE(name);
        const BitmapFont font = *parseBitmapFont(bytesOf("fonts/" + name), "f/a.fnt");
        EXPECT_EQ(font.face, "Tiny Face");
        EXPECT_EQ((std::vector{font.size, font.lineHeight, font.base}), (std::vector<float>{8, 10, 8}));
        ASSERT_EQ(font.pages.size(), 2);
        EXPECT_EQ((std::vector{font.pages[0].image, font.pages[1].image, font.pages[1].fallback}),
                  (std::vector<std::string>{"f/first.png", "f/second.png", "f/a_1.png"}));
        ASSERT_TRUE(font.glyph('F') != nullptr && font.glyph(U'Ж') != nullptr);
        EXPECT_EQ(font.glyph('F')->area, (Rect{1, 0, 6, 8}));
        EXPECT_EQ(font.glyph('F')->offset, (Vec2{-1, 2}));
        EXPECT_EQ(font.glyph('F')->advance, 7);
        EXPECT_EQ(font.glyph(U'Ж')->page, 1);
        EXPECT_EQ(font.glyph('G'), nullptr);
        EXPECT_EQ(font.kerning('F', U'Ж'), -2);
        EXPECT_EQ(font.kerning(U'Ж', 'F'), 0);
    }
}

TEST(BitmapFont, ErrorsNameThePlace) {
    const auto errorOf = [](const std::string& text) {
        return parseBitmapFont(text, "a.fnt").error().message;
    };
    const std::string good = bytesOf("fonts/text.fnt");
    EXPECT_EQ(errorOf(replaced(good, "width=6", "width=six")),
              "a.fnt:7: char: \"width\" must be a number under two million");
    EXPECT_EQ(errorOf(replaced(good, "page=1", "page=2")),
              "a.fnt: character 1046 is on page 2, which is missing");
    EXPECT_EQ(errorOf(bytesOf("fonts/binary.fnt").substr(0, 40)),
              "a.fnt: byte 33: the file ends inside this block");
    EXPECT_EQ(errorOf("hello"), "a.fnt: not a bitmap font: it has no line height");
}

TEST(Corpus, EveryAtlasAndFontIsReadWhole) {
    const char* corpus = std::getenv("SKIFF_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "SKIFF_CORPUS is not set";
    std::size_t frames = 0;
    for (const std::string& path : fixtures::filesWith(std::string(corpus) + "/atlas", "")) {
        const auto atlas = parseAtlas(*fixtures::read(path), path);
        ASSERT_TRUE(atlas) << atlas.error().message;
        frames += atlas->frames.size();
    }
    std::size_t glyphs = 0;
    std::size_t kernings = 0;
    for (const std::string& path : fixtures::filesWith(std::string(corpus) + "/bmfont", "")) {
        const auto font = parseBitmapFont(*fixtures::read(path), path);
        ASSERT_TRUE(font) << font.error().message;
        glyphs += font->glyphs.size();
        kernings += font->kernings.size();
    }
    // The counts in the corpus's own list, and the one frame of a multi-pack's second file.
    EXPECT_EQ(frames, 5 + 5 + 4 + 1 + 3 + 10 + 3 * 4 + 24 + 3 + 42);
    EXPECT_EQ(glyphs, 3 * 424 + 257 + 1052 + 1111 + 576 + 2 * 96 + 95 + 4);
    EXPECT_EQ(kernings, 3 * 107 + 66 + 188 + 590 + 1816);
}
