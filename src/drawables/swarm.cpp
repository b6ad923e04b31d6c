#include "drawables/swarm.hpp"

#include "scene/sprite_writer.hpp"
#include "scene/upright_writer.hpp"

namespace skiff::detail {

[[gnu::noinline]] void Swarm::move() {
    const Float4 pull = twice(pull_);
    const float keptSpeed = keptSpeed_;
    Particle* kept = particles.data();
    for (Particle& particle : particles) {
        particle.age += particle.ageing;
        if (particle.age > 1.0001F) continue;
        if (kept != &particle) *kept = particle;
        const Float4 step = twice(kept->step) * keptSpeed + pull;
        const Float4 motion = shuffled<0, 1, 4, 5>(twice(kept->position) + step, step);
        std::memcpy(static_cast<void*>(kept), &motion, sizeof motion);
        kept->rotation += kept->spin;
        ++kept;
    }
    particles.erase(particles.begin() + (kept - particles.data()), particles.end());
}

[[gnu::noinline]] void Swarm::draw(const Brush& brush, const FrameData& frame) const {
    const Rect box = frame.stored.moved(-(frame.pivot * frame.size));
    const QuadUvs uvs = frame.uvsOf(frame.stored);
    const platform::TextureId texture = frame.texture;
    for (std::span<const Particle> left = particles; !left.empty();) {
        if (upright && UprightWriter::suits(brush)) left = drawUpright(brush, left, box, texture, uvs);
        SpriteWriter writer(brush, left.size());
        left =
            showEach<false>(left, writer.view().rest,
                            [&](Float4 position, Float4 scale, float rotation, std::uint32_t shade) {
                                return writer.add(position, writer.axes(Float4{scale[0], scale[0], rotation}),
                                                  box, texture, uvs, shade, Blend::Normal);
                            });
        if (!left.empty()) writer.admit(texture, Blend::Normal);
    }
}

[[gnu::noinline]] std::span<const Swarm::Particle>
Swarm::drawUpright(const Brush& brush, std::span<const Particle> some, const Rect& box,
                   platform::TextureId texture, const QuadUvs& uvs) const {
    UprightWriter writer(brush, some.size());
    if (!writer.admits(texture)) return some;
    const Word4 mark = writer.markOf(texture);
    const auto area = std::bit_cast<Float4>(box);
    const auto corners = std::bit_cast<Word4>(uvs);
    return showEach<true>(some, writer.view().rest,
                          [&](Float4 position, Float4 scale, float, std::uint32_t shade) {
                              writer.add(position, area * scale, mark, corners, shade);
                              return true;
                          });
}

} // namespace skiff::detail
