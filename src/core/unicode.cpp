#include <skiff/core/strings.hpp>

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace skiff {
namespace {

constexpr char32_t replacement = 0xfffd;

} // namespace

char32_t popCodePoint(std::string_view& text) {
    if (text.empty()) return 0;
    const char* next = text.data();
    const bool ascii = static_cast<unsigned char>(*next) < 0x80;
    if (!ascii && utf8::find_invalid(next, next + std::min<std::size_t>(text.size(), 4)) == next) {
        text.remove_prefix(1);
        return replacement;
    }
    const char32_t code = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return code;
}

void appendCodePoint(std::string& text, char32_t codePoint) {
    const bool valid = codePoint < 0xd800 || (codePoint > 0xdfff && codePoint <= 0x10ffff);
    utf8::unchecked::append(valid ? codePoint : replacement, std::back_inserter(text));
}

std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const char32_t code = popCodePoint(text);
        const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
        const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (!control && !reorders) {
            appendCodePoint(out, code);
            continue;
        }
        out += control ? "\\x" : "\\u";
        out += toHex(code, control ? 2 : 4);
    }
    return out;
}

} // namespace skiff
