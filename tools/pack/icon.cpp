#include "pack/icon.hpp"

#include "common/picture.hpp"
#include "common/process.hpp"

#include <array>

namespace skiff::tools {
namespace {

void appendLittleEndian(std::string& bytes, std::size_t number, int length) {
    for (int i = 0; i < length; ++i) bytes += static_cast<char>(number >> (8 * i) & 0xff);
}

/// An SVG that shows a PNG, so that one program scales both kinds.
std::string svgShowing(const fs::path& file) {
    const std::string png = must(readFile(file));
    const Vec2i size = decodePng(png, file.string()).size();
    return concat(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )", size.x, ' ', size.y,
                  R"("><image width="100%" height="100%" href="icon.png"/></svg>)");
}

std::string squarePngOf(const fs::path& picture, std::size_t side) {
    const ScratchFolder scratch;
    fs::path svg = fs::absolute(picture);
    if (extensionOf(picture) == ".png") {
        svg = scratch / "icon.svg";
        writeFile(svg, svgShowing(picture));
        fs::copy_file(picture, scratch / "icon.png");
    }
    const std::string png = (scratch / "square.png").string();
    if (!runProgram({"rsvg-convert", "--width", concat(side), "--height", concat(side), "--output", png,
                     svg.string()},
                    "librsvg2-bin")) {
        fail(picture.string(), ": rsvg-convert could not draw it");
    }
    return must(readFile(png));
}

} // namespace

std::string windowsIconOf(const fs::path& picture) {
    constexpr std::array<std::size_t, 6> sides{16, 24, 32, 48, 64, 256};
    constexpr std::size_t headerBytes = 6;
    constexpr std::size_t entryBytes = 16;
    std::string directory("\0\0\1\0", 4);
    appendLittleEndian(directory, sides.size(), 2);
    std::string images;
    for (const std::size_t side : sides) {
        const std::string png = squarePngOf(picture, side);
        // Width and height, where 256 is written as 0; no palette; one plane of 32 bits.
        directory.append(2, static_cast<char>(side & 0xff)).append("\0\0\1\0\x20\0", 6);
        appendLittleEndian(directory, png.size(), 4);
        appendLittleEndian(directory, headerBytes + entryBytes * sides.size() + images.size(), 4);
        images += png;
    }
    return directory + images;
}

} // namespace skiff::tools
