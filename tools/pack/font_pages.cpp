// Fonts from other tools, as a browser needs them. A native game does the same as it loads.

#include "formats/native/font_pages.hpp"
#include "common/picture_file.hpp"
#include "formats/bitmap_font.hpp"
#include "pack/asset.hpp"

#include <algorithm>

namespace skiff::tools {
namespace {

using detail::BitmapFont;

fs::path sourceOfPage(const detail::FontPage& page) {
    return fs::exists(page.image) ? page.image : page.fallback;
}

/// BMFont's text form, for pages that need nothing more done to them.
std::string textFormOf(const BitmapFont& font, const std::vector<std::string>& pages) {
    std::string text =
        concat("info size=", font.size, "\ncommon lineHeight=", font.lineHeight, " base=", font.base, '\n');
    if (font.distanceRange > 0) {
        text += concat("distanceField fieldType=msdf distanceRange=", font.distanceRange,
                       " distanceRangeMiddle=", font.distanceMiddle, '\n');
    }
    for (std::size_t page = 0; page < pages.size(); ++page)
        text += concat("page id=", page, " file=\"", pages[page], "\"\n");
    for (const detail::FontGlyph& glyph : font.glyphs) {
        text +=
            concat("char id=", glyph.code, " x=", glyph.area.x, " y=", glyph.area.y,
                   " width=", glyph.area.width, " height=", glyph.area.height, " xoffset=", glyph.offset.x,
                   " yoffset=", glyph.offset.y, " xadvance=", glyph.advance, " page=", glyph.page, '\n');
    }
    for (const detail::FontKerning& pair : font.kernings)
        text += concat("kerning first=", pair.first, " second=", pair.second, " amount=", pair.amount, '\n');
    return text;
}

} // namespace

bool planFontPages(Asset& asset) {
    const std::string extension = extensionOf(asset.source);
    if (extension != ".fnt" && extension != ".xml" && extension != ".json" && extension != ".txt")
        return false;
    const std::string bytes = must(readFile(asset.source));
    if (extension != ".fnt" && decodeTextFile(bytes, {}).text.find("lineHeight") == std::string::npos)
        return false;
    const Result<BitmapFont> font = detail::parseBitmapFont(bytes, asset.source.generic_string());
    if (!font) return false;
    std::vector<fs::path> pages;
    for (const detail::FontPage& page : font->pages) {
        pages.push_back(sourceOfPage(page));
        // Any other page is left to the browser, which also says what is wrong with it.
        const bool readable = extensionOf(pages.back()) == ".png" || extensionOf(pages.back()) == ".tga";
        if (!readable || !fs::exists(pages.back())) return false;
    }
    asset.inputs.insert(asset.inputs.end(), pages.begin(), pages.end());
    return true;
}

BuiltFiles buildFontPages(const Asset& asset) {
    const std::string bytes = must(readFile(asset.source));
    const BitmapFont font = must(detail::parseBitmapFont(bytes, asset.source.generic_string()));
    BuiltFiles files;
    std::vector<std::string> names;
    // The web has no reader for the JSON forms.
    bool changed = trimmed(decodeTextFile(bytes.substr(0, 256), {}).text).starts_with('{');
    for (const detail::FontPage& page : font.pages) {
        const fs::path source = sourceOfPage(page);
        const Picture stored = decodePicture(must(readFile(source)), source.string());
        Picture prepared = stored;
        detail::prepareFontPage(prepared, page.use);
        changed = changed || extensionOf(source) != ".png" || source != page.image ||
                  !std::ranges::equal(prepared, stored);
        const fs::path name = concat(asset.name.generic_string(), '.', names.size(), ".png");
        files.push_back({name.generic_string(), encodePng(prepared, 9)});
        names.push_back(name.filename().string());
    }
    if (!changed) return {{asset.name.generic_string(), bytes}};
    files.push_back({asset.name.generic_string(), textFormOf(font, names)});
    return files;
}

} // namespace skiff::tools
