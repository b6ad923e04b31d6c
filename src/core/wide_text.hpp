#pragma once

// Between UTF-8 and the UTF-16 that Windows takes and gives. Text that is not valid becomes empty.

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace skiff::detail {

inline std::wstring toWide(std::string_view text) try {
    return std::filesystem::path(std::u8string(text.begin(), text.end())).native();
} catch (const std::system_error&) {
    return {};
}

inline std::string fromWide(std::wstring_view text) try {
    const std::u8string utf8 = std::filesystem::path(text).u8string();
    return {utf8.begin(), utf8.end()};
} catch (const std::system_error&) {
    return {};
}

} // namespace skiff::detail
