#include "platform/os/console.hpp"

#include "core/wide_text.hpp"
#include "platform/os/environment.hpp"

#include <windows.h>

#include <cstdio>

namespace skiff::platform {
namespace {

bool goesSomewhere(DWORD stream) {
    return ::GetFileType(::GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

} // namespace

void joinParentConsole() {
    const bool output = goesSomewhere(STD_OUTPUT_HANDLE);
    const bool errors = goesSomewhere(STD_ERROR_HANDLE);
    if ((output && errors) || ::AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
    if (!output) std::freopen("CONOUT$", "w", stdout);
    if (!errors) std::freopen("CONOUT$", "w", stderr);
}

void alertWithoutConsole(std::string_view message) {
    if (goesSomewhere(STD_ERROR_HANDLE)) return;
    ::MessageBoxW(nullptr, detail::toWide(message).c_str(), programPath().filename().c_str(),
                  MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST);
}

} // namespace skiff::platform
