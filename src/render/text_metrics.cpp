#include "render/text_metrics.hpp"

#include "core/letters.hpp"
#include "platform/unicode.hpp"
#include "replay/debug_tools.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/core/strings.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace skiff::detail {
namespace {

/// Measuring at one size makes lines break alike at every zoom.
constexpr float measuringSize = 64;
/// Layouts are kept by their owners, so forgetting these costs only texts that change.
constexpr std::size_t maxWidths = 30'000;
constexpr std::size_t maxBreakBytes = 250'000;
/// The baseline lies this many ems below the middle of its line, which centres capitals and digits.
constexpr float baselineDrop = 0.35F;

/// Whether the host would put some of a line in another order than its paragraph's.
bool mixesDirections(std::string_view line, bool rightToLeft) {
    while (!line.empty()) {
        const char32_t code = popCodePoint(line);
        const bool reorders = code - 0x202a < 5 || code - 0x2066 < 4;
        if (reorders || directionOf(code) == (rightToLeft ? Direction::LeftToRight : Direction::RightToLeft))
            return true;
    }
    return false;
}

/// Whether the digits from `start` to `end` look the same when they are taken out of their line.
bool standsAlone(std::string_view line, std::size_t start, std::size_t end, bool rightToLeft) {
    std::string_view rest = line.substr(end);
    const char32_t next = popCodePoint(rest);
    // Signs and separators beside a number change its place in the line.
    if (rightToLeft) return (start == 0 || line[start - 1] == ' ') && (next == 0 || next == ' ');
    const bool combines = next - 0x300 < 0x70 || next - 0x20d0 < 0x30 || next - 0xfe00 < 0x10;
    return !combines;
}

bool anyEmojiIn(std::string_view text) {
    while (!text.empty()) {
        if (mayBeEmoji(popCodePoint(text))) return true;
    }
    return false;
}

} // namespace

std::string missingLetter(std::string_view font, char32_t letter) {
    std::string message = concat(font, " has no \"");
    appendCodePoint(message, letter);
    message += "\" (U+";
    for (int shift = letter > 0xfffff ? 20 : (letter > 0xffff ? 16 : 12); shift >= 0; shift -= 4)
        message += "0123456789ABCDEF"[letter >> shift & 15];
    return message += ')';
}

void TextMetrics::startRun(Warnings& warnings) {
    warnings_ = &warnings;
    lettersReported_ = 0;
    fonts_.clear();
    clear();
}

void TextMetrics::expectFont(std::string_view key) {
    if (expectsFont(key)) return;
    fonts_.emplace_back(key);
    ++version_;
}

bool TextMetrics::expectsFont(std::string_view key) const {
    return std::ranges::find(fonts_, key) != fonts_.end();
}

std::string_view TextMetrics::familyOf(const TextStyle& style) const {
    return style.font.empty() && !fonts_.empty() ? fonts_.front() : style.font;
}

void TextMetrics::clear() {
    widths_.clear();
    ++version_;
}

void TextMetrics::useStyle(const TextStyle& style, bool rightToLeft) {
    font_ = {.family = familyOf(style), .size = style.size, .bold = style.bold, .rightToLeft = rightToLeft};
    fontKey_ = Hasher().add(font_.family, font_.bold, rightToLeft);
}

std::uint64_t TextMetrics::keyOf(std::string_view piece) const {
    return Hasher(fontKey_).add(piece).value();
}

float TextMetrics::kerning(std::string_view pair) {
    const std::uint64_t key = Hasher(fontKey_).add(-1, pair[0] << 8 | pair[1]).value();
    std::uint32_t bits = widths_[key];
    if (bits == 0) {
        const float gained = emsOf(pair) - emsOf(pair.substr(0, 1)) - emsOf(pair.substr(1));
        widths_[key] = bits = ~std::bit_cast<std::uint32_t>(gained);
    }
    return std::bit_cast<float>(~bits);
}

void TextMetrics::check(std::string_view piece) {
    enum Finding : std::uint8_t { Unchecked, Present, Absent };
    const std::string_view family = font_.family;
    std::uint32_t& finding = widths_[Hasher().add("font", family).value()];
    if (finding == Unchecked) {
        finding = family.empty() || host_->hasFont(family) ? Present : Absent;
        if (finding == Absent && !expectsFont(family)) {
            warnings_->add(concat("There is ", unknownName("loaded or installed font", family,
                                                           {fonts_.begin(), fonts_.end()})));
        }
    }
    // A font that is on its way may yet bring the letters.
    if (finding == Absent) return;
    while (!piece.empty() && lettersReported_ < mostLettersReported) {
        const char32_t letter = popCodePoint(piece);
        if (letter <= 0xa0 || isInvisible(letter)) continue;
        if (std::exchange(widths_[Hasher().add("letter", family, letter).value()], Present) == Present)
            continue;
        if (host_->hasLetter(family, letter)) continue;
        ++lettersReported_;
        warnings_->add(concat(
            missingLetter(family.empty() ? "The default font" : concat("The font \"", family, '"'), letter),
            ", nor has any font of this device"));
    }
}

float TextMetrics::emsOf(std::string_view piece, std::uint64_t key) {
    if (widths_.size() > maxWidths) widths_.clear();
    std::uint32_t bits = widths_[key];
    if (bits == 0) {
        platform::TextLine line = font_;
        line.text = piece;
        line.size = measuringSize;
        bits = ~std::bit_cast<std::uint32_t>(host_->measureText(line) / measuringSize);
        widths_[key] = bits;
        if (hasDebugTools) check(piece);
    }
    return std::bit_cast<float>(~bits);
}

float TextMetrics::place(std::string_view line, Vec2 start, ShapedLayout* layout) {
    const bool rightToLeft = font_.rightToLeft;
    float used = 0;
    // Places a stretch of the line in pieces of `step` bytes, which run from left to right in any line.
    const auto add = [&](std::size_t from, std::size_t to, std::size_t step) {
        const float before = used;
        const std::size_t first = layout != nullptr ? layout->pieces.size() : 0;
        for (std::size_t at = from; at < to; at += step) {
            const bool kerns =
                at > 0 && (at > from || !rightToLeft) && ((line[at - 1] | line[at]) & 0x80) == 0;
            if (kerns) used += kerning(line.substr(at - 1, 2)) * font_.size;
            const std::string_view piece = line.substr(at, step);
            const std::uint64_t key = keyOf(piece);
            const float width = emsOf(piece, key) * font_.size;
            if (layout != nullptr) {
                layout->pieces.push_back({layout->letters.size(), step, start + Vec2{used, 0}, width, key,
                                          step > 1 && anyEmojiIn(piece)});
                layout->letters += piece;
            }
            used += width;
        }
        if (layout == nullptr || !rightToLeft) return;
        for (std::size_t i = first; i < layout->pieces.size(); ++i) layout->pieces[i].pen.x -= before + used;
    };

    std::size_t placed = 0;
    for (std::size_t at = mixesDirections(line, rightToLeft) ? line.size() : 0; at < line.size(); ++at) {
        const std::size_t number = at;
        while (at < line.size() && line[at] >= '0' && line[at] <= '9') ++at;
        if (at == number || !standsAlone(line, number, at, rightToLeft)) continue;
        add(placed, number, number - placed);
        add(number, at, 1);
        placed = at;
    }
    add(placed, line.size(), line.size() - placed);
    return used;
}

std::string_view TextMetrics::breaks(std::string_view paragraph) {
    if (breaks_.size() > maxBreakBytes) {
        breaks_.clear();
        paragraphs_.clear();
    }
    // All digits break alike, so a changing number is no news.
    Hasher key;
    for (const char byte : paragraph) key.add(byte >= '0' && byte <= '9' ? '0' : byte);
    std::uint32_t& end = paragraphs_[key.value()];
    if (end == 0) {
        breaks_ += platform::findBreaks(paragraph);
        end = static_cast<std::uint32_t>(breaks_.size());
    }
    return std::string_view(breaks_).substr(end - paragraph.size(), paragraph.size());
}

void TextMetrics::arrange(ShapedLayout& layout, std::string_view text, const TextStyle& style,
                          bool rightToLeft) {
    useStyle(style, rightToLeft);
    const float pitch = style.size * style.lineHeight;
    layout.letters.clear();
    layout.pieces.clear();
    layout.rightToLeft = rightToLeft;
    layout.font = fontKey_;
    layout.pixels = -1;
    layout.version = version_;
    float baseline = pitch / 2 + baselineDrop * style.size;
    // A plain line, as a changing number is, need not be measured before it is placed.
    if (!rightToLeft && !(style.wrapWidth > 0) && text.find_first_of("\n\r") == std::string_view::npos) {
        layout.size = {place(text, {0, baseline}, &layout), pitch};
        return;
    }
    lines_.arrange(text, style, rightToLeft, *this);
    layout.size = lines_.size(pitch);
    for (const TextLayout::Line& line : lines_.lines()) {
        Vec2 start{lines_.indent(line) + (rightToLeft ? line.width : 0), baseline};
        for (const std::string_view part : {line.text, line.ending}) {
            const float width = place(part, start, &layout);
            start.x += rightToLeft ? -width : width;
        }
        baseline += pitch;
    }
}

} // namespace skiff::detail
