#include "render/text_cache.hpp"

#include "core/letters.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <utility>

namespace skiff {

void Painter::text(Vec2 position, std::string_view text, const TextStyle& style, Vec2 origin) const {
    detail::TextCache& cache = brush_->context->text;
    const detail::ShapedLayout& layout = cache.layoutOf(text, style);
    cache.draw(*brush_, position - layout.size * origin, layout, style);
}

namespace detail {

TextInk outlineOf(const TextStyle& style) {
    if (!(style.strokeWidth > 0)) return {colors::transparent};
    return {style.stroke, std::min(style.strokeWidth / style.size, 1.0F)};
}

void TextCache::startRun(Warnings& warnings) {
    warnings_ = &warnings;
    metrics.startRun(warnings);
}

void TextCache::beginFrame() {
    calls_ = 0;
    if (!pages_.beginFrame())
        warnings_->add("There is too much text in view: some came late, or is less sharp");
}

void TextCache::clear() {
    metrics.clear();
    pages_.clear();
}

void TextCache::refresh(ShapedLayout& layout, std::string_view text, const TextStyle& style) {
    if (layout.version != metrics.version()) metrics.arrange(layout, text, style, startsRightToLeft(text));
}

const ShapedLayout& TextCache::layoutOf(std::string_view text, const TextStyle& style) {
    if (calls_ == kept_.size()) kept_.emplace_back();
    Kept& kept = kept_[calls_++];
    const std::uint64_t key = Hasher()
                                  .add(text, style.font, style.size, style.bold, style.align, style.wrapWidth,
                                       style.maxLines, style.lineHeight)
                                  .value();
    if (std::exchange(kept.key, key) != key) kept.layout.version = 0;
    refresh(kept.layout, text, style);
    return kept.layout;
}

void TextCache::draw(const Brush& brush, Vec2 corner, const ShapedLayout& layout, const TextStyle& style) {
    if (style.strokeWidth > 0) draw(brush, corner, layout, style, outlineOf(style));
    draw(brush, corner, layout, style, {style.color});
}

void TextCache::draw(const Brush& brush, Vec2 corner, const ShapedLayout& layout, const TextStyle& style,
                     const TextInk& ink) {
    pages_.draw(brush, corner, layout,
                {.family = metrics.familyOf(style), .size = style.size, .bold = style.bold}, ink);
}

} // namespace detail
} // namespace skiff
