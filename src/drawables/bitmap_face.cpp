#include "drawables/bitmap_face.hpp"

#include "core/letters.hpp"
#include "render/distance_field.hpp"
#include "render/text_metrics.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::detail {

BitmapFace::BitmapFace(AssetStore& assets, const TextStyle& style)
    : asset_(static_cast<FontAsset*>(assets.find(AssetKind::BitmapFont, style.font, "bitmap font"))),
      warnings_(&assets.warnings) {
    if (asset_ != nullptr) scale_ = style.size > 0 ? style.size / asset_->font.size : 1 / asset_->scale;
}

const FontGlyph* BitmapFace::standIn(char32_t code) const {
    std::vector<char32_t>& reported = asset_->reported;
    if (code > ' ' && std::ssize(reported) < mostLettersReported &&
        std::ranges::find(reported, code) == reported.end()) {
        reported.push_back(code);
        warnings_->add(missingLetter(concat("The bitmap font \"", asset_->key, '"'), code));
    }
    return asset_->font.glyph(U'\ufffd');
}

float BitmapFace::place(std::string_view line, Vec2 corner, std::vector<PlacedGlyph>* glyphs) const {
    const BitmapFont& font = asset_->font;
    float pen = 0;
    for (char32_t previous = 0; !line.empty();) {
        const char32_t code = popCodePoint(line);
        // A font may have a hyphen for the soft one, which shows only at a break.
        const FontGlyph* glyph = code == 0xad ? nullptr : font.glyph(code);
        if (glyph == nullptr && isInvisible(code)) continue;
        if (glyph == nullptr && code == U'…' && font.glyph('.') != nullptr) {
            pen += place("...", corner + Vec2{pen, 0}, glyphs);
            continue;
        }
        if (glyph == nullptr) glyph = standIn(code);
        if (glyph == nullptr) {
            pen += code == ' ' ? size() / 3 : 0;
            continue;
        }
        pen += font.kerning(previous, code) * scale_;
        if (glyphs != nullptr && !glyph->area.empty())
            glyphs->push_back({glyph, corner + Vec2{pen, 0} + glyph->offset * scale_});
        pen += glyph->advance * scale_;
        previous = code;
    }
    return pen;
}

void BitmapFace::addQuads(const Brush& brush, Vec2 offset, std::span<const PlacedGlyph> glyphs,
                          Color color) const {
    const bool snaps = brush.context->pixelArt && asset_->font.distanceRange == 0;
    for (const auto& [glyph, corner] : glyphs) {
        const Brush placed = snaps ? withPointOnPixel(brush, offset + corner) : brush;
        Painter(placed).image(Frame(&asset_->pages[static_cast<std::size_t>(glyph->page)]), glyph->area,
                              cornersOf(Rect::at(offset + corner, glyph->area.size() * scale_)), color);
    }
}

void BitmapFace::draw(const Brush& brush, Vec2 offset, std::span<const PlacedGlyph> glyphs, Color color,
                      float outline, bool bold) const {
    const BitmapFont& font = asset_->font;
    const bool thickens = font.distanceRange > 0 && !brush.context->batcher.drawsPaths();
    if (outline > 0 && !thickens) return;
    std::optional<DistanceFieldQuads> shading;
    if (font.distanceRange > 0) {
        const float added = outline / scale_ + (bold ? font.size / 48 : 0);
        shading.emplace(brush, font.distanceRange, 0.5F - (font.distanceMiddle + added) / font.distanceRange);
    }
    if (bold && !thickens)
        addQuads(brush, offset + Vec2{std::ceil(font.size / 24) * scale_, 0}, glyphs, color);
    addQuads(brush, offset, glyphs, color);
}

} // namespace skiff::detail
