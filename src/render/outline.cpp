#include "render/outline.hpp"

#include <skiff/core/math.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Points outward from an edge of an outline that runs clockwise on the screen, in both halves.
[[gnu::always_inline]] inline Float4 normalOf(const Vec2& from, const Vec2& to) {
    const Float4 along = twice(to) - twice(from);
    const float size = std::sqrt(along[0] * along[0] + along[1] * along[1]);
    return size > 0 ? shuffled<1, 4, 1, 4>(along, -along) / size : Float4{};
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
    const std::span<const Vec2> points = context_.outline;
    std::vector<OutlineVertex>& vertices = context_.outlineVertices;
    vertices.resize(points.size() + 1);
    OutlineVertex* next = vertices.data();
    Float4 before = normalOf(points.back(), points.front());
    for (const Vec2& point : points) {
        const Float4 after = normalOf(point, &point == &points.back() ? points.front() : (&point)[1]);
        const float agreement = before[0] * after[0] + before[1] * after[1];
        const float turning = before[0] * after[1] - before[1] * after[0];
        if (roundJoins && agreement < 0.9F && (turning > 0 || agreement < -0.999F)) {
            const Angle turn = angleOf({agreement, std::fabs(turning)});
            const int steps = 1 + static_cast<int>(turn.degrees() / 15);
            const std::ptrdiff_t done = next - vertices.data();
            vertices.resize(vertices.size() + static_cast<std::size_t>(steps));
            next = vertices.data() + done;
            for (int step = 0; step <= steps; ++step) {
                const float share = static_cast<float>(step) / static_cast<float>(steps);
                *next++ = {point, rotated({before[0], before[1]}, turn * share)};
            }
        } else {
            // A mitre, cut short at sharp corners.
            const Float4 mitre = (before + after) / (agreement > -0.75F ? 1 + agreement : 0.25F);
            *next++ = std::bit_cast<OutlineVertex>(shuffled<0, 1, 4, 5>(twice(point), mitre));
        }
        before = after;
    }
    *next = vertices.front();
}

Word4 OutlinePainter::shades(Float4 xs, Float4 ys, Float4 opacities) const {
    const Float4 down = saturated((xs - top_.x) * slope_.x + (ys - top_.y) * slope_.y);
    Word4 colors{};
    for (std::size_t channel = 4; channel-- > 0;)
        colors = colors << 8 | nearestWholes((down * shadeChange_[channel] + topShade_[channel]) * opacities);
    return colors;
}

void OutlinePainter::strip(const Rail& left, const Rail& right, std::ptrdiff_t quads) const {
    const Float4 offsets{left.ring.offset, left.ring.offset, right.ring.offset, right.ring.offset};
    const Float4 opacities{left.ring.opacity, left.ring.opacity, right.ring.opacity, right.ring.opacity};
    const bool varies = topColor_ != bottomColor_ || texture_ != platform::whiteTexture;
    Word4 colors = shades(Float4{}, Float4{}, opacities);
    Word4 uvs{};
    QuadWriter writer(context_.batcher, static_cast<std::size_t>(quads));
    Float4 before{};
    for (std::ptrdiff_t index = 0; index <= quads; ++index) {
        const auto one = loadLanes<Float4>(left.first + index * left.step);
        const auto other = loadLanes<Float4>(right.first + index * right.step);
        const Float4 rung = shuffled<0, 1, 4, 5>(one, other) + shuffled<2, 3, 6, 7>(one, other) * offsets;
        const Float4 last = std::exchange(before, rung);
        if (index == 0) continue;
        if (varies) {
            const Float4 xs = shuffled<0, 4, 6, 2>(last, rung);
            const Float4 ys = shuffled<1, 5, 7, 3>(last, rung);
            colors = shades(xs, ys, opacities);
            if (texture_ != platform::whiteTexture) uvs = packedUvs(toTexture_, xs, ys);
        }
        writer.add(texture_, brush_.blend, shuffled<0, 1, 4, 5>(last, rung), shuffled<6, 7, 2, 3>(last, rung),
                   uvs, colors);
    }
}

void OutlinePainter::band(Ring inner, Ring outer) const {
    const std::vector<OutlineVertex>& vertices = context_.outlineVertices;
    strip({vertices.data(), 1, inner}, {vertices.data(), 1, outer}, std::ssize(vertices) - 1);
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
        const OutlineVertex* first = context_.outlineVertices.data();
        const std::ptrdiff_t last = std::ssize(points) - 1;
        strip({first, 1, fillRing()}, {first + last, -1, fillRing()}, last / 2);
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
            for (const OutlineVertex& vertex : std::span(context_.outlineVertices).first(points.size()))
                inset.push_back(vertex.point + vertex.outward * fillRing().offset);
        }
        for (std::size_t at = 0; at < triangles.size(); at += 3) {
            const std::array<OutlineVertex, 3> corners{
                {{inset[triangles[at]]}, {inset[triangles[at + 1]]}, {inset[triangles[at + 2]]}}};
            strip({corners.data(), 1, fillRing()}, {&corners[2], 0, fillRing()}, 1);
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
