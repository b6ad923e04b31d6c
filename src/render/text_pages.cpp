#include "render/text_pages.hpp"

#include <skiff/core/hasher.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

/// A piece that is wider is painted in several parts.
constexpr float widestPart = textPageSize.x - 2;

/// Room around the baseline, in ems, for accents, Arabic's tall and deep letters, and overhangs.
constexpr float ascent = 1.15F;
constexpr float descent = 0.55F;
constexpr float overhang = 0.15F;
/// Below this many pixels to the em, digits on whole pixels would look unevenly spaced. Each then has a
/// second picture, half a pixel further on.
constexpr float halfPixelsBelow = 32;

Vec2 roundedPoint(Vec2 point) {
    return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
}

} // namespace

TextPages::TextPages(platform::Host& host) : host_(&host) {
    pictures_.reserve(1024);
    shelves_.reserve(256);
}

void TextPages::clear() {
    index_.clear();
    pictures_.clear();
    shelves_.clear();
    firstWaiting_ = 0;
    waitingLetters_.clear();
    pages_ = 0;
    pagesNeeded_ = 0;
}

void TextPages::paintWaiting() {
    const char* letters = waitingLetters_.data();
    for (; firstWaiting_ < pictures_.size(); ++firstWaiting_) {
        Picture& picture = pictures_[firstWaiting_];
        if (picture.waitsSince == 0) continue;
        for (std::string_view* text : {&picture.line.text, &picture.line.family}) {
            *text = {letters, text->size()};
            letters += text->size();
        }
        host_->paintText(picture.line, picture.page, picture.area, picture.origin);
    }
    waitingLetters_.clear();
}

bool TextPages::beginFrame() {
    ++frame_;
    lastAsked_ = 0;
    const bool overflowed = std::exchange(overflowed_, false);
    const bool roomToSpare =
        sharpness_ < 1 && texelsDrawn_ < textPageSize.x * textPageSize.y * maxTextPages / 16;
    if (roomToSpare) sharpness_ *= 2;
    // Even a fresh start was not enough.
    if (overflowed && pagesNeeded_ == 0) sharpness_ /= 2;
    if (pagesNeeded_ == 0) pagesNeeded_ = pages_;
    const int allowed = std::min(std::max(2 * pagesNeeded_, 4), (pagesNeeded_ + maxTextPages) / 2);
    if (overflowed || roomToSpare || pages_ > allowed) clear();
    paintWaiting();
    texelsDrawn_ = 0;
    std::swap(sizes_, sizesBefore_);
    sizes_.clear();
    return !overflowed;
}

const TextPages::Shelf* TextPages::shelfFor(Vec2 size) {
    auto shelf = std::ranges::find_if(shelves_, [size](const Shelf& each) {
        return each.free.width >= size.x && each.free.height >= size.y && each.free.height < size.y * 1.3F;
    });
    if (shelf == shelves_.end()) {
        if (pages_ == 0 || pageUsed_ + size.y > textPageSize.y) {
            if (pages_ == maxTextPages) return nullptr;
            host_->graphics().createTexture(++pages_, toCell(textPageSize));
            pageUsed_ = 0;
        }
        shelves_.push_back({pages_, {0, pageUsed_, textPageSize.x, size.y}});
        shelf = shelves_.end() - 1;
        pageUsed_ += size.y;
    }
    shelf->free.x += size.x;
    shelf->free.width -= size.x;
    return &*shelf;
}

bool TextPages::paint(const platform::TextLine& line, const Rect& part, bool waits) {
    // With a texel more on each side, the parts of a long piece meet without a seam.
    const Vec2 size{part.width + 2, part.height};
    const Shelf* shelf = overflowed_ ? nullptr : shelfFor(size);
    overflowed_ = shelf == nullptr;
    if (overflowed_) return false;
    const Rect area = Rect::at({shelf->free.x - size.x, shelf->free.y}, size);
    const Vec2 origin = Vec2{1, 0} - part.position();
    if (waits) {
        waitingLetters_.append(line.text).append(line.family);
    } else {
        host_->paintText(line, shelf->page, area, origin);
    }
    const FrameData page{.toTexture = {{1 / textPageSize.x, 0}, {0, 1 / textPageSize.y}}};
    pictures_.push_back({shelf->page, page.uvsOf({area.x + 1, area.y, part.width, part.height}),
                         waits ? frame_ : 0, line, area, origin});
    return true;
}

/// Text that is growing or shrinking makes do with the size that it had, or a double or half of that. It is
/// painted anew once it rests.
float TextPages::paintedSize(Hasher style, float wanted) {
    const std::uint64_t sized = Hasher(style).add(wanted).value();
    if (std::exchange(lastAsked_, sized) == sized) return lastAnswer_;
    sizes_[sized] = 1;
    std::uint32_t& rested = index_[style.value()];
    auto size = std::bit_cast<float>(rested);
    if (rested == 0 || (std::fabs(size - wanted) > wanted * 1e-4F && sizesBefore_[sized] != 0)) {
        rested = std::bit_cast<std::uint32_t>(wanted);
        return lastAnswer_ = wanted;
    }
    while (size <= wanted * 0.8F) size *= 2;
    while (size >= wanted * 2) size /= 2;
    return lastAnswer_ = size;
}

void TextPages::draw(const Brush& brush, Vec2 corner, const ShapedLayout& layout, platform::TextLine font,
                     const TextInk& ink) {
    const float em = font.size;
    const float wanted = std::min(em * brush.pixelsPerUnit(), textPageSize.y);
    if (!(em > 0 && wanted >= 0.5F) || ink.color.a == 0 || layout.pieces.empty()) return;
    if (!brush.sees(Rect::at(corner, layout.size).grown(2 * em))) return;
    const float largest = (textPageSize.y - 6) / (ascent + descent + 2 * ink.outline);
    // What is drawn once onto a canvas gets no later frame in which to become sharp.
    float size = std::min(
        (brush.context->repeats ? paintedSize(Hasher(layout.font).add(em), wanted) : wanted) * sharpness_,
        largest);
    if (layout.frame != frame_) layout.pixelsBefore = layout.frame == frame_ - 1 ? layout.pixels : 0;
    layout.frame = frame_;
    layout.pixels = size;
    const bool mayWait =
        brush.context->textMayWait && layout.pixelsBefore >= 0 && size != layout.pixelsBefore;
    if (mayWait && !place(brush, corner, layout, font, ink, size, true))
        size = std::min(layout.pixelsBefore, largest);
    if (size > 0) place(brush, corner, layout, font, ink, size, false);
}

bool TextPages::place(const Brush& brush, Vec2 corner, const ShapedLayout& layout, platform::TextLine font,
                      const TextInk& ink, float size, bool onlyAsks) {
    const float em = font.size;
    bool ready = true;
    font.size = size;
    font.outline = ink.outline * size;
    font.rightToLeft = layout.rightToLeft;

    const float texelsPerUnit = size / em;
    const Vec2 firstPen = layout.pieces[0].pen;
    Transform placing = brush.transform * Transform{{em / size, 0}, {0, em / size}, corner + firstPen};
    // At its own size and upright, text is sharpest with its texels exactly on the pixels.
    const bool snaps = !ink.gliding && std::fabs(placing.across.x - 1) < 1e-3F &&
                       std::fabs(placing.down.y - 1) < 1e-3F && placing.across.y == 0;
    if (snaps) placing = {.offset = roundedPoint(placing.offset)};

    const float margin = std::ceil(overhang * size + font.outline) + 1;
    const float top = std::ceil(ascent * size + font.outline) + 1;
    const float height = top + std::ceil(descent * size + font.outline) + 1;
    const Hasher sized = Hasher().add(size, font.outline);
    const Float4 across = twice(placing.across);
    const Float4 down = twice(placing.down);
    const Float4 offset = twice(placing.offset);
    Batcher& batcher = brush.context->batcher;
    const Rect& clip = batcher.clip();
    const auto shadeOf = [&brush](Color color) {
        if (brush.tint != colors::white) color = modulate(color, brush.tint);
        return Word4{} + std::bit_cast<std::uint32_t>(color.a < 255 ? premultiplied(color) : color);
    };
    const Word4 shade = shadeOf(ink.color);
    for (const ShapedLayout::Piece& piece : layout.pieces) {
        const int phases = piece.length == 1 && size < halfPixelsBelow ? 2 : 1;
        Vec2 pen = (piece.pen - firstPen) * texelsPerUnit;
        std::uint32_t phase = 0;
        if (snaps) {
            const Vec2 whole = roundedPoint(pen - Vec2{phases == 2 ? 0.25F : 0, 0});
            phase = phases == 2 && pen.x - whole.x >= 0.25F ? 1 : 0;
            pen = whole;
        }
        const Float4 origin = offset + across * pen.x + down * (pen.y - top);
        // Emoji keep their colours, so the letters beside them are painted in theirs instead of being tinted.
        const bool painted = piece.hasEmoji && ink.outline == 0;
        font.color = painted ? Color{ink.color.r, ink.color.g, ink.color.b, 255} : colors::white;

        const float right = std::ceil(piece.width * texelsPerUnit) + margin;
        for (Rect part{-margin, -top, 0, height}; part.x < right; part.x += widestPart) {
            part.width = std::min(widestPart, right - part.x);
            const float end = part.x + part.width;
            const Float4 upper = origin + across * Float4{part.x, part.x, end, end};
            const Float4 lower = shuffled<2, 3, 0, 1>(upper, upper) + down * height;
            if (!mayShow(shuffled<0, 2, 4, 6>(upper, lower), shuffled<1, 3, 5, 7>(upper, lower), clip))
                continue;
            const auto color = std::bit_cast<std::uint32_t>(font.color);
            std::uint32_t& number = index_[Hasher(sized).add(piece.key, color, part.x).value()];
            if (number == 0) {
                const auto next = static_cast<std::uint32_t>(pictures_.size() + 1);
                font.text = std::string_view(layout.letters).substr(piece.start, piece.length);
                if (!paint(font, part, onlyAsks) ||
                    (phases == 2 && !paint(font, part.moved({-0.5F, 0}), onlyAsks)))
                    continue;
                number = next;
                batcher.touch();
            }
            const Picture& picture = pictures_[number - 1 + phase];
            if (picture.waitsSince == frame_) {
                ready = false;
                if (!onlyAsks) paintWaiting();
            }
            if (onlyAsks) continue;
            texelsDrawn_ += part.width * height;
            batcher.addQuad(picture.page, brush.blend, upper, lower, loadLanes<Word4>(picture.uvs.data()),
                            painted ? shadeOf({255, 255, 255, ink.color.a}) : shade);
        }
    }
    return ready;
}

} // namespace skiff::detail
