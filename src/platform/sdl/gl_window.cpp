#include "platform/sdl/gl_window.hpp"

#include "platform/native/gl_loader.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::platform {
namespace {

void askForDialect(GlDialect dialect) {
    const bool desktop = dialect == GlDialect::Core33;
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        desktop ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, desktop ? 3 : 0);
    // macOS has no other kind of core context.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, desktop ? SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG : 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
}

} // namespace

Result<GlWindow> openGlWindow(const std::string& title, Vec2i size, Uint32 flags, Vec2i position) {
    std::string causes;
    for (const GlDialect dialect : glDialectsToTry()) {
        // The dialect decides a window's pixel format, so each try needs a new window.
        askForDialect(dialect);
        GlWindow gl;
        gl.window.reset(SDL_CreateWindow(title.c_str(), position.x, position.y, size.x, size.y,
                                         flags | SDL_WINDOW_OPENGL));
        if (gl.window) gl.context.reset(SDL_GL_CreateContext(gl.window.get()));
        if (gl.context && loadGl(SDL_GL_GetProcAddress)) return gl;
        causes +=
            concat(causes.empty() ? "" : "; ", gl.context ? "the driver lacks a function" : SDL_GetError());
    }
    return Error{concat("This game needs a graphics driver with OpenGL 3.3 or OpenGL ES 3 (", causes, ')')};
}

} // namespace skiff::platform
