#include "formats/decimal.hpp"

#include <skiff/core/strings.hpp>

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#else
#include <fast_float/fast_float.h>
#endif

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace skiff::detail {

// `scanDouble` reads the number that `text` starts with, and returns how many characters that took. All four
// calls round correctly and ignore the locale, so hosts agree. On the web, fast_float would cost 15 KB of
// gzip and std::to_chars 53.
#ifdef __EMSCRIPTEN__

// clang-format off
EM_JS(std::size_t, scanDouble, (const char* text, std::size_t size, double* number), {
    const word = new TextDecoder().decode(HEAPU8.subarray(text, text + size));
    const read = word.match("^-?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?")?.[0] ?? "";
    HEAPF64[number / 8] = Number(read);
    return read.length;
})
// clang-format on

namespace {

std::string printDouble(double number, int digits) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, number);
    return text.data();
}

#else

namespace {

std::size_t scanDouble(const char* text, std::size_t size, double* number) {
    return static_cast<std::size_t>(fast_float::from_chars(text, text + size, *number).ptr - text);
}

std::string printDouble(double number, int digits) {
    std::array<char, 32> text{};
    char* end = std::to_chars(text.data(), &text.back(), number, std::chars_format::general, digits).ptr;
    return {text.data(), end};
}

#endif

/// The text with the fewest digits, from `fewest` to `most`, that reads back as `number`.
template <class Real>
std::string shortest(Real number, int fewest, int most) {
    for (int digits = fewest;; ++digits) {
        std::string text = printDouble(number, digits);
        if (digits == most || static_cast<Real>(parseDecimal(text).value_or(0)) == number) return text;
    }
}

} // namespace

std::optional<double> popDecimal(std::string_view& text) {
    const std::size_t plus = text.starts_with('+') && !text.starts_with("+-") ? 1 : 0;
    const std::string_view word = text.substr(plus, text.find_first_not_of("0123456789+-.eE") - plus);
    // Nearly all of a map's numbers are whole, and those are far quicker to read.
    const std::optional<std::int64_t> whole = word.starts_with('+') ? std::nullopt : parseInteger(word);
    auto number = static_cast<double>(whole.value_or(0));
    const std::size_t length = whole ? word.size() : scanDouble(word.data(), word.size(), &number);
    if (length == 0 || std::isinf(number)) return std::nullopt;
    text.remove_prefix(plus + length);
    return number;
}

std::optional<double> parseDecimal(std::string_view text) {
    text = trimmed(text);
    const auto number = popDecimal(text);
    return text.empty() ? number : std::nullopt;
}

std::string formatDecimal(double number) {
    if (std::fabs(number) < 1e16 && number == std::floor(number))
        return concat(static_cast<std::int64_t>(number));
    return shortest(number, 15, 17);
}

double shortestDecimal(float number) {
    if (!(std::fabs(number) < 1e38F) || number == std::floor(number)) return number;
    return parseDecimal(shortest(number, 6, 9)).value_or(number);
}

} // namespace skiff::detail
