#include "platform/os/desktop.hpp"

#include "platform/native/owned.hpp"
#include "platform/os/posix/child_process.hpp"

#include <skiff/core/strings.hpp>

#include <SDL.h>

namespace skiff::platform {
namespace {

std::string userDefault(const char* domain, const char* key) {
    return std::string(trimmed(ChildProcess::quickOutputOf({"defaults", "read", domain, key})));
}

std::string preferredLanguages() {
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    std::string tags;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        tags += concat(tags.empty() ? "" : ",", locale->language);
        if (locale->country != nullptr) tags += concat('-', locale->country);
    }
    return tags;
}

} // namespace

DesktopSettings readDesktopSettings() {
    return {.languages = preferredLanguages(),
            .dark = userDefault("-g", "AppleInterfaceStyle") == "Dark",
            .reducedMotion = userDefault("com.apple.universalaccess", "reduceMotion") == "1"};
}

float windowUnitsPerPoint() {
    return 1;
}

} // namespace skiff::platform
