#pragma once

#include <skiff/core/math.hpp>

#include <span>
#include <vector>

namespace skiff {

/// A path of lines, arcs and Bézier curves, to draw or to follow at an even speed. A copyable value, the same
/// on every host. Places along it are distances from its start, in game units.
///
///     const Curve swoop = Curve({0, 0}).cubicTo({200, 0}, {0, 200}, {200, 200}).lineTo({300, 200});
class Curve {
public:
    /// A curve of no length, at `start`.
    explicit Curve(Vec2 start = {}) : points_{start}, distances_{0} {}
    /// Straight lines from each point to the next.
    static Curve polyline(std::span<const Vec2> points, bool closed = false);
    /// A smooth curve through the points, which makes no loops between them.
    static Curve spline(std::span<const Vec2> points, bool closed = false);

    /// \name Going on from its end
    /// A point that is not finite is left out.
    /// @{
    Curve& lineTo(Vec2 end);
    Curve& quadraticTo(Vec2 control, Vec2 end);
    Curve& cubicTo(Vec2 firstControl, Vec2 secondControl, Vec2 end);
    /// Goes around `center`, clockwise on the screen if `turn` is positive.
    Curve& arcAround(Vec2 center, Angle turn);
    /// Goes straight back to the start.
    Curve& close();
    /// @}

    float length() const { return distances_.back(); }
    /// Whether it ends where it starts.
    bool closed() const { return points_.size() > 1 && points_.front() == points_.back(); }
    /// Past its ends, a closed curve goes around again and an open one stops.
    Vec2 pointAt(float distance) const;
    /// The way that it leads there.
    Angle angleAt(float distance) const;
    /// The place along it that is nearest to a point.
    float nearest(Vec2 point) const;
    /// The corners of straight lines that stay within a twentieth of a unit of it, for a line, rope or
    /// polygon.
    std::span<const Vec2> points() const { return points_; }

private:
    std::vector<Vec2> points_;
    std::vector<float> distances_;
};

} // namespace skiff
