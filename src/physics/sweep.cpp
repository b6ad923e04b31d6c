#include "physics/sweep.hpp"

namespace skiff::detail::physics {
namespace {

/// A box with round corners, which is a plain box or a circle at the extremes.
struct RoundedBox {
    RoundedBox(const Box& box, bool round)
        : half(round ? Vec2{} : toVec2({box.width(), box.height()}) / 2),
          radius(round ? static_cast<float>(std::min(box.width(), box.height())) / 2 : 0) {}

    Vec2 half;
    float radius;
};

Vec2 keptWithin(Vec2 point, Vec2 half) {
    return {std::clamp(point.x, -half.x, half.x), std::clamp(point.y, -half.y, half.y)};
}

} // namespace

// The mover shrinks to its middle and the solid grows by as much, which leaves a ray against a box with round
// corners, cut by the planes of the slopes.
Sweep sweepAgainst(const Box& mover, bool roundMover, Vec2i travel, const Solid& solid, bool roundSolid) {
    const RoundedBox a(mover, roundMover);
    const RoundedBox b(solid.box, roundSolid);
    const Vec2 half = a.half + b.half;
    const float radius = a.radius + b.radius;
    const Vec2 ray = toVec2(travel);
    const Vec2 from = toVec2(mover.corner() - travel - solid.box.corner()) +
                      toVec2({mover.width() - solid.box.width(), mover.height() - solid.box.height()}) / 2;

    constexpr float far = 1e30F;
    Sweep sweep{-far, far, {}, {}};
    float shallowest = -far;
    Vec2 wayOut;
    const auto plane = [&](Vec2 normal, float distance) {
        const float outside = dot(from, normal) - distance;
        const float rate = dot(ray, normal);
        if (outside > shallowest) {
            shallowest = outside;
            wayOut = normal;
        }
        if (rate < 0 && outside / -rate > sweep.enters) {
            sweep.enters = outside / -rate;
            sweep.normal = normal;
        }
        if (rate > 0) sweep.leaves = std::min(sweep.leaves, outside / -rate);
        if (rate == 0 && outside >= 0) sweep.leaves = -far;
    };
    for (const float side : {-1.0F, 1.0F}) {
        plane({side, 0}, half.x + radius);
        plane({0, side}, half.y + radius);
    }

    const Vec2 entry = from + ray * std::clamp(sweep.enters, 0.0F, 1.0F);
    const Vec2 corner = keptWithin(entry, half);
    if (radius > 0 && (half == Vec2{} || (corner.x != entry.x && corner.y != entry.y))) {
        const Vec2 offset = from - corner;
        shallowest = length(offset) - radius;
        if (offset != Vec2{}) wayOut = normalized(offset);
        if (travel != Vec2i{}) {
            const float closest = -dot(offset, ray) / dot(ray, ray);
            const Vec2 miss = offset + ray * closest;
            const float span = std::sqrt(std::max(radius * radius - dot(miss, miss), 0.0F) / dot(ray, ray));
            sweep.enters = closest - span;
            if (span == 0 || closest + span <= 0) sweep.leaves = -far;
            sweep.normal = normalized(offset + ray * sweep.enters);
        }
    }
    const auto slope = [&](Vec2 normal, Vec2 through) {
        plane(normal,
              dot(through, normal) + dot(a.half, {std::fabs(normal.x), std::fabs(normal.y)}) + radius);
    };
    if (!roundSolid && solid.rise != 0)
        slope(solid.topNormal(), {solid.rise > 0 ? b.half.x : -b.half.x, -b.half.y});
    if (!roundSolid && solid.bottomRise != 0)
        slope(solid.bottomNormal(), {solid.bottomRise < 0 ? b.half.x : -b.half.x, b.half.y});
    if (sweep.enters < 0) sweep.normal = wayOut;

    // The mover's foremost point, or the middle of a side that meets the solid flat, kept on the solid.
    const auto sign = [](float value) { return value > 0 ? 1.0F : (value < 0 ? -1.0F : 0); };
    const Vec2 front = from + ray * std::clamp(sweep.enters, 0.0F, 1.0F) - sweep.normal * a.radius -
                       a.half * Vec2{sign(sweep.normal.x), sign(sweep.normal.y)};
    sweep.point = roundSolid ? sweep.normal * b.radius : keptWithin(front, b.half);
    return sweep;
}

} // namespace skiff::detail::physics
