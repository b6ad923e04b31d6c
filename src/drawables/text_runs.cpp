#include "drawables/text_runs.hpp"

#include "core/letters.hpp"
#include "platform/unicode.hpp"

namespace skiff::detail {
namespace {

struct Grapheme {
    std::size_t start;
    char32_t code;
    Direction direction;
    /// It is part of a number among right-to-left letters.
    bool number = false;
};

bool isAnyDigit(char32_t code) {
    return code - '0' < 10 || code - 0x660 < 10 || code - 0x6f0 < 10;
}

/// The scripts from Arabic to Myanmar, then Khmer and Mongolian, and Arabic's presentation forms.
bool joinsNeighbours(char32_t code) {
    return (code >= 0x600 && code < 0x10a0) || (code >= 0x1780 && code < 0x18b0) ||
           (code >= 0xfb50 && code < 0xff00);
}

/// A number has the direction of the letters before it, and keeps its separators.
void resolveNumbers(std::vector<Grapheme>& letters, Direction paragraph) {
    Direction strong = paragraph;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        Grapheme& letter = letters[i];
        if (letter.code == '\n' || letter.code == '\r') letter.direction = paragraph;
        if (letter.direction != Direction::Neutral) {
            strong = letter.direction;
            continue;
        }
        const bool afterDigit = i > 0 && isAnyDigit(letters[i - 1].code);
        const bool beforeDigit = i + 1 < letters.size() && isAnyDigit(letters[i + 1].code);
        const bool separates =
            letter.code == '.' || letter.code == ',' || letter.code == ':' || letter.code == '/';
        if (!isAnyDigit(letter.code) && !(separates && afterDigit && beforeDigit)) continue;
        letter.direction = strong;
        letter.number = strong == Direction::RightToLeft;
    }
}

/// Neutrals between letters of one direction take it, and all others that of the paragraph.
void resolveNeutrals(std::vector<Grapheme>& letters, Direction paragraph) {
    for (std::size_t first = 0; first < letters.size(); ++first) {
        std::size_t end = first;
        while (end < letters.size() && letters[end].direction == Direction::Neutral) ++end;
        const bool enclosed =
            first > 0 && end < letters.size() && letters[first - 1].direction == letters[end].direction;
        for (; first < end; ++first) letters[first].direction = enclosed ? letters[end].direction : paragraph;
    }
}

} // namespace

std::vector<TextRun> splitIntoRuns(std::string_view text, std::string_view breaks,
                                   std::span<const MarkupSpan> spans, bool rightToLeft) {
    std::vector<Grapheme> letters;
    for (std::size_t at = 0, span = 0; at < text.size(); ++at) {
        // A tag inside a grapheme divides it.
        const bool startsSpan = span < spans.size() && spans[span].start == at;
        if (startsSpan) ++span;
        if (!startsSpan && breaks[at] == platform::NoBreak) continue;
        std::string_view rest = text.substr(at);
        const char32_t code = popCodePoint(rest);
        letters.push_back({at, code, directionOf(code)});
    }
    const Direction paragraph = rightToLeft ? Direction::RightToLeft : Direction::LeftToRight;
    resolveNumbers(letters, paragraph);
    resolveNeutrals(letters, paragraph);

    std::vector<TextRun> runs;
    const MarkupSpan* span = spans.data();
    char32_t previous = 0;
    for (const Grapheme& letter : letters) {
        if (span != &spans.back() && span[1].start == letter.start) ++span;
        const bool backward = letter.direction == Direction::RightToLeft && !letter.number;
        const int level = backward ? 1 : (rightToLeft || letter.number ? 2 : 0);
        const bool apart =
            (span->wave || span->shake) && !(joinsNeighbours(previous) && joinsNeighbours(letter.code));
        if (runs.empty() || apart || runs.back().span != span || runs.back().level != level)
            runs.push_back({letter.start, span, level});
        if (!isInvisible(letter.code)) previous = letter.code;
    }
    return runs;
}

} // namespace skiff::detail
