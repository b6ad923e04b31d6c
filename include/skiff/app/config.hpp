#pragma once

#include <skiff/core/color.hpp>
#include <skiff/nodes/scaling.hpp>

#include <string>
#include <vector>

namespace skiff {

/// What a game is, and how it meets the screen.
struct Config {
    /// Required: names the game's saves and recordings. Lower-case letters, digits, "-", "_" and ".".
    std::string id;
    /// The title of the window or the tab. By default a window has the id, and a page keeps its own.
    std::string title;
    /// Stored in recordings. Replaying one from another version gives a warning.
    std::string version = "1";

    /// The screen in game units, and the first size of a window. A scene can choose its own with
    /// `setScaling`.
    Vec2 size{800, 600};
    Scale scale = Scale::Fit;
    /// Behind everything, bars included. On the web, a transparent colour lets the page show through.
    Color background = colors::black;
    /// Keeps the pixels of images square and sharp, and sprites on whole device pixels.
    bool pixelArt = false;

    /// On the web, a CSS selector for the element to fill; by default the game fills the page.
    std::string mount;
    /// The names that `System::parameter` can get from the command line, as `--name VALUE` or in this order.
    std::vector<std::string> parameters;
    /// False takes away the debug overlay (F9) and the playing of dropped recordings, in every build.
    bool debugOverlay = true;
};

} // namespace skiff
