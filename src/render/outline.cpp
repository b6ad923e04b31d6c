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
[[gnu::always_inline]] inline Vec2 normalOf(Vec2 from, Vec2 to) {
    const Vec2 outward{to.y - from.y, from.x - to.x};
    const float size = std::sqrt(outward.x * outward.x + outward.y * outward.y);
    return size > 0 ? Vec2{outward.x / size, outward.y / size} : Vec2{};
}

void dropRepeats(std::vector<Vec2>& points, bool closed) {
    const auto same = [](Vec2 a, Vec2 b) { return dot(a - b, a - b) < 1e-4F; };
    points.erase(std::unique(points.begin(), points.end(), same), points.end());
    if (closed && points.size() > 1 && same(points.front(), points.back())) points.pop_back();
}

} // namespace

float doubledArea(std::span<const Vec2> points) {
    float area = 0;
    for (std::size_t i = 2; i < points.size(); ++i)
        area += cross(points[i - 1] - points[0], points[i] - points[0]);
    return area;
}

OutlinePainter::OutlinePainter(const Brush& brush, const Rect& box)
    : brush_(brush), context_(*brush.context), box_(box), top_(brush.transform(box.position())),
      bottom_(brush.transform(Vec2{box.x, box.bottom()})),
      slope_((bottom_ - top_) / dot(bottom_ - top_, bottom_ - top_)) {
    // So that no later frame allocates for a shape with more corners than the first had.
    context_.outline.reserve(512);
    context_.outlineVertices.reserve(512);
}

void OutlinePainter::setColors(Color top, Color bottom) {
    topColor_ = modulate(top, brush_.tint);
    bottomColor_ = modulate(bottom, brush_.tint);
    const auto from = std::bit_cast<std::array<std::uint8_t, 4>>(premultiplied(topColor_));
    const auto to = std::bit_cast<std::array<std::uint8_t, 4>>(premultiplied(bottomColor_));
    flat_ = topColor_ == bottomColor_;
    flatShade_ = std::bit_cast<std::uint32_t>(from);
    for (std::size_t channel = 0; channel < from.size(); ++channel) {
        topShade_[channel] = from[channel];
        shadeChange_[channel] = static_cast<float>(to[channel] - from[channel]);
    }
}

void OutlinePainter::addPath(float strokeWidth, float softness, bool closed) const {
    platform::Path path{
        0, 0, top_, bottom_, topColor_, bottomColor_, strokeWidth, softness, closed ? 1U : 0U, texture_};
    if (texture_ != platform::whiteTexture) {
        const Transform place = toTexture_.inverse();
        path.texturePlace = {place.offset, place.across, place.down};
    }
    context_.batcher.addPath(path, brush_.blend, context_.outline);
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
    const Float4 xs = shuffled<0, 2, 4, 6>(first, last);
    const Float4 ys = shuffled<1, 3, 5, 7>(first, last);
    const Float4 opacities{firstOpacity, firstOpacity, lastOpacity, lastOpacity};
    Word4 colors{};
    if (flat_ && firstOpacity == 1 && (lastOpacity == 0 || lastOpacity == 1)) {
        colors = std::bit_cast<Word4>(opacities > 0) & flatShade_;
    } else {
        const Float4 down = saturated((xs - top_.x) * slope_.x + (ys - top_.y) * slope_.y);
        for (std::size_t channel = 4; channel-- > 0;) {
            colors =
                colors << 8 | nearestWholes((down * shadeChange_[channel] + topShade_[channel]) * opacities);
        }
    }
    const Word4 uvs = texture_ == platform::whiteTexture ? Word4{} : packedUvs(toTexture_, xs, ys);
    context_.batcher.addQuad(texture_, brush_.blend, first, last, uvs, colors);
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

bool OutlinePainter::startFill(const ShapeStyle& style) {
    setColors(style.fill, style.fillBottom.value_or(style.fill));
    feather_ = std::max(style.softness * brush_.pixelsPerUnit(), 1.0F);
    if (const FrameData* frame = style.picture.data(); frame != nullptr && !frame->stored.empty()) {
        const auto onto = [](const Rect& box) {
            return Transform{{box.width, 0}, {0, box.height}, box.position()};
        };
        texture_ = frame->texture;
        toTexture_ = frame->toTexture * onto(frame->stored) * (brush_.transform * onto(box_)).inverse();
    }
    return topColor_.a > 0 || bottomColor_.a > 0;
}

bool OutlinePainter::startStroke(const ShapeStyle& style) {
    setColors(style.stroke, style.stroke);
    texture_ = platform::whiteTexture;
    return style.strokeWidth * brush_.pixelsPerUnit() > 0 && topColor_.a > 0;
}

void OutlinePainter::drawFringe() const {
    const int bands = feather_ > 3 ? 5 : 1;
    const auto ring = [&](int index) {
        const float t = static_cast<float>(index) / static_cast<float>(bands);
        return Ring{(t - 0.5F) * feather_, 1 - t * t * (3 - 2 * t)};
    };
    for (int index = 0; index < bands; ++index) band(ring(index), ring(index + 1));
}

void OutlinePainter::drawStroke(float width) const {
    width *= brush_.pixelsPerUnit();
    if (context_.batcher.drawsPaths()) return addPath(width, 1, true);
    computeNormals(false);
    const Ring solid{std::max(width - 1, 0.0F) / 2, std::min(width, 1.0F)};
    band({-solid.offset - 1, 0}, {-solid.offset, solid.opacity});
    if (solid.offset > 0) band({-solid.offset, 1}, solid);
    band(solid, {solid.offset + 1, 0});
}

void OutlinePainter::drawConvex(const ShapeStyle& style) {
    std::vector<Vec2>& points = context_.outline;
    dropRepeats(points, true);
    if (points.size() < 3) return;
    if (doubledArea(points) < 0) std::ranges::reverse(points);

    const bool fills = startFill(style);
    if (fills && context_.batcher.drawsPaths()) {
        addPath(0, feather_, true);
    } else if (fills) {
        computeNormals(false);
        drawFringe();
        // Slices from both ends of the outline at once, which keeps the triangles from all meeting in one
        // point.
        for (std::size_t low = 0, high = points.size() - 1; low + 1 < high; ++low, --high)
            patch({innerPoint(low), innerPoint(low + 1), innerPoint(high - 1), innerPoint(high)}, 1, 1);
    }
    if (startStroke(style)) drawStroke(style.strokeWidth);
}

void OutlinePainter::drawPolygon(std::span<const Vec2> outline, std::span<const std::vector<Vec2>> holes,
                                 std::span<const std::uint32_t> triangles, const ShapeStyle& style) {
    std::vector<Vec2>& points = context_.outline;
    /// Returns whether it has any points.
    const auto addRing = [&](std::size_t ring) {
        for (const Vec2 point : ring == 0 ? outline : holes[ring - 1])
            points.push_back(brush_.transform(point));
        return !points.empty();
    };

    const bool fills = startFill(style);
    if (fills && context_.batcher.drawsPaths()) {
        points.clear();
        for (std::size_t ring = 0; ring <= holes.size(); ++ring) {
            if (addRing(ring)) points.push_back({NAN, 0});
        }
        addPath(0, feather_, true);
    } else if (fills) {
        std::vector<Vec2>& inset = context_.insetPoints;
        inset.clear();
        for (std::size_t ring = 0; ring <= holes.size(); ++ring) {
            points.clear();
            if (!addRing(ring)) continue;
            computeNormals(false);
            if ((doubledArea(points) < 0) == (ring == 0)) {
                for (OutlineVertex& vertex : context_.outlineVertices) vertex.outward = -vertex.outward;
            }
            drawFringe();
            for (std::size_t index = 0; index < points.size(); ++index) inset.push_back(innerPoint(index));
        }
        for (std::size_t at = 0; at < triangles.size(); at += 3) {
            const Vec2 tip = inset[triangles[at + 2]];
            patch({inset[triangles[at]], inset[triangles[at + 1]], tip, tip}, 1, 1);
        }
    }
    if (!startStroke(style)) return;
    for (std::size_t ring = 0; ring <= holes.size(); ++ring) {
        points.clear();
        addRing(ring);
        dropRepeats(points, true);
        if (points.size() >= 3) drawStroke(style.strokeWidth);
    }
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
