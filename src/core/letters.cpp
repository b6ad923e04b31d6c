#include "core/letters.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::detail {
namespace {

/// `ranges` holds pairs: the first character of a range, and the first after it.
bool inRanges(char32_t code, std::u32string_view ranges) {
    std::size_t passed = 0;
    while (passed < ranges.size() && ranges[passed] <= code) ++passed;
    return passed % 2 == 1;
}

} // namespace

Direction directionOf(char32_t code) {
    constexpr std::u32string_view leftToRight =
        U"A[a{\xc0\xd7\xd8\xf7\xf8\x2b9\x370\x590\x900\x2000\x200e\x200f\x2c00\x2e00\x3005\x3008\x3041\x3297"
        U"\x329a\xfb1d\xff21\xff3b\xff41\xff5b\xff66\xffe0\x10000\x10800\x11000\x1e800\x20000\xe0000";
    constexpr std::u32string_view rightToLeft =
        U"\x590\x660\x66d\x6f0\x6fa\x900\x200f\x2010\xfb1d\xfe00\xfe70"
        U"\xfeff\x10800\x11000\x1e800\x1f000";
    if (inRanges(code, leftToRight)) return Direction::LeftToRight;
    return inRanges(code, rightToLeft) ? Direction::RightToLeft : Direction::Neutral;
}

bool startsRightToLeft(std::string_view text) {
    Direction direction = Direction::Neutral;
    while (!text.empty() && direction == Direction::Neutral) direction = directionOf(popCodePoint(text));
    return direction == Direction::RightToLeft;
}

bool isInvisible(char32_t code) {
    return inRanges(code,
                    U"\xad\xae\x34f\x350\x61c\x61d\x180b\x1810\x200b\x2010\x202a\x202f\x2060\x2070\xfe00"
                    U"\xfe10\xfeff\xff00\xe0000\xe1000");
}

} // namespace skiff::detail
