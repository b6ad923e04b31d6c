#pragma once

#include "drawables/bitmap_face.hpp"
#include "render/text_cache.hpp"

namespace skiff::detail {

/// One line of text in one style, laid out in either kind of font.
struct Lettering {
    ShapedLayout shaped;
    std::vector<PlacedGlyph> glyphs;
    float width = 0;
};

/// The font of a style: a bitmap font if its key names one, and else one of the host's.
class AnyFace {
public:
    AnyFace(AssetStore& assets, const TextStyle& style);

    bool isBitmap() const { return static_cast<bool>(bitmap_); }
    /// As those of `BitmapFace`.
    float size() const { return bitmap_ ? bitmap_.size() : style_.size; }
    float pitch() const { return bitmap_ ? bitmap_.pitch() : style_.size * style_.lineHeight; }
    /// From a line's top to the middle of its capitals.
    float middle() const { return bitmap_ ? bitmap_.base() - 0.35F * size() : pitch() / 2; }

    float width(std::string_view text, bool bold, bool rightToLeft);
    void arrange(Lettering& lettering, std::string_view text, bool bold, bool rightToLeft);
    /// `corner` is the top-left of the line.
    void draw(const Brush& brush, Vec2 corner, const Lettering& lettering, bool bold, const TextInk& ink);

private:
    const TextStyle& styled(bool bold);

    TextCache* cache_;
    BitmapFace bitmap_;
    TextStyle style_;
    bool bold_;
};

} // namespace skiff::detail
