#include "render/outline.hpp"

#include <skiff/core/math.hpp>

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Points outward from an edge of an outline that runs clockwise on the screen.
Vec2 normalOf(Vec2 from, Vec2 to) {
    const Vec2 along = normalized(to - from);
    return {along.y, -along.x};
}

void dropRepeats(std::vector<Vec2>& points, bool closed) {
    const auto same = [](Vec2 a, Vec2 b) { return dot(a - b, a - b) < 1e-4F; };
    points.erase(std::unique(points.begin(), points.end(), same), points.end());
    if (closed && points.size() > 1 && same(points.front(), points.back())) points.pop_back();
}

void makeClockwise(std::vector<Vec2>& points) {
    float area = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        area += cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    if (area < 0) std::ranges::reverse(points);
}

} // namespace

OutlinePainter::OutlinePainter(const Brush& brush, const Rect& box)
    : brush_(brush), context_(*brush.context), top_(brush.transform(box.position())),
      bottom_(brush.transform(Vec2{box.x, box.bottom()})),
      slope_((bottom_ - top_) / dot(bottom_ - top_, bottom_ - top_)) {}

void OutlinePainter::setColors(Color top, Color bottom) {
    topColor_ = modulate(top, brush_.tint);
    bottomColor_ = modulate(bottom, brush_.tint);
    const auto from = std::bit_cast<std::array<std::uint8_t, 4>>(premultiplied(topColor_));
    const auto to = std::bit_cast<std::array<std::uint8_t, 4>>(premultiplied(bottomColor_));
    for (std::size_t channel = 0; channel < from.size(); ++channel) {
        topShade_[channel] = from[channel];
        shadeChange_[channel] = static_cast<float>(to[channel] - from[channel]);
    }
}

void OutlinePainter::addPath(float strokeWidth, float softness, bool closed) const {
    context_.batcher.addPath(
        {0, 0, top_, bottom_, topColor_, bottomColor_, strokeWidth, softness, closed ? 1U : 0U}, brush_.blend,
        context_.outline);
}

void OutlinePainter::computeNormals(bool roundJoins) const {
    const std::vector<Vec2>& points = context_.outline;
    context_.outlineVertices.clear();
    Vec2 before = normalOf(points.back(), points.front());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 after = normalOf(points[i], points[i + 1 < points.size() ? i + 1 : 0]);
        const float agreement = dot(before, after);
        if (roundJoins && agreement < 0.9F && (cross(before, after) > 0 || agreement < -0.999F)) {
            const Angle turn = angleOf({agreement, std::fabs(cross(before, after))});
            const int steps = 1 + static_cast<int>(turn.degrees() / 15);
            for (int step = 0; step <= steps; ++step) {
                const float share = static_cast<float>(step) / static_cast<float>(steps);
                context_.outlineVertices.push_back({points[i], rotated(before, turn * share)});
            }
        } else {
            // A mitre, cut short at sharp corners.
            context_.outlineVertices.push_back(
                {points[i], (before + after) / std::max(1 + agreement, 0.25F)});
        }
        before = after;
    }
}

void OutlinePainter::patch(const std::array<Vec2, 4>& corners, float firstOpacity, float lastOpacity) const {
    const auto first = loadLanes<Float4>(corners.data());
    const auto last = loadLanes<Float4>(&corners[2]);
    const Float4 down = saturated((shuffled<0, 2, 4, 6>(first, last) - top_.x) * slope_.x +
                                  (shuffled<1, 3, 5, 7>(first, last) - top_.y) * slope_.y);
    const Float4 opacities{firstOpacity, firstOpacity, lastOpacity, lastOpacity};
    Word4 colors{};
    for (std::size_t channel = 4; channel-- > 0;)
        colors = colors << 8 | nearestWholes((down * shadeChange_[channel] + topShade_[channel]) * opacities);
    context_.batcher.addQuad(platform::whiteTexture, brush_.blend, first, last, Word4{}, colors);
}

void OutlinePainter::band(Ring inner, Ring outer) const {
    const OutlineVertex* last = &context_.outlineVertices.back();
    for (const OutlineVertex& next : context_.outlineVertices) {
        patch({last->point + last->outward * inner.offset, next.point + next.outward * inner.offset,
               next.point + next.outward * outer.offset, last->point + last->outward * outer.offset},
              inner.opacity, outer.opacity);
        last = &next;
    }
}

Vec2 OutlinePainter::innerPoint(std::size_t index) const {
    const OutlineVertex& vertex = context_.outlineVertices[index];
    return vertex.point - vertex.outward * (feather_ / 2);
}

void OutlinePainter::fillConvex(const OutlinePainter& painter) {
    // Slices from both ends of the outline at once, which keeps the triangles from all meeting in one point.
    for (std::size_t low = 0, high = painter.context_.outlineVertices.size() - 1; low + 1 < high;
         ++low, --high) {
        painter.patch({painter.innerPoint(low), painter.innerPoint(low + 1), painter.innerPoint(high - 1),
                       painter.innerPoint(high)},
                      1, 1);
    }
}

void OutlinePainter::fillConcave(const OutlinePainter& painter) {
    // Cuts off one ear at a time: a convex corner whose triangle holds no other corner. Spokes are used up.
    std::vector<OutlineVertex>& outlineVertices = painter.context_.outlineVertices;
    for (std::size_t at = 0, misses = 0; outlineVertices.size() >= 3 && misses < outlineVertices.size();) {
        const std::size_t before = (at + outlineVertices.size() - 1) % outlineVertices.size();
        const std::size_t after = (at + 1) % outlineVertices.size();
        const Vec2 a = outlineVertices[before].point;
        const Vec2 b = outlineVertices[at].point;
        const Vec2 c = outlineVertices[after].point;
        const auto inside = [&](const OutlineVertex& other) {
            const Vec2 p = other.point;
            return p != a && p != b && p != c && cross(b - a, p - a) >= 0 && cross(c - b, p - b) >= 0 &&
                   cross(a - c, p - c) >= 0;
        };
        if (cross(b - a, c - b) < 0 || std::ranges::any_of(outlineVertices, inside)) {
            at = after;
            ++misses;
            continue;
        }
        const Vec2 tip = painter.innerPoint(after);
        painter.patch({painter.innerPoint(before), painter.innerPoint(at), tip, tip}, 1, 1);
        outlineVertices.erase(outlineVertices.begin() + static_cast<std::ptrdiff_t>(at));
        at %= outlineVertices.size();
        misses = 0;
    }
}

void OutlinePainter::draw(const ShapeStyle& style, void (*inside)(const OutlinePainter&)) {
    dropRepeats(context_.outline, true);
    if (context_.outline.size() < 3) return;
    makeClockwise(context_.outline);
    const bool paths = context_.batcher.drawsPaths();

    setColors(style.fill, style.fillBottom.value_or(style.fill));
    feather_ = std::max(style.softness * brush_.pixelsPerUnit(), 1.0F);
    if (paths && (topColor_.a > 0 || bottomColor_.a > 0)) {
        addPath(0, feather_, true);
    } else if (topColor_.a > 0 || bottomColor_.a > 0) {
        computeNormals(false);
        const int bands = feather_ > 3 ? 5 : 1;
        const auto ring = [&](int index) {
            const float t = static_cast<float>(index) / static_cast<float>(bands);
            return Ring{(t - 0.5F) * feather_, 1 - t * t * (3 - 2 * t)};
        };
        for (int index = 0; index < bands; ++index) band(ring(index), ring(index + 1));
        inside(*this);
    }

    const float width = style.strokeWidth * brush_.pixelsPerUnit();
    setColors(style.stroke, style.stroke);
    if (!(width > 0) || topColor_.a == 0) return;
    if (paths) return addPath(width, 1, true);
    computeNormals(false);
    const Ring solid{std::max(width - 1, 0.0F) / 2, std::min(width, 1.0F)};
    band({-solid.offset - 1, 0}, {-solid.offset, solid.opacity});
    if (solid.offset > 0) band({-solid.offset, 1}, solid);
    band(solid, {solid.offset + 1, 0});
}

void OutlinePainter::drawLine(Color color, float width) {
    std::vector<Vec2>& points = context_.outline;
    dropRepeats(points, false);
    if (points.size() == 1) points.push_back(points[0] + Vec2{0.02F, 0});
    width *= brush_.pixelsPerUnit();
    setColors(color, color);
    if (points.empty() || !(width > 0) || topColor_.a == 0) return;
    if (context_.batcher.drawsPaths()) return addPath(width, 1, false);

    // There and back again is a closed outline, whose outer side is all of the line's edge.
    for (std::size_t i = points.size() - 2; i > 0; --i) points.push_back(Vec2(points[i]));
    computeNormals(true);
    const Ring solid{std::max(width - 1, 0.0F) / 2, std::min(width, 1.0F)};
    if (solid.offset > 0) band({0, 1}, solid);
    band(solid, {solid.offset + 1, 0});
}

} // namespace skiff::detail
