#include "formats/bitmap_font_forms.hpp"
#include "formats/source_text.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

namespace skiff::detail {
namespace {

std::uint64_t keyOf(const FontGlyph& glyph) {
    return glyph.code;
}

std::uint64_t keyOf(const FontKerning& pair) {
    return std::uint64_t{pair.first} << 32 | pair.second;
}

constexpr auto byKey = [](const auto& a, const auto& b) { return keyOf(a) < keyOf(b); };

/// A merge of sorted halves: stable, so every host keeps the same one of two equal entries, and far less code
/// than std::stable_sort.
template <class Entry>
void sortByKey(std::vector<Entry>& entries) {
    if (std::is_sorted(entries.begin(), entries.end(), byKey)) return;
    const auto middle = entries.begin() + static_cast<std::ptrdiff_t>(entries.size() / 2);
    std::vector<Entry> front(entries.begin(), middle);
    std::vector<Entry> back(middle, entries.end());
    sortByKey(front);
    sortByKey(back);
    std::merge(front.begin(), front.end(), back.begin(), back.end(), entries.begin(), byKey);
}

template <class Entry>
const Entry* findByKey(const std::vector<Entry>& entries, const Entry& wanted) {
    const auto found = std::lower_bound(entries.begin(), entries.end(), wanted, byKey);
    return found != entries.end() && keyOf(*found) == keyOf(wanted) ? &*found : nullptr;
}

Result<PixelUse::Kind> kindOfPages(const FontFile& font, std::string_view path) {
    const std::string& type = font.fieldType;
    if (type.empty() && font.distanceRange == 0)
        return font.outlined ? PixelUse::OutlinedLetters : PixelUse::Letters;
    if (!(font.distanceRange > 0)) return Error{concat(path, ": \"distanceRange\" must be a number above 0")};
    // The median of three channels also serves where they are all the same.
    if (type.empty() || type == "msdf" || type == "mtsdf") return PixelUse::ThreeDistances;
    if (type == "sdf" || type == "psdf") return PixelUse::Distance;
    return Error{
        concat(path, ": the distance field is of the type \"", type, "\", not sdf, psdf, msdf or mtsdf")};
}

Result<> resolvePages(FontFile& font, std::string_view path) {
    const Result<PixelUse::Kind> kind = kindOfPages(font, path);
    if (!kind) return kind.error();
    const std::size_t dot = path.rfind('.');
    const std::string_view stem =
        path.substr(0, path.find('/', dot) == std::string_view::npos ? dot : path.size());
    for (std::size_t i = 0; i < font.pages.size(); ++i) {
        FontPage& page = font.pages[i];
        if (page.image.empty()) return Error{concat(path, ": page ", i, " names no picture")};
        if (page.image.ends_with(".dds"))
            return Error{concat(path, ": page ", i, " is a DDS file; export the font with PNG or TGA pages")};
        const std::string_view ending = page.image.ends_with(".tga") ? ".tga" : ".png";
        page = {resolvePath(path, page.image),
                font.pages.size() == 1 ? concat(stem, ending) : concat(stem, '_', i, ending),
                {*kind}};
    }
    return {};
}

/// Gives each channel that a packed font uses a page of its own.
void separateChannels(FontFile& font) {
    const std::vector<FontPage> pictures = std::exchange(font.pages, {});
    // For each picture and channel, one more than its page.
    std::vector<int> numbers(pictures.size() * 9);
    for (FontGlyph& glyph : font.glyphs) {
        const auto picture = static_cast<std::size_t>(glyph.page);
        const std::uint8_t channel =
            glyph.channel <= 8 && std::has_single_bit(glyph.channel) ? glyph.channel : 0;
        int& number = numbers[picture * 9 + channel];
        if (number == 0) {
            font.pages.push_back(pictures[picture]);
            font.pages.back().use.channel = channel;
            number = static_cast<int>(font.pages.size());
        }
        glyph.page = number - 1;
    }
}

Result<> finish(FontFile& font, std::string_view path) {
    if (!(font.lineHeight > 0)) return Error{concat(path, ": not a bitmap font: it has no line height")};
    if (font.glyphs.empty()) return Error{concat(path, ": the font has no characters")};
    if (Result<> resolved = resolvePages(font, path); !resolved) return resolved;
    for (FontGlyph& glyph : font.glyphs) {
        if (glyph.code > 0x10ffff) glyph.code = 0xfffd;
        if (glyph.page < 0 || static_cast<std::size_t>(glyph.page) >= font.pages.size()) {
            return Error{
                concat(path, ": character ", glyph.code, " is on page ", glyph.page, ", which is missing")};
        }
    }
    if (font.packed && font.distanceRange == 0) separateChannels(font);
    if (font.pages.size() > maxFontPages) return Error{concat(path, ": a font may have at most 256 pages")};
    // A negative size means that the font was matched by character height.
    font.size = font.size == 0 ? font.lineHeight : std::fabs(font.size);
    sortByKey(font.glyphs);
    sortByKey(font.kernings);
    return {};
}

Result<> readFontFile(std::string_view bytes, std::string_view path, FontFile& font) {
    if (bytes.starts_with("BMF") && bytes.size() <= maxFileBytes) return readBinaryFont(bytes, path, font);
    const Result<std::string> text = decodeSource(bytes, path);
    if (!text) return text.error();
    const bool json = trimmed(*text).starts_with('{') || trimmed(*text).starts_with('/');
    if (!json) return readTaggedFont(*text, path, font);
#ifdef __EMSCRIPTEN__
    // The asset step writes such a font in the text form, so that games need not download this reader.
    return Error{concat(path, ": on the web, a JSON font must be among the assets, with its pages as PNG")};
#else
    return readJsonFont(*text, path, font);
#endif
}

} // namespace

const FontGlyph* BitmapFont::glyph(char32_t code) const {
    return findByKey(glyphs, {code});
}

float BitmapFont::kerning(char32_t first, char32_t second) const {
    const FontKerning* pair = findByKey(kernings, {first, second});
    return pair != nullptr ? pair->amount : 0;
}

Result<BitmapFont> parseBitmapFont(std::string_view bytes, std::string_view path) {
    FontFile font;
    Result<> outcome = readFontFile(bytes, path, font);
    if (outcome) outcome = finish(font, path);
    if (!outcome) return outcome.error();
    return BitmapFont(std::move(font));
}

} // namespace skiff::detail
