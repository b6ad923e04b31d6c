#pragma once

#include "platform/native/owned.hpp"
#include "platform/sdl/post.hpp"

#include <skiff/input/controls.hpp>

#include <SDL.h>

#include <array>

namespace skiff::platform {

/// Opens gamepads as they are plugged in, and turns their events into the engine's.
class Gamepads {
public:
    explicit Gamepads(Post post);
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    void handle(const SDL_Event& event);
    void vibrate(int milliseconds);
    /// Takes the text of Request::Rumble.
    void rumble(std::string_view request);

private:
    struct Slot {
        Owned<SDL_GameController, SDL_GameControllerClose> device;
        std::array<float, detail::padPlugged + 1> values{};
    };

    Slot* slotOf(const SDL_GameController* device);
    void plug(int deviceIndex);
    void unplug(SDL_JoystickID id);
    void moveAxis(const SDL_ControllerAxisEvent& event);
    void set(SDL_JoystickID id, Pad control, float value);
    void set(Slot& slot, std::size_t control, float value);

    Post post_;
    bool started_;
    std::array<Slot, detail::maxPads> slots_;
};

} // namespace skiff::platform
