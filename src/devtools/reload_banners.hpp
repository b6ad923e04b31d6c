#pragma once

#include "input/event.hpp"
#include "render/brush.hpp"

#include <string>

namespace skiff::detail {

/// What the reloader shows over the game. Times are seconds on a steady clock, and lengths are points.
class ReloadBanners {
public:
    /// For a moment.
    void showNews(std::string text, double now);
    /// For long enough to come back from an editor and read it.
    void showTrouble(std::string text, double now);
    /// Until a click, or a call with none. A page shows them itself, where they can be copied.
    void showBuildErrors(std::string_view text);

    /// Returns whether the event was a click that put the build's errors away.
    bool take(const Event& event);
    /// `status` shows for as long as it is given.
    void draw(const Brush& points, Vec2 screen, std::string_view status, double now);

private:
    std::string news_;
    double newsUntil_ = 0;
    bool trouble_ = false;
    std::string errors_;
    Rect errorsArea_;
};

} // namespace skiff::detail
