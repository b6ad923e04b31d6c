#pragma once

#include <skiff/core/geometry.hpp>
#include <skiff/core/time.hpp>
#include <skiff/render/frame.hpp>
#include <skiff/render/style.hpp>

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace skiff {

namespace detail {
struct Brush;
} // namespace detail

/// Draws straight into the frame, in the coordinates of the node or scene that it is given to.
///
/// Drawing happens once for each frame of the display, not once a tick, and not at all in a headless run. So
/// drawing code must not change the game's state.
class Painter {
public:
    /// \cond
    explicit Painter(const detail::Brush& brush) : brush_(&brush) {}
    const detail::Brush& brush() const { return *brush_; }
    /// \endcond

    /// The area that can be seen; skip what lies outside it.
    Rect view() const;
    /// Device pixels for one unit.
    float pixelsPerUnit() const;
    /// How far this frame is from the previous tick (0) to the latest (1), for interpolating.
    float progress() const;
    /// The scene's time in this frame, which runs smoothly between ticks. Use it to animate what you draw.
    Duration time() const;
    /// False in a browser with no WebGL, where drawing is slow: leave out there what is only for show.
    bool accelerated() const;

    /// A frame stretched over `area`.
    void image(Frame frame, const Rect& area, Color tint = colors::white) const;
    /// The `part` of a frame, laid on a parallelogram whose corners take the part's top-left, top-right,
    /// bottom-right and bottom-left. Neighbours that share corners meet without a gap.
    void image(Frame frame, const Rect& part, const std::array<Vec2, 4>& corners,
               Color tint = colors::white) const;

    void rectangle(const Rect& area, const ShapeStyle& style) const;
    void circle(const Circle& circle, const ShapeStyle& style) const;
    /// A polygon whose edges do not cross; it may be concave.
    void polygon(std::span<const Vec2> points, const ShapeStyle& style) const;
    /// The same with holes, which must lie inside it and apart from each other.
    void polygon(std::span<const Vec2> points, std::span<const std::vector<Vec2>> holes,
                 const ShapeStyle& style) const;
    /// The area between two lines that run the same way, each point of one facing that of the other, as for
    /// hills or waves. However they bend from frame to frame, no triangles need to be found.
    void strip(std::span<const Vec2> upper, std::span<const Vec2> lower, const ShapeStyle& style) const;
    /// A line through the points, with round ends.
    void line(std::span<const Vec2> points, Color color, float width) const;

    /// Triangles of a frame, or of plain colour with none. Each three `indices` make one; with none, each
    /// three vertices do. A triangle with an index past the vertices is left out.
    void mesh(Frame frame, std::span<const MeshVertex> vertices, std::span<const int> indices = {}) const;
    /// A band that bends along the points.
    void rope(std::span<const Vec2> points, const RopeStyle& style) const;

    /// Text whose box has its point `origin` (0 to 1 each way) at `position`.
    void text(Vec2 position, std::string_view text, const TextStyle& style, Vec2 origin = {0.5F, 0.5F}) const;

private:
    const detail::Brush* brush_;
};

} // namespace skiff
