#include "platform/os/desktop.hpp"

#include "core/wide_text.hpp"

#include <windows.h>

#include <algorithm>

namespace skiff::platform {
namespace {

std::string displayLanguages() {
    ULONG count = 0;
    ULONG length = 0;
    ::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
    std::wstring tags(length, L'\0');
    ::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, tags.data(), &length);
    // Each tag ends with a zero, and the list with another.
    tags.erase(tags.find_last_not_of(L'\0') + 1);
    std::ranges::replace(tags, L'\0', L',');
    return detail::fromWide(tags);
}

bool appsAreDark() {
    DWORD light = 1;
    DWORD size = sizeof light;
    ::RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                   L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &light, &size);
    return light == 0;
}

} // namespace

DesktopSettings readDesktopSettings() {
    BOOL animations = TRUE;
    ::SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animations, 0);
    return {.languages = displayLanguages(), .dark = appsAreDark(), .reducedMotion = animations == FALSE};
}

float windowUnitsPerPoint() {
    // SDL does the scaling, as SDL_HINT_WINDOWS_DPI_SCALING asks.
    return 1;
}

} // namespace skiff::platform
