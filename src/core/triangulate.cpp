#include "core/triangulate.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>

// earcut sorts the holes by their left ends, and standard libraries differ in how std::sort orders a tie.
#define sort stable_sort
// A game may have an earcut of its own.
#define mapbox skiff_mapbox
#include <mapbox/earcut.hpp>
#undef sort

template <std::size_t Axis>
struct mapbox::util::nth<Axis, skiff::Vec2> {
    static float get(skiff::Vec2 point) { return Axis == 0 ? point.x : point.y; }
};

namespace skiff::detail {

std::vector<std::uint32_t> triangulate(std::span<const Vec2> outline,
                                       std::span<const std::vector<Vec2>> holes) {
    std::vector<std::span<const Vec2>> rings(1 + holes.size(), outline);
    std::ranges::copy(holes, rings.begin() + 1);
    for (const std::span<const Vec2> ring : rings) {
        for (const Vec2 point : ring) {
            if (!std::isfinite(point.x) || !std::isfinite(point.y)) return {};
        }
    }
    return mapbox::earcut<std::uint32_t>(rings);
}

} // namespace skiff::detail

#undef mapbox
