#include "render/text_cache.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

constexpr Vec2 pageSize{2048, 512};
/// Measuring at one size makes lines break alike at every zoom.
constexpr float measuringSize = 64;
constexpr std::size_t maxWidths = 4096;

/// Room around the baseline, in ems, for accents, Arabic's tall and deep letters, and overhangs.
constexpr float ascent = 1.15F;
constexpr float descent = 0.55F;
constexpr float overhang = 0.15F;
/// The baseline lies this far below the middle of its line, which centres capitals and digits.
constexpr float baselineDrop = 0.35F;

} // namespace

void Painter::text(Vec2 position, std::string_view text, const TextStyle& style, Vec2 origin) const {
    brush_->context->text.draw(*brush_, position, text, style, origin);
}

namespace detail {

TextCache::TextCache(platform::Host& host) : host_(&host) {
    widths_.reserve(maxWidths);
    lines_.reserve(maxWidths);
    shelves_.reserve(256);
    rescaled_.reserve(64);
    rescaledBefore_.reserve(64);
}

void TextCache::clear() {
    widths_.clear();
    lines_.clear();
    shelves_.clear();
    pages_ = 0;
    pagesNeeded_ = 0;
}

void TextCache::beginFrame() {
    if (pagesNeeded_ == 0) pagesNeeded_ = pages_;
    const int allowed = std::min(std::max(2 * pagesNeeded_, 4), maxTextPages - 1);
    if (pages_ > allowed || lines_.size() > maxWidths - 256) clear();
    std::swap(rescaled_, rescaledBefore_);
    rescaled_.clear();
}

void TextCache::useStyle(const TextStyle& style) {
    font_ = {.family = style.font.empty() ? defaultFont : style.font, .size = style.size, .bold = style.bold};
    fontKey_ = Hasher().add(font_.family, font_.bold).value();
}

float TextCache::width(std::string_view text) {
    if (text.empty()) return 0;
    if (widths_.size() == maxWidths) widths_.clear();
    const std::uint64_t key = Hasher().add(fontKey_, text).value();
    auto known = std::ranges::lower_bound(widths_, key, {}, &Width::key);
    if (known == widths_.end() || known->key != key) {
        const platform::TextLine line{text, font_.family, measuringSize, font_.bold, layout_.rightToLeft()};
        known = widths_.insert(known, {key, host_->measureText(line) / measuringSize});
    }
    return known->perEm * font_.size;
}

Vec2 TextCache::measure(std::string_view text, const TextStyle& style) {
    useStyle(style);
    layout_.arrange(text, style, *this);
    return {layout_.width(), static_cast<float>(layout_.lines().size()) * style.size * style.lineHeight};
}

const TextCache::Shelf* TextCache::shelfFor(Vec2 size) {
    auto shelf = std::ranges::find_if(shelves_, [size](const Shelf& each) {
        return each.free.width >= size.x && each.free.height >= size.y && each.free.height < size.y * 1.3F;
    });
    if (shelf == shelves_.end()) {
        if (pages_ == 0 || pageUsed_ + size.y > pageSize.y) {
            if (pages_ == maxTextPages) return nullptr;
            host_->graphics().createTexture(++pages_, toCell(pageSize));
            pageUsed_ = 0;
        }
        shelf = shelves_.insert(shelf, {pages_, {0, pageUsed_, pageSize.x, size.y}});
        pageUsed_ += size.y;
    }
    shelf->free.x += size.x;
    shelf->free.width -= size.x;
    return &*shelf;
}

/// `line.outline` is in ems here.
const TextCache::CachedLine* TextCache::cachedLine(platform::TextLine line, float perEm, Batcher& batcher) {
    const float margin = overhang + line.outline;
    const float largest = std::min((pageSize.x - 6) / (perEm + 2 * margin),
                                   (pageSize.y - 6) / (ascent + descent + 2 * line.outline));
    line.size = std::min(std::max(line.size, 1.0F), largest);

    const std::uint64_t key =
        Hasher().add(fontKey_, font_.size, line.text, line.rightToLeft, line.outline).value();
    const auto first = std::ranges::lower_bound(lines_, key, {}, &CachedLine::key);
    const CachedLine* similar = nullptr;
    for (auto cached = first; cached != lines_.end() && cached->key == key; ++cached) {
        if (std::fabs(cached->size - line.size) < line.size * 1e-4F) return &*cached;
        if (cached->size > line.size * 0.8F && cached->size < line.size * 2) similar = &*cached;
    }
    // Text that is growing or shrinking makes do with a similar size, and is drawn anew once it rests.
    const std::uint64_t wanted = Hasher().add(key, line.size).value();
    if (similar != nullptr && std::ranges::find(rescaledBefore_, wanted) == rescaledBefore_.end()) {
        rescaled_.push_back(wanted);
        return similar;
    }

    const Vec2 origin{std::ceil(margin * line.size) + 1, std::ceil((ascent + line.outline) * line.size) + 1};
    const Vec2 size{std::ceil(perEm * line.size) + 2 * origin.x,
                    origin.y + std::ceil((descent + line.outline) * line.size) + 1};
    const Shelf* shelf = shelfFor(size);
    if (shelf == nullptr) return nullptr;
    const Rect area = Rect::at({shelf->free.x - size.x, shelf->free.y}, size);
    line.outline *= line.size;
    host_->paintText(line, shelf->page, area, origin);
    batcher.touch();
    return &*lines_.insert(first, {key, line.size, shelf->page, area, origin});
}

void TextCache::drawLine(const Brush& brush, Vec2 start, const TextLayout::Line& line, float outline,
                         Color color) {
    const Rect reach{start.x, start.y - font_.size, line.width, font_.size * 1.5F};
    if (line.text.empty() || color.a == 0 || !brush.sees(reach.grown(outline + font_.size / 4))) return;
    const platform::TextLine wanted{line.text,  font_.family,          font_.size * brush.pixelsPerUnit(),
                                    font_.bold, layout_.rightToLeft(), outline / font_.size};
    const CachedLine* cached = cachedLine(wanted, line.width / font_.size, brush.context->batcher);
    if (cached == nullptr) return;

    const float unitsPerTexel = font_.size / cached->size;
    Transform place = brush.transform * Transform{{unitsPerTexel, 0}, {0, unitsPerTexel}, start};
    // At its own size and upright, a line is sharpest with its texels exactly on the pixels.
    if (std::fabs(place.across.x - 1) < 1e-3F && std::fabs(place.down.y - 1) < 1e-3F && place.across.y == 0) {
        place = {.offset = toVec2(toCell(place.offset + Vec2{0.5F, 0.5F}))};
    }
    std::array<Vec2, 4> corners = cornersOf(Rect::at(-cached->origin, cached->area.size()));
    for (Vec2& corner : corners) corner = place(corner);
    const FrameData page{.toTexture = {{1 / pageSize.x, 0}, {0, 1 / pageSize.y}}};
    brush.addImage(cached->page, corners, page.uvsOf(cached->area), color);
}

void TextCache::draw(const Brush& brush, Vec2 position, std::string_view text, const TextStyle& style,
                     Vec2 origin) {
    if (!(style.size > 0) || !(style.size * brush.pixelsPerUnit() >= 0.5F)) return;
    const Vec2 corner = position - measure(text, style) * origin;
    const float pitch = style.size * style.lineHeight;
    const auto drawLines = [&](float outline, Color color) {
        float baseline = corner.y + pitch / 2 + baselineDrop * style.size;
        for (const TextLayout::Line& line : layout_.lines()) {
            drawLine(brush, {corner.x + layout_.indent(line), baseline}, line, outline, color);
            baseline += pitch;
        }
    };
    if (style.strokeWidth > 0) drawLines(std::min(style.strokeWidth, style.size), style.stroke);
    drawLines(0, style.color);
}

} // namespace detail
} // namespace skiff
