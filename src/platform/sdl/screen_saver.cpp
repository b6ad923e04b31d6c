#include "platform/sdl/screen_saver.hpp"

#include <cstdlib>
#include <utility>

namespace skiff::platform {

void ScreenSaver::handle(const SDL_Event& event) {
    // A worn stick trembles around its centre with nobody there.
    const bool pushed =
        event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 3;
    if (pushed || event.type == SDL_CONTROLLERBUTTONDOWN) used_ = true;
}

void ScreenSaver::update(double seconds) {
    if (std::exchange(used_, false)) heldUntil_ = seconds + idleSeconds;
    const bool allowed = seconds >= heldUntil_;
    if (allowed == (SDL_IsScreenSaverEnabled() == SDL_TRUE)) return;
    if (allowed) {
        SDL_EnableScreenSaver();
    } else {
        SDL_DisableScreenSaver();
    }
}

} // namespace skiff::platform
