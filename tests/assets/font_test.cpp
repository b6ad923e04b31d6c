#include "platform/os/system_fonts.hpp"
#include "support/texts.hpp"

namespace skiff {
namespace {

/// Fonts of two glyphs, "a" and "b", each one pixel of the page.
class FontFiles : public Texts {
protected:
    /// The colours of "ab" on a blue ground.
    std::vector<Color> show(const std::string& name, const std::string& page, const std::string& common = "",
                            const std::string& second = "x=1 y=0") {
        const std::string size = " width=1 height=1 xadvance=1 ";
        EXPECT_TRUE(platform::writeFile(
            folder / name, concat("info size=1\ncommon lineHeight=1 ", common, "\npage id=0 file=\"", page,
                                  "\"\nchar id=97", size, "x=0 y=0 chnl=4\nchar id=98", size, second)));
        scene->loader().bitmapFont(name, name);
        game->advance(4);
        scene->add.rectangle({}, {20, 20}, {.fill = blue});
        scene->add.bitmapText({}, "ab", {.size = 0, .font = name}).setOrigin({0, 0});
        const Grid<Color> picture = shoot();
        return {picture[{0, 0}], picture[{1, 0}]};
    }

    void writePage(const std::string& name, Color first, Color second) const {
        Grid<Color> page({2, 1}, first);
        page[{1, 0}] = second;
        ASSERT_TRUE(platform::writePng(folder / name, page));
    }
};

TEST_F(FontFiles, GreyPagesAreWhiteLettersOnAClearGroundAsPngOrTga) {
    writePage("grey_0.png", colors::white, colors::black);
    EXPECT_EQ(show("grey.fnt", "grey_0.png"), (std::vector{colors::white, blue}));
    ASSERT_TRUE(platform::writeFile(folder / "defaults_0.tga", *readFile("tests/formats/data/tga/grey.tga")));
    EXPECT_EQ(show("defaults.fnt", "defaults_0.tga"), (std::vector{colors::white, rgb(0x8080ff)}));
}

TEST_F(FontFiles, APartGivesAFontTheLettersThatItLacks) {
    const auto copyFont = [&](const std::string& family, const char* name) {
        platform::SystemFonts::rankedFor(family, false)->offer(U'a', [&](const platform::SystemFont& font) {
            return static_cast<bool>(platform::writeFile(folder / name, *readFile(font.path)));
        });
    };
    copyFont("DejaVu Serif", "serif.ttf");
    copyFont("DejaVu Sans Mono", "mono.ttf");
    scene->loader().font("mine", "serif.ttf");
    scene->loader().font("mono", "mono.ttf");
    game->advance(3);
    // The serif has no Arabic.
    const auto widthIn = [&](const char* font) {
        return scene->add.text({}, "ااا", {.font = font}).size().x;
    };
    EXPECT_NE(widthIn("mine"), widthIn("mono"));
    scene->loader().fontPart("mine", "mono.ttf");
    game->advance(3);
    EXPECT_EQ(widthIn("mine"), widthIn("mono"));
}

TEST_F(FontFiles, ARenamedPageIsFoundByTheFontsOwnName) {
    writePage("renamed.png", red, green);
    EXPECT_EQ(show("renamed.fnt", "export_0.png"), (std::vector{red, green}));
}

TEST_F(FontFiles, EachChannelOfAPackedPageHasItsOwnGlyphs) {
    writePage("packed_0.png", {255, 128, 0, 0}, colors::transparent);
    EXPECT_EQ(show("packed.fnt", "packed_0.png", "packed=1", "x=0 y=0 chnl=2"),
              (std::vector{colors::white, rgb(0x8080ff)}));
}

TEST_F(FontFiles, ADistanceFieldIsSharpAtAnySizeAndTakesAnOutline) {
    for (const std::string name : {"msdf", "atlas-gen"}) {
        open();
        for (const char* ending : {".json", ".png"})
            ASSERT_TRUE(platform::writeFile(folder / (name + ending),
                                            *readFile("tests/formats/data/fonts/" + name + ending)));
        scene->loader().bitmapFont(name, name + ".json");
        game->advance(4);
        // Its "F" is a box of 2 by 4 texels, which are 20 pixels each here.
        const Text text =
            scene->add.bitmapText({40, 0}, "F", {.size = 160, .color = green, .font = name, .stroke = red});
        text.setOrigin({0, 0});
        const Grid<Color> plain = shoot();
        const auto expectWithinAPixel = [&name](const Rect& seen, const Rect& box) {
            EXPECT_EQ(enclosing(seen, box.grown(-1)), seen) << name;
            EXPECT_EQ(enclosing(seen, box.grown(1)), box.grown(1)) << name;
        };
        expectWithinAPixel(inkOf(plain), {60, 80, 40, 80});
        expectWithinAPixel(inkOf(plain, green), {60, 80, 40, 80});
        EXPECT_EQ((plain[{61, 81}]), green) << name;

        TextStyle style = text.style();
        style.strokeWidth = 10;
        text.setStyle(style);
        expectWithinAPixel(inkOf(shoot(), red), {50, 70, 60, 100});
    }
}

TEST_F(FontFiles, WithPixelArtGlyphsLandOnWholePixels) {
    Config config = testConfig({40, 20});
    config.pixelArt = true;
    const Hooks hooks{.preload = [](Scene& loading) { loading.loader().bitmapFont("odd", "odd.fnt"); }};
    writeQuarters(folder / "odd.png", 2);
    ASSERT_TRUE(platform::writeFile(folder / "odd.fnt", "common lineHeight=3\npage id=0 file=odd.png\n"
                                                        "char id=97 x=0 y=0 width=2 height=2 xadvance=3"));
    TestGame art(config, makeScene<HookScene>(hooks), {.assets = folder.path, .drawing = true});
    art.scene().add.bitmapText({20, 10}, "a", {.size = 0, .font = "odd"});
    art.advance();
    for (const auto& [color, at] : {std::pair{red, Vec2{19, 9}}, {colors::white, Vec2{20, 10}}})
        EXPECT_EQ(inkOf(art.screenshot(), color), Rect::at(at, {1, 1}));
}

} // namespace
} // namespace skiff
