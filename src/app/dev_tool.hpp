#pragma once

#include "input/event.hpp"
#include "render/brush.hpp"

#include <memory>
#include <optional>
#include <span>

namespace skiff::detail {

class App;

/// A tool for the game's maker, which the loop calls at these points. All are in src/devtools.
class DevTool {
public:
    virtual ~DevTool() = default;

    /// Sees each of the host's events before the overlay does. Returns whether to keep it from the game.
    virtual bool take(const Event& event) = 0;
    /// Comes before each frame's ticks. While the game is held, returns whether to draw all the same.
    virtual bool beginFrame() = 0;
    /// `points` and `screen` are in points.
    virtual void draw(const Brush& points, Vec2 screen) = 0;
    /// Sees what the game got in a tick, live or replayed.
    virtual void ticked(std::span<const Event> /*events*/) {}
    /// Handles into the run dangle from now on.
    virtual void runEnded() {}
    /// Comes now and then in place of frames, while a window is hidden.
    virtual void idle() {}
    /// The program is about to die. The game's code must not be called.
    virtual void crashing() {}

    std::unique_ptr<DevTool> next;
};

/// Gives `app` the tools that this program was built with. `skiff_add_game` chooses the definition.
void addDevTools(App& app);

} // namespace skiff::detail
