#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace skiff {

namespace detail {
void appendPart(std::string& out, std::string_view text);
void appendPart(std::string& out, const std::string& text);
void appendPart(std::string& out, const char* text);
void appendPart(std::string& out, char letter);
void appendPart(std::string& out, double number);
void appendWhole(std::string& out, std::uint64_t magnitude, bool negative);

template <class Whole>
    requires(std::is_integral_v<Whole> && !std::is_same_v<Whole, char>)
void appendPart(std::string& out, Whole whole) {
    const auto bits = static_cast<std::uint64_t>(whole);
    const bool negative = std::is_signed_v<Whole> && static_cast<std::int64_t>(bits) < 0;
    appendWhole(out, negative ? 0 - bits : bits, negative);
}

/// Numbers and literals are passed by value, so that a caller need not first store them.
template <class Part>
using PassedPart = std::conditional_t<std::is_class_v<Part>, const Part&, std::decay_t<const Part>>;

template <class... Parts>
std::string joined(Parts... parts) {
    std::string out;
    (detail::appendPart(out, parts), ...);
    return out;
}
} // namespace detail

/// Joins text and numbers: `concat("Score ", 12)`. Fractions get up to three decimals.
/// It stands in for `std::format`, which would more than double a web game's download.
template <class... Parts>
[[gnu::always_inline]] inline std::string concat(const Parts&... parts) {
    return detail::joined<detail::PassedPart<Parts>...>(parts...);
}

/// A number with exactly `decimals` digits (0 to 9) after the point, and at least `digits` before it.
std::string fixed(double number, int decimals, int digits = 1);

/// The last `digits` (1 to 16) of a number in lower-case hexadecimal.
std::string toHex(std::uint64_t number, int digits = 16);

/// `text` with A to Z as a to z. Other letters stay, so it is for keywords and file endings.
std::string asciiLowerCase(std::string_view text);

/// The whole number that all of `text` spells in decimal, or nothing if it spells none or overflows.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// `text` without ASCII white space at either end.
std::string_view trimmed(std::string_view text);

/// The pieces of `text` between separators, empty ones included. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// A text file, decoded.
struct DecodedText {
    /// UTF-8 with "\n" line ends. An XML declaration in it says so too, so decoding it again changes nothing.
    std::string text;
    /// Empty if all was read; otherwise "fileName:line: cause" for the first thing that was not.
    std::string warning;
};

/// Decodes a file in the encoding that its byte order mark gives, or else its XML declaration, or else as
/// UTF-8. Bytes that are not valid in it become U+FFFD, and the rest is still read.
DecodedText decodeTextFile(std::string_view bytes, std::string_view fileName);

/// The text of `decodeTextFile`. Its warning goes to standard error, which is the console in a browser.
std::string decodeText(std::string_view bytes, std::string_view fileName = "text");

/// Removes the first character from UTF-8 `text` and returns it. A damaged sequence gives U+FFFD, and
/// empty text gives 0.
char32_t popCodePoint(std::string_view& text);

/// Adds a character to UTF-8 text. A value that is no character adds U+FFFD.
void appendCodePoint(std::string& text, char32_t codePoint);

/// `text` made safe for a terminal: control characters and direction overrides become visible escapes.
std::string printable(std::string_view text);

} // namespace skiff
