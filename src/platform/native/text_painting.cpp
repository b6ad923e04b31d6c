#include "platform/native/text_painting.hpp"

#include "platform/native/fonts.hpp"
#include "platform/native/text_shaping.hpp"

#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace skiff::platform {
namespace {

/// FreeType measures in 64ths of a pixel, with y upward.
FT_Pos subpixels(float pixels) {
    return std::lround(pixels * 64);
}

/// A picture, and the colour that outlines are filled with.
struct Inking {
    Grid<Color>& picture;
    Color color;
};

/// Coverage adds up, so that two joined letters that each half cover a pixel leave no seam.
void addColor(Color& pixel, Color color, int coverage) {
    const auto sum = [coverage](int level, int added, int most) {
        return static_cast<std::uint8_t>(
            std::min(level + (added * coverage + 127) / 255, std::max(level, most)));
    };
    pixel = {sum(pixel.r, color.r, color.r), sum(pixel.g, color.g, color.g), sum(pixel.b, color.b, color.b),
             sum(pixel.a, color.a, 255)};
}

void addSpans(int y, int count, const FT_Span* spans, void* target) {
    const auto& [picture, color] = *static_cast<Inking*>(target);
    for (const FT_Span& span : std::span(spans, static_cast<std::size_t>(count))) {
        for (int x = span.x; x < span.x + span.len; ++x)
            addColor(picture[{x, picture.size().y - 1 - y}], color, span.coverage);
    }
}

void fill(FT_Library library, FT_Outline& outline, Inking inking) {
    FT_Raster_Params raster{};
    raster.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    raster.gray_spans = addSpans;
    raster.user = &inking;
    raster.clip_box = {0, 0, inking.picture.size().x, inking.picture.size().y};
    FT_Outline_Render(library, &outline, &raster);
}

void stroke(FT_GlyphSlot slot, float radius, Inking inking) {
    FT_Stroker pen = nullptr;
    FT_Glyph glyph = nullptr;
    if (FT_Stroker_New(slot->library, &pen) == 0 && FT_Get_Glyph(slot, &glyph) == 0) {
        FT_Stroker_Set(pen, subpixels(radius), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        if (FT_Glyph_Stroke(&glyph, pen, 1) == 0) {
            fill(slot->library, reinterpret_cast<FT_OutlineGlyph>(glyph)->outline, inking);
        }
    }
    FT_Done_Glyph(glyph);
    FT_Stroker_Done(pen);
}

/// The mean of a square of a premultiplied BGRA bitmap.
Color meanColor(const FT_Bitmap& bitmap, Vec2 middle, float side) {
    const int samples = std::clamp(static_cast<int>(side * 2), 4, 16);
    const Rect bounds{0, 0, static_cast<float>(bitmap.width), static_cast<float>(bitmap.rows)};
    std::array<int, 4> sums{};
    for (int i = 0; i < samples * samples; ++i) {
        const Vec2 share =
            (toVec2({i % samples, i / samples}) + Vec2{0.5F, 0.5F}) / static_cast<float>(samples);
        const Vec2 point = middle + (share - Vec2{0.5F, 0.5F}) * side;
        if (point.x < 0 || point.y < 0 || point.x >= bounds.width || point.y >= bounds.height) continue;
        const Vec2i cell = toCell(point);
        const unsigned char* texel = bitmap.buffer + std::ptrdiff_t{cell.y} * bitmap.pitch + 4 * cell.x;
        for (std::size_t channel = 0; channel < 4; ++channel) sums[channel] += texel[channel];
    }
    const auto mean = [&](std::size_t channel) {
        return static_cast<std::uint8_t>(sums[channel] / (samples * samples));
    };
    return {mean(2), mean(1), mean(0), mean(3)};
}

/// Draws a glyph that is made of coloured layers or is a bitmap. Returns false if it is neither.
bool paintColoredGlyph(FT_Face face, unsigned index, float size, Vec2 at, Grid<Color>& picture) {
    const bool layered = FT_IS_SCALABLE(face) && !FT_HAS_FIXED_SIZES(face);
    const FT_Error unsized = layered ? FT_Set_Char_Size(face, 0, subpixels(size), 72, 72)
                                     : FT_Select_Size(face, face->num_fixed_sizes - 1);
    if (unsized != 0 || FT_Load_Glyph(face, index, FT_LOAD_COLOR | FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != 0)
        return false;
    const FT_GlyphSlotRec& slot = *face->glyph;
    if (slot.bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) return false;

    const float scale = layered ? 1 : size / static_cast<float>(face->size->metrics.y_ppem);
    const Vec2 corner = at + toVec2({slot.bitmap_left, -slot.bitmap_top}) * scale;
    const Vec2 extent{static_cast<float>(slot.bitmap.width), static_cast<float>(slot.bitmap.rows)};
    const Rect box =
        intersection(Rect::at(corner, extent * scale).grown(1), Rect::at({}, toVec2(picture.size())));
    for (int y = static_cast<int>(box.y); static_cast<float>(y) < box.bottom(); ++y) {
        for (int x = static_cast<int>(box.x); static_cast<float>(x) < box.right(); ++x) {
            const Vec2 middle = (toVec2({x, y}) + Vec2{0.5F, 0.5F} - corner) / scale;
            addColor(picture[{x, y}], meanColor(slot.bitmap, middle, std::max(1 / scale, 1.0F)), 255);
        }
    }
    return true;
}

void paintGlyph(const ShapedGlyph& glyph, const TextLine& line, Vec2 origin, Grid<Color>& picture) {
    const Vec2 at = origin + glyph.position;
    // A long line is painted in parts. No glyph reaches this many ems from its pen.
    const float reach = 12 * line.size;
    if (at.x < -reach || at.x > static_cast<float>(picture.size().x) + reach) return;
    FT_Face face = glyph.font->face.get();
    if (FT_HAS_COLOR(face) && paintColoredGlyph(face, glyph.index, line.size, at, picture)) return;
    if (FT_Load_Glyph(face, glyph.index, FT_LOAD_NO_SCALE) != 0) return;
    if (face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return;
    FT_Outline& outline = face->glyph->outline;

    const FT_Fixed scale = subpixels(line.size * 65536 / glyph.font->unitsPerEm());
    const FT_Matrix sizing{scale, 0, 0, scale};
    FT_Outline_Transform(&outline, &sizing);
    if (line.bold && !glyph.font->bold) {
        const FT_Pos weight = subpixels(line.size / 28);
        FT_Outline_Embolden(&outline, weight);
        FT_Outline_Translate(&outline, -weight / 2, -weight / 2);
    }
    FT_Outline_Translate(&outline, subpixels(at.x), subpixels(static_cast<float>(picture.size().y) - at.y));

    fill(face->glyph->library, outline, {picture, line.color});
    if (line.outline > 0) stroke(face->glyph, line.outline, {picture, line.color});
}

} // namespace

Grid<Color> paintLine(Fonts& fonts, const TextLine& line, Vec2i size, Vec2 origin) {
    Grid<Color> picture(size, colors::transparent);
    for (const ShapedGlyph& glyph : shapeLine(fonts, line).glyphs) paintGlyph(glyph, line, origin, picture);
    return picture;
}

} // namespace skiff::platform
