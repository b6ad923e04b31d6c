#include "platform/sdl/preferences.hpp"

#include "platform/os/desktop.hpp"

#include <SDL.h>

namespace skiff::platform {
namespace {

using detail::Event;

bool hasTouchScreen() {
    for (int device = 0; device < SDL_GetNumTouchDevices(); ++device) {
        if (SDL_GetTouchDeviceType(SDL_GetTouchDevice(device)) == SDL_TOUCH_DEVICE_DIRECT) return true;
    }
    return false;
}

} // namespace

Event readPreferences() {
    const DesktopSettings settings = readDesktopSettings();
    Event event{.type = Event::Preferences, .text = settings.languages.empty() ? "en" : settings.languages};
    if (settings.dark) event.code |= Event::Dark;
    if (settings.reducedMotion) event.code |= Event::ReducedMotion;
    if (hasTouchScreen()) event.code |= Event::TouchScreen;
    return event;
}

} // namespace skiff::platform
