#include "core/transcode.hpp"

// Windows has no iconv: see transcode_windows.cpp.
#ifndef _WIN32

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#else
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#endif

namespace skiff::detail {
namespace {

/// No byte, valid or not, becomes more UTF-8 than this.
constexpr std::size_t mostGrowth = 3;

} // namespace

#ifdef __EMSCRIPTEN__

// The C library's tables of encodings would be larger than a small game, and the browser has its own.
// clang-format off
EM_JS(int, skiffTranscode, (const char* name, int nameSize, const char* bytes, int size, char* out, int room), {
    const view = (start, length) => HEAPU8.subarray(start, start + length);
    try {
        const decoder = new TextDecoder(String.fromCharCode(...view(name, nameSize)));
        return new TextEncoder().encodeInto(decoder.decode(view(bytes, size)), view(out, room)).written;
    } catch (unknownEncoding) {
        return -1;
    }
})
// clang-format on

std::optional<std::string> transcode(std::string_view bytes, const std::string& encoding) {
    std::string text(bytes.size() * mostGrowth, '\0');
    const int written =
        skiffTranscode(encoding.data(), static_cast<int>(encoding.size()), bytes.data(),
                       static_cast<int>(bytes.size()), text.data(), static_cast<int>(text.size()));
    if (written < 0) return std::nullopt;
    text.resize(static_cast<std::size_t>(written));
    return text;
}

#else

std::optional<std::string> transcode(std::string_view bytes, const std::string& encoding) {
    // Browsers read these as Windows-1252, which adds to them, and a file must read the same on every host.
    const bool western = encoding == "iso-8859-1" || encoding == "latin1" || encoding == "us-ascii";
    iconv_t converter = iconv_open("UTF-8", western ? "windows-1252" : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;

    std::string text(bytes.size() * mostGrowth, '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (iconv(converter, &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG &&
           room >= mostGrowth) {
        const std::size_t unit = std::min<std::size_t>(encoding.starts_with("utf-16") ? 2 : 1, left);
        in += unit;
        left -= unit;
        out = std::copy_n("\xef\xbf\xbd", 3, out);
        room -= 3;
    }
    // Encodings with combining marks hold their last letter back until they are told of the end.
    iconv(converter, nullptr, nullptr, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return text;
}

#endif

} // namespace skiff::detail

#endif
