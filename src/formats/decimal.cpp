#include "formats/decimal.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace skiff::detail {
namespace {

/// A sum of two doubles, good for about 100 bits: enough to round 19 digits to the nearest double.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide sum(double larger, double smaller) {
    const double high = larger + smaller;
    return {high, smaller - (high - larger)};
}

/// Dekker's exact product, from halves of 26 bits whose own products cannot round.
constexpr Wide product(double a, double b) {
    const auto top = [](double x) { return x * 134217729 - (x * 134217729 - x); };
    const double aTop = top(a);
    const double bTop = top(b);
    const double high = a * b;
    return {high, aTop * bTop - high + aTop * (b - bTop) + (a - aTop) * bTop + (a - aTop) * (b - bTop)};
}

constexpr Wide product(Wide a, Wide b) {
    const Wide exact = product(a.high, b.high);
    return sum(exact.high, exact.low + a.high * b.low + a.low * b.high);
}

/// 5^22 is the last power that a double holds exactly.
constexpr int stride = 22;
/// 5^0, 5^22, 5^44 and so on, so that a file full of far exponents is as quick to read as any other.
constexpr auto strides = [] {
    std::array<Wide, 16> powers{{{1, 0}}};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = product(powers[i - 1], {2384185791015625, 0});
    return powers;
}();

/// `value` times 5^exponent, for exponents up to 351 either way. Leaving out the twos of a power of ten keeps
/// every step far from overflow.
Wide timesPowerOfFive(Wide value, int exponent) {
    Wide factor{1, 0};
    for (int left = std::abs(exponent) % stride; left > 0; --left) factor.high *= 5;
    factor = product(factor, strides[static_cast<std::size_t>(std::abs(exponent) / stride)]);
    if (exponent >= 0) return product(value, factor);
    const double quotient = value.high / factor.high;
    const Wide back = product({quotient, 0}, factor);
    return sum(quotient, (value.high - back.high - back.low + value.low) / factor.high);
}

/// digits x 10^exponent
struct Decimal {
    std::uint64_t digits = 0;
    int exponent = 0;

    double value() const {
        const Wide wide = sum(static_cast<double>(digits & ~0x7ffULL), static_cast<double>(digits & 0x7ffU));
        const int kept = std::clamp(exponent, -350, 310);
        return std::ldexp(timesPowerOfFive(wide, kept).high, kept);
    }
};

/// A positive number rounded to `count` significant digits, or to one more.
Decimal rounded(double number, int count) {
    int twos = 0;
    const double fraction = std::frexp(number, &twos);
    const int exponent = static_cast<int>(std::floor((twos - 1) * 0.30102999566398120)) - count + 1;
    const Wide scaled = timesPowerOfFive({fraction, 0}, -exponent);
    const double high = std::ldexp(scaled.high, twos - exponent);
    const double rest = high - std::floor(high) + std::ldexp(scaled.low, twos - exponent);
    const auto digits = static_cast<std::int64_t>(high) + static_cast<std::int64_t>(std::floor(rest + 0.5));
    return {static_cast<std::uint64_t>(digits), exponent};
}

bool popLetter(std::string_view& text, char letter) {
    if (!text.starts_with(letter)) return false;
    text.remove_prefix(1);
    return true;
}

bool popMinus(std::string_view& text) {
    return !popLetter(text, '+') && popLetter(text, '-');
}

/// Adds the digits at the front of `text`; those past the 19th only move the point. False if there are none.
bool popDigits(std::string_view& text, Decimal& number, bool fraction) {
    const std::size_t before = text.size();
    for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1)) {
        const bool fits = number.digits < 1'000'000'000'000'000'000U;
        if (fits) number.digits = number.digits * 10 + static_cast<unsigned>(text[0] - '0');
        number.exponent += (fits ? 0 : 1) - (fraction ? 1 : 0);
    }
    return text.size() < before;
}

} // namespace

std::optional<double> popDecimal(std::string_view& text) {
    const bool negative = popMinus(text);
    Decimal number;
    const bool whole = popDigits(text, number, false);
    if (popLetter(text, '.') ? !popDigits(text, number, true) : !whole) return std::nullopt;
    if (popLetter(text, 'e') || popLetter(text, 'E')) {
        const int sign = popMinus(text) ? -1 : 1;
        Decimal power;
        if (!popDigits(text, power, false)) return std::nullopt;
        number.exponent += sign * static_cast<int>(std::min<std::uint64_t>(power.digits, 100'000'000));
    }
    const double value = number.exponent == 0 ? static_cast<double>(number.digits) : number.value();
    if (std::isinf(value)) return std::nullopt;
    return negative ? -value : value;
}

std::optional<double> parseDecimal(std::string_view text) {
    text = trimmed(text);
    const auto number = popDecimal(text);
    return text.empty() ? number : std::nullopt;
}

std::string formatDecimal(double number) {
    const double size = std::fabs(number);
    if (size < 1e16 && size == std::floor(size)) return concat(static_cast<std::int64_t>(number));
    Decimal decimal;
    for (int count = 14; count <= 17 && decimal.value() != size; ++count) decimal = rounded(size, count);
    for (; decimal.digits % 10 == 0; decimal.digits /= 10) ++decimal.exponent;

    std::string text = concat(decimal.digits);
    const int point = static_cast<int>(text.size()) + decimal.exponent;
    if (decimal.exponent >= 0 || point < -5) {
        text = concat(text, 'e', decimal.exponent);
    } else if (point > 0) {
        text.insert(static_cast<std::size_t>(point), 1, '.');
    } else {
        text = concat("0.", std::string(static_cast<std::size_t>(-point), '0'), text);
    }
    return concat(number < 0 ? "-" : "", text);
}

double shortestDecimal(float number) {
    const float size = std::fabs(number);
    if (!(size < 1e38F) || size == std::floor(size)) return number;
    for (int count = 5; count <= 9; ++count) {
        const double candidate = rounded(size, count).value();
        if (static_cast<float>(candidate) == size) return number < 0 ? -candidate : candidate;
    }
    return number;
}

} // namespace skiff::detail
