#pragma once

#include <SDL_events.h>

namespace skiff::platform {

/// Desktops do not count a gamepad as activity, so this holds the screen saver off while one is in use.
class ScreenSaver {
public:
    static constexpr double idleSeconds = 300;

    void handle(const SDL_Event& event);
    /// `seconds` is a steady time.
    void update(double seconds);

private:
    bool used_ = false;
    double heldUntil_ = 0;
};

} // namespace skiff::platform
