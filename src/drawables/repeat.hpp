#pragma once

#include <skiff/core/vec2.hpp>

namespace skiff::detail {

/// The size at which to repeat a picture of `size` over `area`: its own, or where that would take more quads
/// than a frame can afford, as many times twice that as it needs.
inline Vec2 affordableRepeat(Vec2 size, Vec2 area) {
    constexpr float mostQuads = 1 << 18;
    for (int doublings = 0; doublings < 64; ++doublings, size *= 2) {
        if ((area.x / size.x + 1) * (area.y / size.y + 1) < mostQuads) break;
    }
    return size;
}

} // namespace skiff::detail
