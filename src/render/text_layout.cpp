#include "render/text_layout.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view ellipsis = "…";

bool startsRightToLeft(std::string_view text) {
    while (!text.empty()) {
        const char32_t code = popCodePoint(text);
        const bool arabicDigit = (code >= 0x660 && code <= 0x66c) || (code >= 0x6f0 && code <= 0x6f9);
        if (arabicDigit) continue;
        if ((code >= 0x590 && code < 0x900) || (code >= 0xfb1d && code < 0xff00) || code == 0x200f)
            return true;
        const bool latin = (code | 32) >= 'a' && (code | 32) <= 'z';
        if (latin || (code >= 0xc0 && code < 0x2000 && code != 0xd7) || code == 0x200e || code > 0x2e7f)
            break;
    }
    return false;
}

/// The length of the longest start of a word that fits, and of one character at least.
std::size_t fittingCharacters(std::string_view word, float limit, TextMeasurer& measurer) {
    std::string_view rest = word;
    popCodePoint(rest);
    std::size_t length = 0;
    do {
        length = word.size() - rest.size();
    } while (popCodePoint(rest) != 0 && measurer.width(word.substr(0, word.size() - rest.size())) <= limit);
    return length;
}

/// The length of the first line of a paragraph. Words are measured singly, so that their widths stay cached.
std::size_t fittingLength(std::string_view paragraph, float limit, TextMeasurer& measurer) {
    constexpr std::size_t longestMeasured = 400;
    if (!(limit > 0) || paragraph.empty()) return paragraph.size();
    if (paragraph.size() <= longestMeasured && measurer.width(paragraph) <= limit) return paragraph.size();
    float used = 0;
    std::size_t length = 0;
    while (length < paragraph.size()) {
        const std::string_view word = paragraph.substr(length, paragraph.find(' ', length + 1) - length);
        used += word.size() <= longestMeasured ? measurer.width(word) : limit * 2;
        if (used > limit) return length > 0 ? length : fittingCharacters(word, limit, measurer);
        length += word.size();
    }
    return length;
}

} // namespace

void TextLayout::shortenLastLine(float limit, TextMeasurer& measurer) {
    std::string_view kept = lines_.back().text;
    const float room = limit - measurer.width(ellipsis);
    if (limit > 0 && lines_.back().width > room)
        kept = kept.substr(0, fittingCharacters(kept, room, measurer));
    shortened_ = trimmed(kept);
    shortened_ += ellipsis;
    lines_.back() = {shortened_, measurer.width(shortened_)};
}

void TextLayout::arrange(std::string_view text, const TextStyle& style, TextMeasurer& measurer) {
    rightToLeft_ = startsRightToLeft(text);
    const bool atRight =
        style.align == Align::Right || style.align == (rightToLeft_ ? Align::Start : Align::End);
    alignment_ = style.align == Align::Center ? 0.5F : (atRight ? 1 : 0);

    // A limit taken from the text's own width must not wrap it through rounding.
    const float limit = style.wrapWidth * 1.0001F;
    lines_.clear();
    std::size_t paragraphEnd = 0;
    for (std::size_t at = 0; at != npos;) {
        if (at >= paragraphEnd) paragraphEnd = std::min(text.find('\n', at), text.size());
        const std::string_view rest = text.substr(at, paragraphEnd - at);
        std::string_view line = rest.substr(0, fittingLength(rest, limit, measurer));
        at += std::min(rest.find_first_not_of(' ', line.size()), rest.size());
        if (at == paragraphEnd) at = at == text.size() ? npos : at + 1;

        const bool cut = at != npos && std::ssize(lines_) + 1 == style.maxLines;
        if (cut && line.size() < rest.size()) line = rest.substr(0, fittingCharacters(rest, limit, measurer));
        lines_.push_back({line, measurer.width(line)});
        if (cut) {
            shortenLastLine(limit, measurer);
            break;
        }
    }
    width_ = std::ranges::max(lines_, {}, &Line::width).width;
}

} // namespace skiff::detail
