#pragma once

#include "scene/brush_lanes.hpp"

namespace skiff::detail {

struct SineTable {
    static constexpr std::size_t steps = 1024;
    /// The sines of a turn and a quarter, with `steps` of them to a turn.
    static const float* values();
};

/// The innermost drawing code, which sprites and particles share: it places, culls and colours quads, four
/// floats at a time.
///
/// A call anywhere in a loop makes V8 keep the loop's vectors on the stack. So `add` makes none: it returns
/// false when the batch must first `admit` the texture, and the caller does that after leaving its loop.
class SpriteWriter {
public:
    /// Makes room for `most` quads.
    [[gnu::always_inline]] SpriteWriter(const Brush& brush, std::size_t most, float leap = 0)
        : sines_(SineTable::values()), quads_(brush.context->batcher, most), view_(unshared({brush, leap})),
          tint_(brush.tint), blend_(brush.blend) {}

    [[gnu::always_inline]] const BrushLanes& view() const { return view_; }
    [[gnu::always_inline]] const QuadWriter& quads() const { return quads_; }

    /// The two axes of an upright sprite, side by side.
    [[gnu::always_inline]] Float4 axes() const { return view_.axes; }
    /// Those of a sprite whose `pose` holds its scale across, its scale down and its rotation.
    [[gnu::always_inline]] Float4 axes(Float4 pose) const {
        return turnedAxes(pose[2]) * shuffled<0, 0, 1, 1>(pose, pose);
    }

    /// Adds `box`, laid along `axes`, at `position` in the brush's coordinates, which is given twice. `shade`
    /// is a Color's bits, which a compiler would otherwise take apart and put together again.
    [[gnu::always_inline]] bool add(Float4 position, Float4 axes, const Rect& box,
                                    platform::TextureId texture, const QuadUvs& uvs, std::uint32_t shade,
                                    Blend blend) {
        const auto area = loadLanes<Float4>(&box);
        const Float4 reach =
            view_.axes * shuffled<0, 0, 1, 1>(position, position) + axes * shuffled<0, 0, 1, 1>(area, area);
        const Float4 sides = axes * shuffled<2, 2, 3, 3>(area, area);
        Float4 corner = view_.offset + folded(reach);
        const Float4 diagonal = folded(sides);
        const auto inSight = magnitude(corner + corner + diagonal - view_.clipMiddle) <
                             folded(magnitude(sides)) + view_.clipSize;
        if (!allLanes(inSight)) return true;

        if (std::bit_cast<std::uint32_t>(tint_) != ~0U || shade < 0xff000000U) {
            shade = std::bit_cast<std::uint32_t>(premultiplied(modulate(std::bit_cast<Color>(shade), tint_)));
            if (shade == 0) return true;
        }
        if (!quads_.admits(texture, blendOf(blend))) return false;
        corner = (corner + view_.rounder) - view_.rounder;
        quads_.addAdmitted(texture, corner + shuffled<0, 1, 4, 5>(Float4{}, sides),
                           corner + shuffled<0, 1, 6, 7>(diagonal, sides), loadLanes<Word4>(uvs.data()),
                           Word4{} + shade);
        return true;
    }

    [[gnu::always_inline]] void admit(platform::TextureId texture, Blend blend) {
        quads_.admit(texture, blendOf(blend));
    }

    /// `color` with its opacity multiplied by `alpha`, which is from 0 to 1.
    [[gnu::always_inline]] static Color faded(Color color, float alpha) {
        if (alpha < 1)
            color.a =
                static_cast<std::uint8_t>(static_cast<int>(static_cast<float>(2 * color.a) * alpha + 1) / 2);
        return color;
    }

private:
    [[gnu::always_inline]] Blend blendOf(Blend own) const { return own == Blend::Normal ? blend_ : own; }

    /// The sum of the two vectors in `pair`, twice.
    [[gnu::always_inline]] static Float4 folded(Float4 pair) {
        return pair + shuffled<2, 3, 0, 1>(pair, pair);
    }

    /// The brush's two axes, turned by `angle` to within a few millionths. Only pictures depend on it.
    [[gnu::always_inline]] Float4 turnedAxes(float angle) const {
        if (angle == 0) return view_.axes;
        constexpr double step = 6.283185307179586 / SineTable::steps;
        // Adding 1.5 x 2^52 leaves the nearest whole number in the lowest bits.
        constexpr double rounder = 6755399441055744;
        const double nearest = angle * (1 / step) + rounder;
        const auto rest = static_cast<float>(angle - (nearest - rounder) * step);
        const float* sine = sines_ + (std::bit_cast<std::uint64_t>(nearest) & (SineTable::steps - 1));
        const float* cosine = sine + SineTable::steps / 4;
        return view_.axes * (*cosine - *sine * rest) + view_.quarterTurned * (*sine + *cosine * rest);
    }

    const float* sines_;
    QuadWriter quads_;
    BrushLanes view_;
    Color tint_;
    Blend blend_;
};

} // namespace skiff::detail
