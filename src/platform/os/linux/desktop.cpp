#include "platform/os/desktop.hpp"

#include "platform/native/owned.hpp"
#include "platform/os/environment.hpp"
#include "platform/os/posix/child_process.hpp"

#include <skiff/core/strings.hpp>

#include <SDL.h>

#include <algorithm>

namespace skiff::platform {
namespace {

/// Follows gettext: the list in LANGUAGE, then the first of LC_ALL, LC_MESSAGES and LANG that is set.
std::string gettextLanguages() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environmentVariable(name);
    }
    const std::string list = concat(environmentVariable("LANGUAGE"), ':', locale);
    std::string tags;
    for (const std::string_view entry : split(list, ':')) {
        const std::string_view tag = entry.substr(0, entry.find_first_of(".@"));
        if (!tag.empty() && tag != "C" && tag != "POSIX") tags += concat(tags.empty() ? "" : ",", tag);
    }
    std::ranges::replace(tags, '_', '-');
    return tags;
}

/// GNOME's settings, which KDE and others keep in step for the sake of GTK programs.
std::string gnomeSettings() {
    if (environmentVariable("XDG_CURRENT_DESKTOP").empty()) return {};
    return ChildProcess::quickOutputOf({"gsettings", "list-recursively", "org.gnome.desktop.interface"});
}

} // namespace

DesktopSettings readDesktopSettings() {
    const std::string settings = gnomeSettings();
    const auto says = [&settings](std::string_view text) { return settings.find(text) != std::string::npos; };
    return {.languages = gettextLanguages(),
            .dark = says("color-scheme 'prefer-dark'") || environmentVariable("GTK_THEME").ends_with(":dark"),
            .reducedMotion = says("enable-animations false")};
}

// X11 desktops give their scale as the resource Xft.dpi, where SDL reports the panel's density. Xlib is
// loaded by name, as SDL does it, so that the program also starts on a system without it.
float windowUnitsPerPoint() {
    if (SDL_GetCurrentVideoDriver() != std::string_view("x11")) return 1;
    const Owned<void, SDL_UnloadObject> xlib(SDL_LoadObject("libX11.so.6"));
    if (!xlib) return 1;
    const auto function = [&xlib](const char* name) { return SDL_LoadFunction(xlib.get(), name); };
    const auto openDisplay = reinterpret_cast<void* (*)(const char*)>(function("XOpenDisplay"));
    const auto resource =
        reinterpret_cast<char* (*)(void*, const char*, const char*)>(function("XGetDefault"));
    const auto closeDisplay = reinterpret_cast<int (*)(void*)>(function("XCloseDisplay"));

    void* display = openDisplay(nullptr);
    if (display == nullptr) return 1;
    const char* setting = resource(display, "Xft", "dpi");
    const int dotsPerInch = setting != nullptr ? SDL_atoi(setting) : 96;
    closeDisplay(display);
    return std::clamp(static_cast<float>(dotsPerInch) / 96, 1.0F, 4.0F);
}

} // namespace skiff::platform
