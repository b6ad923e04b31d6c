#include <skiff/core/curve.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

constexpr float curveTolerance = 0.05F;

/// How many straight steps follow a curve whose second derivative is at most `bend`.
int stepsForBend(float bend) {
    const float steps = std::sqrt(bend / (8 * curveTolerance));
    return steps < 1024 ? 1 + static_cast<int>(steps) : 1024;
}

/// The control point beside `point`, toward `next`, of a centripetal Catmull-Rom spline.
Vec2 splineControl(Vec2 before, Vec2 point, Vec2 next) {
    const float behind = std::sqrt(distance(before, point));
    const float ahead = std::sqrt(distance(point, next));
    if (behind == 0 || ahead == 0) return lerp(point, next, 1.0F / 3);
    const Vec2 velocity =
        (point - before) / behind - (next - before) / (behind + ahead) + (next - point) / ahead;
    return point + velocity * (ahead / 3);
}

} // namespace

Curve Curve::polyline(std::span<const Vec2> points, bool closed) {
    Curve curve(points.empty() ? Vec2{} : points[0]);
    for (const Vec2 point : points) curve.lineTo(point);
    if (closed) curve.close();
    return curve;
}

Curve Curve::spline(std::span<const Vec2> points, bool closed) {
    Curve curve(points.empty() ? Vec2{} : points[0]);
    const std::ptrdiff_t count = std::ssize(points);
    const auto at = [&](std::ptrdiff_t index) {
        return points[static_cast<std::size_t>(closed ? (index + count) % count
                                                      : std::clamp<std::ptrdiff_t>(index, 0, count - 1))];
    };
    for (std::ptrdiff_t from = 0; from < (closed ? count : count - 1); ++from) {
        curve.cubicTo(splineControl(at(from - 1), at(from), at(from + 1)),
                      splineControl(at(from + 2), at(from + 1), at(from)), at(from + 1));
    }
    return curve;
}

Curve& Curve::lineTo(Vec2 end) {
    const float step = distance(points_.back(), end);
    if (!(step > 0) || !std::isfinite(step)) return *this;
    points_.push_back(end);
    distances_.push_back(length() + step);
    return *this;
}

Curve& Curve::quadraticTo(Vec2 control, Vec2 end) {
    return cubicTo(lerp(points_.back(), control, 2.0F / 3), lerp(end, control, 2.0F / 3), end);
}

Curve& Curve::cubicTo(Vec2 firstControl, Vec2 secondControl, Vec2 end) {
    const Vec2 start = points_.back();
    const int steps = stepsForBend(6 * std::max(skiff::length(start - firstControl * 2 + secondControl),
                                                skiff::length(firstControl - secondControl * 2 + end)));
    for (int step = 1; step < steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        const Vec2 middle = lerp(firstControl, secondControl, t);
        lineTo(lerp(lerp(lerp(start, firstControl, t), middle, t),
                    lerp(middle, lerp(secondControl, end, t), t), t));
    }
    return lineTo(end);
}

Curve& Curve::arcAround(Vec2 center, Angle turn) {
    const Vec2 spoke = points_.back() - center;
    const int steps = stepsForBend(skiff::length(spoke) * turn.radians() * turn.radians());
    for (int step = 1; step <= steps; ++step)
        lineTo(center + rotated(spoke, turn * (static_cast<float>(step) / static_cast<float>(steps))));
    return *this;
}

Curve& Curve::close() {
    // What rounding left between the ends would be a step in any direction.
    if (points_.size() > 2 && distance(points_.back(), points_.front()) < curveTolerance) {
        points_.pop_back();
        distances_.pop_back();
    }
    return lineTo(points_.front());
}

Vec2 Curve::pointAt(float distance) const {
    if (closed()) distance -= std::floor(distance / length()) * length();
    if (!(distance > 0)) return points_.front();
    if (distance >= length()) return points_.back();
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin());
    return lerp(points_[next - 1], points_[next],
                (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]));
}

Angle Curve::angleAt(float distance) const {
    // Over a short stretch, so that it does not step from one straight piece to the next.
    const float reach = std::min(2.0F, length() / 16);
    if (!closed()) distance = std::clamp(distance, 0.0F, length());
    return angleOf(pointAt(distance + reach) - pointAt(distance - reach));
}

float Curve::nearest(Vec2 point) const {
    float best = 0;
    float bestGap = distance(point, points_[0]);
    for (std::size_t next = 1; next < points_.size(); ++next) {
        const Vec2 step = points_[next] - points_[next - 1];
        const float share = std::clamp(dot(point - points_[next - 1], step) / dot(step, step), 0.0F, 1.0F);
        const float gap = distance(point, points_[next - 1] + step * share);
        if (!(gap < bestGap)) continue;
        bestGap = gap;
        best = lerp(distances_[next - 1], distances_[next], share);
    }
    return best;
}

} // namespace skiff
