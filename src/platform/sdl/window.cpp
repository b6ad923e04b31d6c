#include "platform/sdl/window.hpp"

#include "core/report.hpp"
#include "platform/os/desktop.hpp"
#include "platform/os/environment.hpp"
#include "platform/sdl/sdl_host.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::platform {
namespace {

void setHints(const HostOptions& options) {
    SDL_SetHint(SDL_HINT_APP_NAME, options.title.c_str());
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // Without this, Windows hides an input method's list of candidates.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // Pad names a button by its position, whatever is printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

/// Shrinks a size that would not fit on the desktop, keeping its shape.
Vec2i fittedToDesktop(Vec2 size) {
    SDL_Rect desktop{};
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return toCell(size);
    const Vec2 room = toVec2({desktop.w, desktop.h}) / size;
    const float fit = std::min(room.x, room.y);
    return toCell(fit < 1 ? size * fit * 0.9F : size);
}

SDL_SystemCursor cursorNamed(std::string_view name) {
    if (name == "pointer" || name == "grab") return SDL_SYSTEM_CURSOR_HAND;
    if (name == "grabbing") return SDL_SYSTEM_CURSOR_SIZEALL;
    return name == "text" ? SDL_SYSTEM_CURSOR_IBEAM : SDL_SYSTEM_CURSOR_ARROW;
}

} // namespace

Result<std::unique_ptr<Window>> Window::open(const HostOptions& options, std::optional<Vec2i> position) {
    auto window = std::make_unique<Window>();
    if (const Result<> created = window->create(options, position); !created) return created.error();
    return window;
}

Result<> Window::create(const HostOptions& options, std::optional<Vec2i> position) {
    setHints(options);
    started_ = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (!started_) return Error{concat("cannot open a window: ", SDL_GetError())};
    // With no display SDL falls back to a driver that shows nothing, and the game would seem to hang.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && environmentVariable("SDL_VIDEODRIVER").empty()) {
        return Error{"cannot open a window: there is no display (--headless runs without one)"};
    }

    title_ = options.title;
    unitsPerPoint_ = windowUnitsPerPoint();
    const Vec2i size = fittedToDesktop(toVec2(options.size) * unitsPerPoint_);
    Result<GlWindow> opened =
        openGlWindow(title_, size, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI,
                     position.value_or(Vec2i{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED}));
    if (!opened) return opened.error();
    gl_ = std::move(*opened);
    // A window manager may have put the frame there instead.
    if (position) SDL_SetWindowPosition(gl_.window.get(), position->x, position->y);
    SDL_GL_SetSwapInterval(1);
    return {};
}

WindowPlace windowPlace() {
    WindowPlace place;
    SDL_GetWindowPosition(SDL_GL_GetCurrentWindow(), &place.position.x, &place.position.y);
    SDL_GetWindowSize(SDL_GL_GetCurrentWindow(), &place.size.x, &place.size.y);
    place.size = toCell(toVec2(place.size) / windowUnitsPerPoint() + Vec2{0.5F, 0.5F});
    return place;
}

Window::~Window() {
    cursor_.reset();
    gl_.context.reset();
    gl_.window.reset();
    if (started_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Vec2 Window::sizeInPoints() const {
    Vec2i size;
    SDL_GetWindowSize(gl_.window.get(), &size.x, &size.y);
    return toPoints(size.x, size.y);
}

Vec2 Window::sizeInPixels() const {
    Vec2i size;
    SDL_GL_GetDrawableSize(gl_.window.get(), &size.x, &size.y);
    return toVec2(size);
}

bool Window::hidden() const {
    return (SDL_GetWindowFlags(gl_.window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::fullscreen() const {
    return (SDL_GetWindowFlags(gl_.window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

double Window::frameSeconds() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(gl_.window.get()), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

void Window::present() {
    SDL_GL_SwapWindow(gl_.window.get());
}

void Window::setFullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(gl_.window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::setCursor(std::string_view name) {
    Owned<SDL_Cursor, SDL_FreeCursor> cursor(SDL_CreateSystemCursor(cursorNamed(name)));
    SDL_SetCursor(cursor.get());
    cursor_ = std::move(cursor);
    SDL_ShowCursor(name == "none" ? SDL_DISABLE : SDL_ENABLE);
}

void Window::setTextArea(const Rect& area) const {
    const Vec2i corner = toCell(area.position() * unitsPerPoint_);
    const Vec2i size = toCell(area.size() * unitsPerPoint_);
    SDL_Rect box{corner.x, corner.y, size.x, size.y};
    SDL_SetTextInputRect(&box);
}

void Window::tell(std::string_view message) {
    detail::printError(message);
    SDL_SetWindowTitle(gl_.window.get(), concat(title_, " \u2014 ", printable(message)).c_str());
}

} // namespace skiff::platform
