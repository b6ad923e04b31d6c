#pragma once

#include "formats/pixel_use.hpp"

#include <skiff/core/geometry.hpp>
#include <skiff/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace skiff::detail {

struct FontGlyph {
    char32_t code = 0;
    int page = 0;
    /// Where it lies on its page.
    Rect area;
    /// From the pen, which is at the top of the line, to the picture's top-left corner.
    Vec2 offset;
    /// How far the pen then moves.
    float advance = 0;
    /// As `PixelUse::channel`, where the font is packed.
    std::uint8_t channel = 0;
};

struct FontPage {
    /// Both are resolved against the font's path. The second has the font's own name, for a page that was
    /// renamed.
    std::string image;
    std::string fallback;
    PixelUse use;
};

struct FontKerning {
    char32_t first = 0;
    char32_t second = 0;
    float amount = 0;
};

/// A font of pictures or of distance fields. All lengths are in the pixels of its pages; those of a "@2x"
/// file are twice the 1x ones.
struct BitmapFont {
    std::string face;
    /// The font size that it was made at; always positive.
    float size = 0;
    float lineHeight = 0;
    /// From the top of a line down to the baseline.
    float base = 0;
    /// The distances that the values from 0 to 1 span, and the one in their middle; 0 for a font of pictures.
    float distanceRange = 0;
    float distanceMiddle = 0;
    /// A picture with other glyphs in each channel counts once for each.
    std::vector<FontPage> pages;
    /// Ordered by code. The font's own picture for missing characters, if any, is U+FFFD.
    std::vector<FontGlyph> glyphs;
    /// Ordered by first, then second.
    std::vector<FontKerning> kernings;

    /// Null if the font lacks the character.
    const FontGlyph* glyph(char32_t code) const;
    /// What to add to the advance between two characters.
    float kerning(char32_t first, char32_t second) const;
};

/// Reads BMFont's text, XML, JSON and binary (version 3) forms and msdf-atlas-gen's JSON, told apart by their
/// content.
Result<BitmapFont> parseBitmapFont(std::string_view bytes, std::string_view path);

} // namespace skiff::detail
