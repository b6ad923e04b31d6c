#include "drawables/lettering.hpp"

namespace skiff::detail {

AnyFace::AnyFace(AssetStore& assets, const TextStyle& style)
    : cache_(&assets.text), style_{.size = style.size, .font = style.font, .lineHeight = style.lineHeight},
      bold_(style.bold) {
    if (assets.has(style.font) && !cache_->metrics.expectsFont(style.font)) bitmap_ = {assets, style};
}

const TextStyle& AnyFace::styled(bool bold) {
    style_.bold = bold || bold_;
    return style_;
}

float AnyFace::width(std::string_view text, bool bold, bool rightToLeft) {
    if (bitmap_) return bitmap_.place(text);
    cache_->metrics.useStyle(styled(bold), rightToLeft);
    return cache_->metrics.width(text);
}

void AnyFace::arrange(Lettering& lettering, std::string_view text, bool bold, bool rightToLeft) {
    if (bitmap_) {
        lettering.glyphs.clear();
        lettering.width = bitmap_.place(text, {}, &lettering.glyphs);
    } else {
        cache_->metrics.arrange(lettering.shaped, text, styled(bold), rightToLeft);
        lettering.width = lettering.shaped.size.x;
    }
}

void AnyFace::draw(const Brush& brush, Vec2 corner, const Lettering& lettering, bool bold,
                   const TextInk& ink) {
    if (!bitmap_) return cache_->draw(brush, corner, lettering.shaped, styled(bold), ink);
    bitmap_.draw(brush, corner, lettering.glyphs, ink.color, ink.outline * size(), bold);
}

} // namespace skiff::detail
