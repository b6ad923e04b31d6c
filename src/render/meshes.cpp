// Triangles and ropes. A triangle is a quad with two corners in one place, so it batches with sprites.

#include "render/brush.hpp"

#include <skiff/core/math.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

using detail::Brush;
using detail::Float4;
using detail::FrameData;
using detail::PlacedVertex;
using detail::Word4;

/// A convex piece of a mesh. Each cut adds at most one corner to it.
struct MeshPiece {
    std::array<MeshVertex, 12> corners;
    std::size_t count = 0;

    /// Keeps the part where `side(uv)` is not negative.
    template <class Side>
    void cut(Side side) {
        const MeshPiece whole = *this;
        count = 0;
        for (std::size_t index = 0; index < whole.count && count + 2 <= corners.size(); ++index) {
            const MeshVertex& a = whole.corners[index];
            const MeshVertex& b = whole.corners[(index + 1) % whole.count];
            const float from = side(a.uv);
            const float to = side(b.uv);
            if (from >= 0) corners[count++] = a;
            if ((from >= 0) == (to >= 0)) continue;
            const float t = from / (from - to);
            corners[count++] = {lerp(a.position, b.position, t), lerp(a.uv, b.uv, t),
                                lerp(a.color, b.color, t)};
        }
    }
};

bool isTrimmed(const FrameData* frame) {
    return frame != nullptr && frame->stored.size() != frame->size;
}

PlacedVertex placed(const Brush& brush, const FrameData* frame, const MeshVertex& vertex) {
    const Vec2 point = frame != nullptr ? vertex.uv * frame->size : Vec2{};
    return {brush.transform(vertex.position),
            frame != nullptr ? detail::packedUvs(frame->toTexture, Float4{} + point.x, Float4{} + point.y)[0]
                             : 0,
            std::bit_cast<std::uint32_t>(detail::premultiplied(detail::modulate(vertex.color, brush.tint)))};
}

void addPlacedQuad(const Brush& brush, const FrameData* frame, const PlacedVertex& a, const PlacedVertex& b,
                   const PlacedVertex& c, const PlacedVertex& d) {
    const Float4 xs{a.position.x, b.position.x, c.position.x, d.position.x};
    const Float4 ys{a.position.y, b.position.y, c.position.y, d.position.y};
    detail::Batcher& batcher = brush.context->batcher;
    if (!detail::mayShow(xs, ys, batcher.clip())) return;
    batcher.addQuad(frame != nullptr ? frame->texture : platform::whiteTexture, brush.blend,
                    detail::shuffled<0, 4, 1, 5>(xs, ys), detail::shuffled<2, 6, 3, 7>(xs, ys),
                    Word4{a.uv, b.uv, c.uv, d.uv}, Word4{a.color, b.color, c.color, d.color});
}

void addMeshQuad(const Brush& brush, const FrameData* frame, const std::array<MeshVertex, 4>& corners) {
    addPlacedQuad(brush, frame, placed(brush, frame, corners[0]), placed(brush, frame, corners[1]),
                  placed(brush, frame, corners[2]), placed(brush, frame, corners[3]));
}

void addMeshTriangle(const Brush& brush, const FrameData* frame, const MeshVertex& a, const MeshVertex& b,
                     const MeshVertex& c) {
    if (!isTrimmed(frame)) return addMeshQuad(brush, frame, {a, b, c, c});
    if (frame->missing) return brush.addMissingPicture({a.position, b.position, c.position, c.position});
    // What was trimmed from the frame belongs to its neighbours in the atlas.
    const Rect stored = Rect::at(frame->stored.position() / frame->size, frame->stored.size() / frame->size);
    MeshPiece piece{{a, b, c}, 3};
    for (const auto& [normal, reach] :
         {std::pair(Vec2{1, 0}, stored.x), std::pair(Vec2{-1, 0}, -stored.right()),
          std::pair(Vec2{0, 1}, stored.y), std::pair(Vec2{0, -1}, -stored.bottom())})
        piece.cut([normal = normal, reach = reach](Vec2 uv) { return dot(uv, normal) - reach; });
    const auto& corners = piece.corners;
    for (std::size_t next = 2; next < piece.count; next += 2)
        addMeshQuad(
            brush, frame,
            {corners[0], corners[next - 1], corners[next], corners[std::min(next + 1, piece.count - 1)]});
}

/// Where a rope crosses one of its points.
struct RopeRung {
    Vec2 middle;
    /// To its right edge, for each unit of half its width.
    Vec2 outward;
    float share;
    float half;
    Color color;

    MeshVertex at(float distance, float v, float opacity = 1) const {
        return {middle + outward * distance,
                {share, v},
                color.withAlpha(opacity * static_cast<float>(color.a) / 255)};
    }
};

void addRopeSpan(const Brush& brush, const FrameData* frame, const RopeRung& from, const RopeRung& to) {
    if (frame != nullptr) {
        const MeshVertex first = from.at(-from.half, 0);
        const MeshVertex third = to.at(to.half, 1);
        addMeshTriangle(brush, frame, first, to.at(-to.half, 0), third);
        return addMeshTriangle(brush, frame, first, third, from.at(from.half, 1));
    }
    // A plain rope has edges that fade over a pixel, as shapes have.
    const float pixel = brush.context->batcher.drawsPaths() ? 0 : 1 / brush.pixelsPerUnit();
    const auto edge = [pixel](const RopeRung& rung, float side, bool outer) {
        const float solid = std::max(rung.half - pixel / 2, 0.0F);
        const float opacity = pixel > 0 ? std::min(2 * rung.half / pixel, 1.0F) : 1;
        return rung.at(side * (outer ? solid + pixel : solid), 0, outer ? 0 : opacity);
    };
    addMeshQuad(brush, nullptr,
                {edge(from, -1, false), edge(to, -1, false), edge(to, 1, false), edge(from, 1, false)});
    if (pixel == 0) return;
    for (const float side : {-1.0F, 1.0F}) {
        addMeshQuad(
            brush, nullptr,
            {edge(from, side, false), edge(to, side, false), edge(to, side, true), edge(from, side, true)});
    }
}

} // namespace

void Painter::mesh(Frame frame, std::span<const MeshVertex> vertices, std::span<const int> indices) const {
    const FrameData* data = frame.data();
    std::vector<PlacedVertex>& corners = brush_->context->meshVertices;
    corners.clear();
    for (const MeshVertex& vertex : vertices) corners.push_back(placed(*brush_, data, vertex));
    const std::size_t count = indices.empty() ? vertices.size() : indices.size();
    const auto at = [indices](std::size_t place) {
        return indices.empty() ? place : static_cast<std::size_t>(indices[place]);
    };
    for (std::size_t first = 0; first + 3 <= count; first += 3) {
        const std::size_t a = at(first);
        const std::size_t b = at(first + 1);
        const std::size_t c = at(first + 2);
        if (a >= corners.size() || b >= corners.size() || c >= corners.size()) continue;
        if (isTrimmed(data)) {
            addMeshTriangle(*brush_, data, vertices[a], vertices[b], vertices[c]);
            continue;
        }
        // A quad is the triangles (a, b, c) and (a, c, d), so it can take the next one too if that is such.
        const bool paired =
            first + 6 <= count && at(first + 3) == a && at(first + 4) == c && at(first + 5) < corners.size();
        if (paired) first += 3;
        addPlacedQuad(*brush_, data, corners[a], corners[b], corners[c], corners[paired ? at(first + 2) : c]);
    }
}

void Painter::rope(std::span<const Vec2> points, const RopeStyle& style) const {
    float total = 0;
    for (std::size_t index = 1; index < points.size(); ++index)
        total += distance(points[index - 1], points[index]);
    if (!(total > 0)) return;
    const float width = style.width > 0 ? style.width : style.frame.size().y;

    RopeRung last{};
    Vec2 before;
    float covered = 0;
    for (std::size_t index = 0, next = 1; index < points.size(); index = next++) {
        while (next < points.size() && points[next] == points[index]) ++next;
        const Vec2 after = next < points.size() ? normalized(points[next] - points[index]) : before;
        if (index == 0) before = after;
        if (index > 0) covered += distance(last.middle, points[index]);
        // A mitre, cut short at sharp turns.
        const Vec2 along = (before + after) / std::max(1 + dot(before, after), 0.5F);
        const float share = covered / total;
        const RopeRung rung{points[index],
                            {-along.y, along.x},
                            share,
                            lerp(width, style.endWidth.value_or(width), share) / 2,
                            lerp(style.color, style.endColor.value_or(style.color), share)};
        if (index > 0) addRopeSpan(*brush_, style.frame.data(), last, rung);
        last = rung;
        before = after;
    }
}

} // namespace skiff
