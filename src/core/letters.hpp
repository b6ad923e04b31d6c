#pragma once

#include <cstdint>
#include <string_view>

// Properties of characters that go by Unicode's blocks, and so are the same on every host.

namespace skiff::detail {

enum class Direction : std::uint8_t { Neutral, LeftToRight, RightToLeft };

/// The way that a letter runs. Digits, punctuation, symbols and emoji are neutral.
Direction directionOf(char32_t code);

/// Whether the first letter that has a direction runs from right to left.
bool startsRightToLeft(std::string_view text);

/// Whether a character only steers its neighbours, as a joiner or a soft hyphen does, and needs no glyph.
bool isInvisible(char32_t code);

/// Whether a character may be, or make its neighbour, an emoji with colours of its own.
constexpr bool mayBeEmoji(char32_t code) {
    return (code >= 0x203c && code < 0x2c00) || code == 0xfe0f || (code >= 0x1f000 && code < 0x20000);
}

} // namespace skiff::detail
