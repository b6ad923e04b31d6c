#pragma once

#include "core/transform.hpp"
#include "platform/graphics.hpp"
#include "render/lanes.hpp"

#include <skiff/render/frame.hpp>

#include <array>
#include <string>

namespace skiff::detail {

struct Sheet;

/// The texture coordinates of a quad's corners, each as u + (v << 16).
using QuadUvs = std::array<std::uint32_t, 4>;

/// Those of four points, which `toTexture` takes to shares of the texture's width and height.
[[gnu::always_inline]] inline Word4 packedUvs(const Transform& toTexture, Float4 xs, Float4 ys) {
    const Float4 us = toTexture.offset.x + xs * toTexture.across.x + ys * toTexture.down.x;
    const Float4 vs = toTexture.offset.y + xs * toTexture.across.y + ys * toTexture.down.y;
    constexpr float one = platform::uvOne;
    return nearestWholes(saturated(us) * one) | nearestWholes(saturated(vs) * one) << 16;
}

/// What a Frame stands for. Lengths are in game units, from the top-left corner of the untrimmed picture.
struct FrameData {
    std::string name;
    /// The sheet that it belongs to, if any, and its place there.
    const Sheet* sheet = nullptr;
    int index = 0;

    platform::TextureId texture = platform::whiteTexture;
    Vec2 size;
    /// The part that the texture holds; the rest is transparent.
    Rect stored;
    /// From a point of the picture to the share of the texture's width and height.
    Transform toTexture;
    float texelsPerUnit = 1;
    Vec2 pivot{0.5F, 0.5F};
    /// The edges that a nine-slice keeps: left, top, right and bottom.
    std::array<float, 4> borders{};
    /// It stands for a picture that was not found.
    bool missing = false;

    QuadUvs uvsOf(const Rect& part) const;
};

/// The frame that shows `area` (in pixels) of a texture of `textureSize`, at `scale` pixels to a unit. A
/// `rotated` one is stored a quarter turn clockwise.
FrameData frameOf(platform::TextureId texture, Vec2 textureSize, const Rect& area, float scale = 1,
                  bool rotated = false, Vec2 trimOffset = {});

/// What a picture that was not found gives. It has a size, and nothing stored.
const FrameData& missingFrame();

/// Clockwise from the top-left.
constexpr std::array<Vec2, 4> cornersOf(const Rect& box) {
    return {{box.position(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

} // namespace skiff::detail
