#include "formats/native/png.hpp"
#include "platform/native/files.hpp"
#include "platform/native/png.hpp"

#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

namespace skiff::platform {
namespace {

Grid<Color> sample(const std::string& name) {
    return *decodeImage(*readFile("tests/platform/pictures/" + name));
}

/// The letter of the strongest channel in each block of 8 by 8, or 'w' for white; rows end in '/'.
std::string blocksOf(const Grid<Color>& picture) {
    std::string letters;
    for (int y = 4; y < picture.size().y; y += 8) {
        for (int x = 4; x < picture.size().x; x += 8) {
            const Color color = picture[{x, y}];
            letters +=
                ".rg?b??w"[(color.r > 128 ? 1 : 0) + (color.g > 128 ? 2 : 0) + (color.b > 128 ? 4 : 0)];
        }
        letters += '/';
    }
    return letters;
}

TEST(Pictures, AllEightExifOrientationsAreFollowed) {
    const std::vector<std::string> expected{"rgb/w../",  "bgr/..w/",  "..w/bgr/",  "w../rgb/",
                                            "rw/g./b./", "wr/.g/.b/", ".b/.g/wr/", "b./g./rw/"};
    std::string jpeg = *readFile("tests/platform/pictures/turned.jpg");
    const std::size_t value = jpeg.find("Exif") + 25;
    for (char orientation = 1; orientation <= 8; ++orientation) {
        jpeg[value] = orientation;
        EXPECT_EQ(blocksOf(*decodeImage(jpeg)), expected[static_cast<std::size_t>(orientation - 1)]);
    }
    EXPECT_EQ(blocksOf(sample("turned.png")), "wr/.g/.b/");
}

TEST(Pictures, APngKeepsItsStoredValuesWhateverItsLayoutAndGamma) {
    for (const std::string name : {"linear.png", "grey-16.png", "interlaced.png"}) {
        const Grid<Color> picture = sample(name);
        EXPECT_EQ((picture[{0, 0}]), rgb(0x404040)) << name;
        EXPECT_EQ((picture[{1, 0}].a), 0) << name;
    }
}

TEST(Pictures, APngThatIsCutShortSaysSo) {
    const std::string png = detail::encodePng(Grid<Color>({9, 9}), 1);
    for (std::size_t length = 4; length < png.size() - 20; ++length) {
        EXPECT_EQ(decodeImage(png.substr(0, length)).error().message,
                  "not a readable image (the file is cut short)");
    }
}

} // namespace
} // namespace skiff::platform
