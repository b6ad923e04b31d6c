#pragma once

#include "assets/font_asset.hpp"
#include "render/brush.hpp"

#include <skiff/render/style.hpp>

#include <span>
#include <vector>

namespace skiff::detail {

/// A glyph, and the top-left corner of its picture.
struct PlacedGlyph {
    const FontGlyph* glyph;
    Vec2 corner;
};

/// A bitmap font at one size.
class BitmapFace {
public:
    BitmapFace() = default;
    /// Takes the font and size of a style. If there is no such font, it warns and is false.
    BitmapFace(AssetStore& assets, const TextStyle& style);

    explicit operator bool() const { return asset_ != nullptr; }
    /// The height of an em, the distance between lines, and that from a line's top to its baseline.
    float size() const { return asset_->font.size * scale_; }
    float pitch() const { return asset_->font.lineHeight * scale_; }
    float base() const { return asset_->font.base * scale_; }

    /// Adds the glyphs of a line whose top-left is at `corner` to `glyphs`, if given. Returns its width.
    float place(std::string_view line, Vec2 corner = {}, std::vector<PlacedGlyph>* glyphs = nullptr) const;
    /// `outline` thickens the letters by that many units. Only a distance field can; others then draw
    /// nothing. `bold` takes no more room.
    void draw(const Brush& brush, Vec2 offset, std::span<const PlacedGlyph> glyphs, Color color,
              float outline = 0, bool bold = false) const;

private:
    const FontGlyph* standIn(char32_t code) const;
    void addQuads(const Brush& brush, Vec2 offset, std::span<const PlacedGlyph> glyphs, Color color) const;

    FontAsset* asset_ = nullptr;
    Warnings* warnings_ = nullptr;
    /// Game units to a pixel of the font.
    float scale_ = 1;
};

} // namespace skiff::detail
