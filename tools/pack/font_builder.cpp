#include "pack/sheet.hpp"

#include <algorithm>
#include <charconv>

namespace skiff::tools {
namespace {

std::uint32_t codePointOf(const Artwork& glyph) {
    std::uint32_t code = 0;
    const char* end = glyph.name.data() + glyph.name.size();
    const auto [stop, error] = std::from_chars(glyph.name.data(), end, code, 16);
    if (error != std::errc() || stop != end || code > 0x10ffff) {
        fail(glyph.source.string(), ": name a glyph by its code point in hex, such as 41.svg for \"A\"");
    }
    return code;
}

/// An option in game units, or else `fallback`, in pixels.
float lengthOf(const Artwork& glyph, std::string_view option, int fallback, int scale) {
    const auto given = glyph.numbers(option, 1);
    return (given.empty() ? static_cast<float>(fallback) : given[0]) * static_cast<float>(scale);
}

std::string glyphLine(const Artwork& glyph, const Sheet::Place& place, int scale) {
    const Vec2i size = glyph.keptSize() * scale;
    return concat("char id=", codePointOf(glyph), " x=", place.corner.x, " y=", place.corner.y,
                  " width=", size.x, " height=", size.y, " xoffset=", glyph.offset.x * scale,
                  " yoffset=", glyph.offset.y * scale,
                  " xadvance=", lengthOf(glyph, "data-advance", glyph.size.x, scale), " page=", place.page,
                  " chnl=15\n");
}

} // namespace

BuiltFiles buildFont(const Asset& asset) {
    const std::vector<Artwork> glyphs = loadFolder(asset);
    if (glyphs.empty()) fail(asset.source.string(), ": the folder has no pictures");
    const Artwork& tallest =
        *std::ranges::max_element(glyphs, {}, [](const Artwork& art) { return art.size.y; });
    const int sharpest = std::ranges::max_element(glyphs, {}, &Artwork::pixelScale)->pixelScale;
    BuiltFiles files;
    for (int scale = 1; scale <= sharpest; scale *= 2) {
        const Sheet sheet = packSheet(glyphs, scale);
        const int height = tallest.size.y * scale;
        std::string text = concat("info face=\"", asset.name.stem().string(), "\" size=", height,
                                  "\ncommon lineHeight=", height,
                                  " base=", lengthOf(tallest, "data-baseline", tallest.size.y, scale),
                                  " scaleW=", sheet.pages[0].size().x, " scaleH=", sheet.pages[0].size().y,
                                  " pages=", sheet.pages.size(), '\n');
        for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
            const fs::path image = outputName(asset, concat('_', page, ".png"), scale);
            files.push_back({image.generic_string(), encodeAtScale(sheet.pages[page], scale)});
            text += concat("page id=", page, " file=\"", image.filename().string(), "\"\n");
        }
        text += concat("chars count=", glyphs.size(), '\n');
        for (std::size_t i = 0; i < glyphs.size(); ++i) text += glyphLine(glyphs[i], sheet.places[i], scale);
        files.push_back({outputName(asset, ".fnt", scale), text});
    }
    return files;
}

} // namespace skiff::tools
