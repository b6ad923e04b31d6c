#ifdef _WIN32

#include "core/transcode.hpp"

#include <windows.h>

#include <mlang.h>

namespace skiff::detail {
namespace {

/// IID_IMultiLanguage2, which MinGW's libraries lack.
constexpr IID multiLanguage2Id{0xdccfc164, 0x2b38, 0x11d2, {0xb7, 0xec, 0x00, 0xc0, 0x4f, 0x8f, 0x5d, 0x9a}};

/// The code page that an encoding's name on the web stands for; 0 if there is none.
UINT codePageNamed(const std::string& encoding) {
    // Browsers read these as Windows-1252, which adds to them, and a file must read the same on every host.
    if (encoding == "iso-8859-1" || encoding == "latin1" || encoding == "us-ascii") return 1252;

    const HRESULT started = ::CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    MIMECSETINFO info{};
    IMultiLanguage2* names = nullptr;
    if (SUCCEEDED(::CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, multiLanguage2Id,
                                     reinterpret_cast<void**>(&names)))) {
        const BSTR name = ::SysAllocString(std::wstring(encoding.begin(), encoding.end()).c_str());
        if (names->GetCharsetInfo(name, &info) != S_OK) info = {};
        ::SysFreeString(name);
        names->Release();
    }
    if (SUCCEEDED(started)) ::CoUninitialize();
    return info.uiInternetEncoding;
}

std::optional<std::wstring> widened(std::string_view bytes, const std::string& encoding) {
    if (encoding.starts_with("utf-16")) {
        std::wstring units(bytes.size() / 2, L'\0');
        bytes.copy(reinterpret_cast<char*>(units.data()), units.size() * 2);
        if (encoding == "utf-16be") {
            for (wchar_t& unit : units) unit = static_cast<wchar_t>(unit << 8 | unit >> 8);
        }
        if (bytes.size() % 2 != 0) units += L'\xfffd';
        return units;
    }
    const UINT page = codePageNamed(encoding);
    if (page == 0 || ::IsValidCodePage(page) == FALSE) return std::nullopt;
    const int size = static_cast<int>(bytes.size());
    std::wstring units(bytes.size(), L'\0');
    units.resize(
        static_cast<std::size_t>(::MultiByteToWideChar(page, 0, bytes.data(), size, units.data(), size)));
    return units;
}

} // namespace

std::optional<std::string> transcode(std::string_view bytes, const std::string& encoding) {
    const std::optional<std::wstring> units = widened(bytes, encoding);
    if (!units) return std::nullopt;
    std::string text(units->size() * 3, '\0');
    const int written = ::WideCharToMultiByte(CP_UTF8, 0, units->data(), static_cast<int>(units->size()),
                                              text.data(), static_cast<int>(text.size()), nullptr, nullptr);
    text.resize(static_cast<std::size_t>(written));
    return text;
}

} // namespace skiff::detail

#endif
