#pragma once

#include "render/brush.hpp"

#include <string>

namespace skiff::detail {

/// A message from the engine to the player, shown over the game for a while. It is no part of the run.
class Notice {
public:
    /// `now` is in seconds on a steady clock.
    void show(std::string text, double now);
    bool showing() const { return !text_.empty(); }
    /// `brush` and `screen` are in points.
    void draw(const Brush& brush, Vec2 screen, double now);

private:
    std::string text_;
    double shownAt_ = 0;
};

} // namespace skiff::detail
