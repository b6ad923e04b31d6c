#pragma once

#include "platform/native/owned.hpp"

#include <skiff/core/result.hpp>
#include <skiff/core/vec2.hpp>

#include <SDL.h>

#include <string>

namespace skiff::platform {

struct GlWindow {
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<void, SDL_GL_DeleteContext> context;
};

/// Opens a window with a current context of the first dialect that the driver has, and loads GL's functions.
/// `flags` are SDL_WindowFlags. SDL's video must be up.
Result<GlWindow> openGlWindow(const std::string& title, Vec2i size, Uint32 flags,
                              Vec2i position = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED});

} // namespace skiff::platform
