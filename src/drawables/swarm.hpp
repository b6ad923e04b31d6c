#pragma once

#include "render/brush.hpp"

#include <skiff/nodes/emitter.hpp>

namespace skiff::detail {

/// An emitter's living particles, and what each of them costs in every frame.
class Swarm {
public:
    /// Rates are per tick, and age runs from 0 to 1.
    struct Particle {
        /// These two come first, and are written as one.
        Vec2 position;
        Vec2 step;
        float age = 0;
        float ageing = 0;
        float rotation = 0;
        float spin = 0;
        float scale = 1;
        Color tint;
    };

    explicit Swarm(const ParticleStyle& style)
        : upright(style.endScale >= 0), pull_(style.gravity * (tickSeconds * tickSeconds)),
          keptSpeed_(power(1 - std::min(style.drag, 1.0F), tickSeconds)),
          perAge_{lastShade, style.endScale - 1} {
        // Ageing then costs a look-up instead of mixing colours.
        const Color end = style.endColor.value_or(style.color.withAlpha(0));
        for (std::size_t i = 0; i < shades_.size(); ++i) {
            shades_[i] = lerp(style.color, end, static_cast<float>(i) / lastShade);
            plainShades_[i] = premultiplied(shades_[i]);
        }
    }

    /// Takes a tick's step, and drops those that are too old.
    void move();
    void draw(const Brush& brush, const FrameData& frame) const;

    /// Stops at the particle for which `show` returns false, and returns the rest from that one on. If they
    /// are `plain`, none has a tint, and their shades are given premultiplied. `rest` is that of BrushLanes.
    template <bool plain, class Show>
    [[gnu::always_inline]] std::span<const Particle> showEach(std::span<const Particle> some, Float4 rest,
                                                              Show show) const {
        const auto perAge = loadLanes<Float4>(perAge_.data());
        const auto atBirth = loadLanes<Float4>(atBirth_.data());
        for (const Particle& particle : some) {
            Float4 behind = rest;
            float age = particle.age - particle.ageing * rest[0];
            if (age < 0) [[unlikely]] {
                // This frame comes before its moment, unless it is of a burst that has not moved yet.
                if (particle.age > 0) continue;
                behind = Float4{};
                age = 0;
            }
            const Float4 aged = atBirth + perAge * age;
            const auto place = std::bit_cast<Word4>(aged)[0] & lastShade;
            auto shade = loadLanes<std::uint32_t>(&(plain ? plainShades_ : shades_)[place]);
            if (!plain && loadLanes<std::uint32_t>(&particle.tint) != ~0U)
                shade = std::bit_cast<std::uint32_t>(modulate(shades_[place], particle.tint));
            if (!show(twice(particle.position) - twice(particle.step) * behind,
                      shuffled<1, 1, 1, 1>(aged, aged) * particle.scale,
                      particle.rotation - particle.spin * behind[0], shade)) {
                return some.subspan(static_cast<std::size_t>(&particle - some.data()));
            }
        }
        return {};
    }

    std::vector<Particle> particles;
    /// No particle has been turned, mirrored or tinted.
    bool upright;

private:
    static constexpr int lastShade = 127;

    std::span<const Particle> drawUpright(const Brush& brush, std::span<const Particle> some, const Rect& box,
                                          platform::TextureId texture, const QuadUvs& uvs) const;

    Vec2 pull_;
    float keptSpeed_;
    /// Its place among the shades, and its growth. Adding 2^23 leaves the nearest whole number in the lowest
    /// bits.
    std::array<float, 4> atBirth_{8388608, 1};
    std::array<float, 4> perAge_;
    std::array<Color, lastShade + 1> shades_;
    std::array<Color, lastShade + 1> plainShades_;
};

} // namespace skiff::detail
