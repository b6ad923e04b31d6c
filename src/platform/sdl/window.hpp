#pragma once

#include "platform/host.hpp"
#include "platform/sdl/gl_window.hpp"

#include <skiff/core/result.hpp>

#include <SDL.h>

#include <memory>
#include <optional>

namespace skiff::platform {

/// A resizable window whose GL context is current for as long as it lives.
class Window {
public:
    static Result<std::unique_ptr<Window>> open(const HostOptions& options, std::optional<Vec2i> position);
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    Vec2 sizeInPoints() const;
    Vec2 sizeInPixels() const;
    /// A position from one of SDL's events.
    Vec2 toPoints(int x, int y) const { return toVec2({x, y}) / unitsPerPoint_; }
    bool hidden() const;
    bool fullscreen() const;
    /// The time between two frames of the window's display.
    double frameSeconds() const;

    void present();
    void setFullscreen(bool fullscreen);
    /// Takes the names of Request::Cursor.
    void setCursor(std::string_view name);
    /// Tells an input method where to show its candidates; `area` is in points.
    void setTextArea(const Rect& area) const;
    /// Adds a message to the title bar and writes it to standard error.
    void tell(std::string_view message);

private:
    Result<> create(const HostOptions& options, std::optional<Vec2i> position);

    bool started_ = false;
    std::string title_;
    float unitsPerPoint_ = 1;
    GlWindow gl_;
    Owned<SDL_Cursor, SDL_FreeCursor> cursor_;
};

} // namespace skiff::platform
