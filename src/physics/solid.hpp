#pragma once

#include <skiff/core/time.hpp>
#include <skiff/physics/tile_grid.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

// Geometry is in whole units of 1/256 pixel. Touching, resting and riding are then equalities, not
// tolerances, which is why nothing sinks, jitters or catches on a seam.
namespace skiff::detail::physics {

inline constexpr float unitsPerPixel = 256;
inline constexpr float unitsPerTick = unitsPerPixel / ticksPerSecond;
/// No corner goes further from the origin, and no step is longer, so sums of a few stay within 32 bits.
inline constexpr int maxCoordinate = 256'000'000;
inline constexpr int never = std::numeric_limits<int>::max();

/// The nearest whole number within `limit` of zero; zero for a NaN.
inline int nearest(float value, int limit = maxCoordinate) {
    const auto most = static_cast<float>(limit);
    if (value > -most && value < most) return static_cast<int>(value + std::copysign(0.5, value));
    return value > 0 ? limit : (value < 0 ? -limit : 0);
}
inline Vec2i toUnits(Vec2 pixels) {
    return {nearest(pixels.x * unitsPerPixel), nearest(pixels.y * unitsPerPixel)};
}
inline float toPixels(int units) {
    return static_cast<float>(units) / unitsPerPixel;
}

enum class Way : std::uint8_t { Left, Right, Up, Down };

inline bool horizontal(Way way) {
    return way == Way::Left || way == Way::Right;
}
inline Way opposite(Way way) {
    return static_cast<Way>(static_cast<int>(way) ^ 1);
}
inline Vec2i along(Way way, int distance) {
    const int signedDistance = way == Way::Left || way == Way::Up ? -distance : distance;
    return horizontal(way) ? Vec2i{signedDistance, 0} : Vec2i{0, signedDistance};
}
inline Way wayOfX(int amount) {
    return amount < 0 ? Way::Left : Way::Right;
}
inline Way wayOfY(int amount) {
    return amount < 0 ? Way::Up : Way::Down;
}

struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    Vec2i corner() const { return {left, top}; }
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    Box moved(Vec2i by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    /// All that the box covers on its way to `moved(by)`.
    Box swept(Vec2i by) const {
        return {left + std::min(by.x, 0), top + std::min(by.y, 0), right + std::max(by.x, 0),
                bottom + std::max(by.y, 0)};
    }
    bool overlaps(const Box& other) const {
        // One branch in place of four: the broad phase cannot predict any of them.
        return ((left - other.right) & (other.left - right) & (top - other.bottom) & (other.top - bottom)) <
               0;
    }
    bool holds(const Box& other) const {
        return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
    }
    friend bool operator==(const Box&, const Box&) = default;
};

/// The box in units, at least one wide and high.
Box toBox(const Rect& pixels);
Rect toRect(const Box& box);
/// How far `box` can go inside `walls`.
int roomWithin(const Box& walls, const Box& box, Way way);

/// A Collider in units.
struct Solid {
    Box box;
    int rise = 0;
    bool oneWay = false;
    int bottomRise = 0;

    bool sloped() const { return (rise | bottomRise) != 0; }
    /// The highest point of the top beneath `other`, which must share some of its columns.
    int topUnder(const Box& other) const;
    /// The lowest point of the bottom above `other`, likewise.
    int bottomOver(const Box& other) const;
    bool overlaps(const Box& other) const {
        return box.overlaps(other) && other.bottom > topUnder(other) && other.top < bottomOver(other);
    }
    /// How far `other` can go before it meets this; `never` if it misses, or is inside already.
    int gap(const Box& other, Way way) const;
    /// Whether `other`, going that way, would meet a slope's face and not an upright side.
    bool facesUphill(const Box& other, Way way) const;
    /// The same for a sloping bottom.
    bool facesOverhang(const Box& other, Way way) const;
    /// Point out of the top and the bottom, with length 1.
    Vec2 topNormal() const;
    Vec2 bottomNormal() const;

    friend bool operator==(const Solid&, const Solid&) = default;
};

Solid toSolid(const Collider& collider);

} // namespace skiff::detail::physics
