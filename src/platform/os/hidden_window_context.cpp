// For Windows and macOS, where only a window can have a GL context.

#include "platform/os/offscreen_context.hpp"
#include "platform/sdl/gl_window.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::platform {
namespace {

class HiddenWindowContext final : public OffscreenContext {
public:
    /// Takes over one use of SDL's video.
    explicit HiddenWindowContext(GlWindow gl) : gl_(std::move(gl)) {}
    HiddenWindowContext(const HiddenWindowContext&) = delete;
    HiddenWindowContext& operator=(const HiddenWindowContext&) = delete;

    ~HiddenWindowContext() override {
        gl_.context.reset();
        gl_.window.reset();
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    void makeCurrent() override { SDL_GL_MakeCurrent(gl_.window.get(), gl_.context.get()); }

private:
    GlWindow gl_;
};

} // namespace

Result<std::unique_ptr<OffscreenContext>> OffscreenContext::open() {
    // Nobody reads SDL's events here, so Ctrl+C must not become one.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return Error{concat("cannot draw: ", SDL_GetError())};
    Result<GlWindow> gl = openGlWindow("", {1, 1}, SDL_WINDOW_HIDDEN);
    if (gl) return {std::make_unique<HiddenWindowContext>(std::move(*gl))};
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return gl.error();
}

} // namespace skiff::platform
