#include <skiff/core/strings.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace skiff {

void detail::appendPart(std::string& out, std::string_view text) {
    out += text;
}

void detail::appendPart(std::string& out, const std::string& text) {
    out += text;
}

void detail::appendPart(std::string& out, const char* text) {
    out += text;
}

void detail::appendPart(std::string& out, char letter) {
    out += letter;
}

void detail::appendPart(std::string& out, double number) {
    std::string text = fixed(number, 3);
    if (text.find('.') != std::string::npos) {
        while (text.back() == '0') text.pop_back();
        if (text.back() == '.') text.pop_back();
    }
    out += text;
}

void detail::appendWhole(std::string& out, std::uint64_t magnitude, bool negative) {
    if (negative) out += '-';
    if (magnitude >= 10) appendWhole(out, magnitude / 10, false);
    out += static_cast<char>('0' + magnitude % 10);
}

std::string fixed(double number, int decimals, int digits) {
    if (std::isnan(number)) return "nan";
    if (std::isinf(number)) return number < 0 ? "-inf" : "inf";
    decimals = std::clamp(decimals, 0, 9);
    double scaled = std::fabs(number);
    int zeros = decimals;
    for (; zeros > 0 && scaled < 1e17; --zeros) scaled *= 10;
    for (; scaled >= 1e18; ++zeros) scaled /= 10;
    const auto rounded = static_cast<std::uint64_t>(std::floor(scaled + 0.5));
    std::string figures = concat(rounded);
    figures.append(static_cast<std::size_t>(zeros), '0');

    const int count = static_cast<int>(figures.size());
    std::string out = number < 0 && rounded != 0 ? "-" : "";
    for (int left = std::max(count, std::clamp(digits, 1, 40) + decimals); left > 0; --left) {
        if (left == decimals) out += '.';
        out += left > count ? '0' : figures[static_cast<std::size_t>(count - left)];
    }
    return out;
}

std::string toHex(std::uint64_t number, int digits) {
    std::string text;
    for (int digit = std::clamp(digits, 1, 16); digit-- > 0;)
        text += "0123456789abcdef"[number >> 4 * digit & 15];
    return text;
}

std::string asciiLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    return lower;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string_view trimmed(std::string_view text) {
    const auto blank = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    while (!text.empty() && blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && blank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (true) {
        const std::size_t end = text.find(separator);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

} // namespace skiff
