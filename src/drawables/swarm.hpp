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
          keptSpeed_(power(1 - std::min(style.drag, 1.0F), tickSeconds)), growth_(style.endScale - 1) {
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
    /// are `plain`, none has a tint, and their shades are given premultiplied.
    template <bool plain, class Show>
    [[gnu::always_inline]] std::span<const Particle> showEach(std::span<const Particle> some, float progress,
                                                              Show show) const {
        const float back = 1 - progress;
        const float growth = growth_;
        for (const Particle& particle : some) {
            float behind = back;
            float age = particle.age - particle.ageing * back;
            if (age < 0) [[unlikely]] {
                // This frame comes before its moment, unless it is of a burst that has not moved yet.
                if (particle.age > 0) continue;
                behind = age = 0;
            }
            // Adding 2^23 leaves the nearest whole number in the lowest bits.
            const auto place = std::bit_cast<std::uint32_t>(age * lastShade + 8388608.0F) & lastShade;
            auto shade = loadLanes<std::uint32_t>(&(plain ? plainShades_ : shades_)[place]);
            if (!plain && loadLanes<std::uint32_t>(&particle.tint) != ~0U)
                shade = std::bit_cast<std::uint32_t>(modulate(shades_[place], particle.tint));
            if (!show(twice(particle.position) - twice(particle.step) * behind,
                      particle.scale * (1 + growth * age), particle.rotation - particle.spin * behind,
                      shade)) {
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
    float growth_;
    std::array<Color, lastShade + 1> shades_;
    std::array<Color, lastShade + 1> plainShades_;
};

} // namespace skiff::detail
