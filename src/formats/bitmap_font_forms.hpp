#pragma once

#include "formats/bitmap_font.hpp"

namespace skiff::detail {

inline constexpr std::size_t maxFontPages = 256;
inline constexpr double maxFontNumber = 2e6;

/// A font as its file has it: unsorted, unchecked, and with only a name for each page.
struct FontFile : BitmapFont {
    /// Each channel of a page has other glyphs.
    bool packed = false;
    /// A page of one channel holds both glyph and outline.
    bool outlined = false;
    /// Such as "msdf"; empty for a font of pictures.
    std::string fieldType;
};

/// Each adds what the file says to `font`. The second reads both the text form and XML.
Result<> readBinaryFont(std::string_view bytes, std::string_view path, FontFile& font);
Result<> readTaggedFont(std::string_view text, std::string_view path, FontFile& font);
Result<> readJsonFont(std::string_view text, std::string_view path, FontFile& font);

} // namespace skiff::detail
