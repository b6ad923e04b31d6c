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

namespace skiff::detail {

// `scanDouble` reads the number that `text` starts with, and `printDouble` writes the shortest text that
// reads back as `number`, in up to 24 characters. Each returns how many that took. All four round correctly
// and ignore the locale, so hosts agree. On the web, fast_float would cost 15 KB of gzip and
// std::to_chars 53.
#ifdef __EMSCRIPTEN__

// clang-format off
EM_JS(std::size_t, scanDouble, (const char* text, std::size_t size, double* number), {
    const word = new TextDecoder().decode(HEAPU8.subarray(text, text + size));
    const read = word.match("^-?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?")?.[0] ?? "";
    HEAPF64[number / 8] = Number(read);
    return read.length;
})

EM_JS(std::size_t, printDouble, (double number, bool scientific, char* text), {
    const word = scientific ? number.toExponential().replace(new RegExp("(e.)(.)$"), (all, sign, digit) => sign + "0" + digit) : String(number);
    return new TextEncoder().encodeInto(word, HEAPU8.subarray(text)).written;
})
// clang-format on

#else

namespace {

std::size_t scanDouble(const char* text, std::size_t size, double* number) {
    return static_cast<std::size_t>(fast_float::from_chars(text, text + size, *number).ptr - text);
}

std::size_t printDouble(double number, bool scientific, char* text) {
    const auto format = scientific ? std::chars_format::scientific : std::chars_format::fixed;
    return static_cast<std::size_t>(std::to_chars(text, text + 24, number, format).ptr - text);
}

} // namespace

#endif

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
    std::array<char, 24> text{};
    const bool scientific = std::fabs(number) < 1e-4 || std::fabs(number) >= 1e16;
    return {text.data(), printDouble(number, scientific, text.data())};
}

double shortestDecimal(float number) {
    // Powers of ten are exact this far, so the quotient is what the decimal's text would parse to.
    for (double scale = 1; scale <= 1e22; scale *= 10) {
        const double decimal = std::nearbyint(number * scale) / scale;
        if (static_cast<float>(decimal) == number) return decimal;
    }
    return number;
}

} // namespace skiff::detail
