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

TEST_F(FontFiles, ARenamedPageIsFoundByTheFontsOwnName) {
    writePage("renamed.png", red, green);
    EXPECT_EQ(show("renamed.fnt", "export_0.png"), (std::vector{red, green}));
}

TEST_F(FontFiles, EachChannelOfAPackedPageHasItsOwnGlyphs) {
    writePage("packed_0.png", {255, 128, 0, 0}, colors::transparent);
    EXPECT_EQ(show("packed.fnt", "packed_0.png", "packed=1", "x=0 y=0 chnl=2"),
              (std::vector{colors::white, rgb(0x8080ff)}));
}

} // namespace
} // namespace skiff
