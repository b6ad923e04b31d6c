#include "physics/solid.hpp"

#include <cstdlib>

namespace skiff::detail::physics {
namespace {

/// How far `other` can go sideways to a slope of `box`, if it reaches `depth` past that slope's outermost
/// point. The inverse of topUnder and bottomOver, rounded so that they never disagree about a unit.
int gapToSlope(const Box& box, const Box& other, Way way, std::int64_t depth, int rise) {
    const auto fromEnd = static_cast<int>((depth * box.width() + std::abs(rise) - 1) / std::abs(rise));
    return (way == Way::Right ? box.right - other.right : other.left - box.left) - fromEnd;
}

} // namespace

Box toBox(const Rect& pixels) {
    const Vec2i corner = toUnits(pixels.position());
    const int width = nearest(pixels.width * unitsPerPixel, maxCoordinate - corner.x);
    const int height = nearest(pixels.height * unitsPerPixel, maxCoordinate - corner.y);
    return {corner.x, corner.y, corner.x + std::max(width, 1), corner.y + std::max(height, 1)};
}

Rect toRect(const Box& box) {
    return {toPixels(box.left), toPixels(box.top), toPixels(box.width()), toPixels(box.height())};
}

int roomWithin(const Box& walls, const Box& box, Way way) {
    switch (way) {
    case Way::Left: return std::max(box.left - walls.left, 0);
    case Way::Right: return std::max(walls.right - box.right, 0);
    case Way::Up: return std::max(box.top - walls.top, 0);
    default: return std::max(walls.bottom - box.bottom, 0);
    }
}

Solid toSolid(const Collider& collider) {
    const Box box = toBox(collider.box);
    return {box, nearest(collider.rise * unitsPerPixel, box.height()), collider.oneWay,
            nearest(collider.bottomRise * unitsPerPixel, box.height())};
}

int Solid::topUnder(const Box& other) const {
    if (rise == 0) return box.top;
    const std::int64_t fromPeak = std::max(rise > 0 ? box.right - other.right : other.left - box.left, 0);
    return box.top + static_cast<int>(fromPeak * std::abs(rise) / box.width());
}

int Solid::bottomOver(const Box& other) const {
    if (bottomRise == 0) return box.bottom;
    const std::int64_t fromTip =
        std::max(bottomRise < 0 ? box.right - other.right : other.left - box.left, 0);
    return box.bottom - static_cast<int>(fromTip * std::abs(bottomRise) / box.width());
}

bool Solid::facesOverhang(const Box& other, Way way) const {
    return bottomRise != 0 && !oneWay && way == wayOfX(-bottomRise) &&
           other.top >= box.bottom - std::abs(bottomRise);
}

bool Solid::facesUphill(const Box& other, Way way) const {
    return rise != 0 && way == wayOfX(rise) && other.bottom <= box.top + std::abs(rise);
}

int Solid::gap(const Box& other, Way way) const {
    int distance = -1;
    if (!horizontal(way)) {
        if (other.right <= box.left || other.left >= box.right) return never;
        if (way == Way::Down) distance = topUnder(other) - other.bottom;
        if (way == Way::Up && !oneWay) distance = other.top - bottomOver(other);
    } else if (other.bottom <= box.top || other.top >= box.bottom) {
        return never;
    } else if (facesUphill(other, way)) {
        distance = gapToSlope(box, other, way, other.bottom - box.top, rise);
    } else if (facesOverhang(other, way)) {
        distance = gapToSlope(box, other, way, box.bottom - other.top, bottomRise);
    } else if (!oneWay) {
        distance = way == Way::Right ? box.left - other.right : other.left - box.right;
    }
    return distance >= 0 ? distance : never;
}

Vec2 Solid::topNormal() const {
    return rise == 0 ? Vec2{0, -1} : normalized(toVec2({-rise, -box.width()}));
}

Vec2 Solid::bottomNormal() const {
    return bottomRise == 0 ? Vec2{0, 1} : normalized(toVec2({bottomRise, box.width()}));
}

} // namespace skiff::detail::physics
