#pragma once

#include "render/brush.hpp"

#include <skiff/core/function.hpp>

#include <string>

namespace skiff::detail {

/// Draws a tool's labels and buttons anew in each frame, and remembers where they were. Lengths are in
/// points.
class Panel {
public:
    static constexpr Color ground = rgb(0x12162b);
    static constexpr Color raised = rgb(0x2a3158);
    static constexpr Color accent = rgb(0x4663d8);
    static constexpr Color faint = rgb(0xa3abd0);
    static constexpr Color marker = rgb(0xffc53d);
    static constexpr Color alarm = rgb(0xff7b88);
    static constexpr float rowHeight = 20;

    struct Label {
        std::string text;
        Rect area;
    };

    /// The rows of a list that are in view.
    struct Rows {
        int first = 0;
        int end = 0;
        Rect firstArea;

        Rect areaOf(int row) const {
            return firstArea.moved({0, static_cast<float>(row - first) * rowHeight});
        }
    };

    /// `points` must last for as long as this frame is being drawn.
    void begin(const Brush& points);
    const Brush& brush() const { return *points_; }

    /// One line, cut short if need be. `side` is 0 for the left of `area`, 0.5 for its middle and 1 for its
    /// right.
    void label(const Rect& area, std::string_view text, Color color = colors::white, float side = 0);
    void button(const Rect& area, std::string_view text, bool on, Function<void()> action);
    /// Of spots that overlap, the last wins.
    void onClick(const Rect& area, Function<void()> action) { spots_.push_back({area, std::move(action)}); }
    /// Draws the scroll bar of a list of `count` rows, and keeps `scroll` (in rows) within it.
    Rows list(const Rect& area, int count, float& scroll) const;

    /// Runs what was drawn at this point in the last frame.
    void click(Vec2 point) const;
    const std::vector<Label>& labels() const { return labels_; }

private:
    struct Spot {
        Rect area;
        Function<void()> action;
    };

    const Brush* points_ = nullptr;
    std::vector<Label> labels_;
    std::vector<Spot> spots_;
};

} // namespace skiff::detail
