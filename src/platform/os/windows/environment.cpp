#include "platform/os/environment.hpp"

#include "core/wide_text.hpp"

#include <windows.h>

#include <shlobj.h>

namespace skiff::platform {

std::string environmentVariable(const char* name) {
    const std::wstring wideName = detail::toWide(name);
    std::wstring value(::GetEnvironmentVariableW(wideName.c_str(), nullptr, 0), L'\0');
    value.resize(::GetEnvironmentVariableW(wideName.c_str(), value.data(), static_cast<DWORD>(value.size())));
    return detail::fromWide(value);
}

std::filesystem::path programPath() {
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(::GetModuleFileNameW(nullptr, path.data(), longestPath));
    return std::filesystem::path(path).replace_extension();
}

std::filesystem::path userDataFolder() {
    wchar_t* known = nullptr;
    const bool found = SUCCEEDED(::SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &known));
    std::filesystem::path folder = found ? known : programPath().parent_path();
    ::CoTaskMemFree(known);
    return folder;
}

} // namespace skiff::platform
