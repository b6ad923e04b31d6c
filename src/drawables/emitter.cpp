#include "animation/animator.hpp"
#include "drawables/resources.hpp"
#include "scene/sprite_writer.hpp"
#include "scene/upright_writer.hpp"
#include <skiff/nodes/factory.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Brush;
using detail::Float4;
using detail::NodeStore;
using detail::SpriteWriter;
using detail::UprightWriter;

class Particles final : public detail::Content {
public:
    Particles(const ParticleStyle& style, Random& random)
        : rate(style.rate), style_(style), random_(random),
          keptSpeed_(power(1 - std::min(style.drag, 1.0F), tickSeconds)), upright_(style.endScale >= 0) {
        if (style.capacity > mostParticles) reportTooMany();
        style_.capacity = style.capacity > 0 ? std::min(style.capacity, mostParticles) : mostParticles;
        particles_.reserve(static_cast<std::size_t>(style.capacity > 0 ? style_.capacity : 256));
        // Ageing then costs a look-up instead of mixing colours.
        const Color end = style.endColor.value_or(style.color.withAlpha(0));
        for (std::size_t i = 0; i < shades_.size(); ++i) {
            shades_[i] = lerp(style.color, end, static_cast<float>(i) / lastShade);
            plainShades_[i] = detail::premultiplied(shades_[i]);
        }
    }

    int count() const { return static_cast<int>(particles_.size()); }

    void spawn(int wanted, Vec2 from, Color tint) {
        if (wanted >= mostParticles && style_.capacity == mostParticles) reportTooMany();
        for (wanted = std::min(wanted, style_.capacity - count()); wanted > 0; --wanted) {
            Particle& born = particles_.emplace_back();
            born.position = from + style_.area * Vec2{random_.real(-0.5F, 0.5F), random_.real(-0.5F, 0.5F)};
            born.step = direction(radians(draw(style_.direction)));
            born.step *= random_.real(style_.speed.min, style_.speed.max) * tickSeconds;
            const float life = random_.real(static_cast<float>(style_.life.min / ticks(1)),
                                            static_cast<float>(style_.life.max / ticks(1)));
            born.ageing = 1 / std::max(life, 1.0F);
            born.rotation = draw(style_.rotation);
            born.spin = draw(style_.spin) * tickSeconds;
            born.scale = random_.real(style_.scale.min, style_.scale.max);
            born.tint = tint;
            upright_ =
                upright_ && born.rotation == 0 && born.spin == 0 && born.scale >= 0 && tint == colors::white;
        }
    }

    void moveSource(Vec2 to, bool leaveTrail) {
        source_ = to;
        // Until it is first placed, a source has nowhere to come from.
        if (!std::exchange(placed_, true) || !leaveTrail) previousSource_ = to;
    }

    void update() {
        stream();

        const Float4 pull = detail::twice(style_.gravity * (tickSeconds * tickSeconds));
        const float keptSpeed = keptSpeed_;
        Particle* kept = particles_.data();
        for (Particle& particle : particles_) {
            particle.age += particle.ageing;
            if (particle.age > 1.0001F) continue;
            if (kept != &particle) *kept = particle;
            const Float4 step = detail::twice(kept->step) * keptSpeed + pull;
            const Float4 motion = detail::shuffled<0, 1, 4, 5>(detail::twice(kept->position) + step, step);
            std::memcpy(static_cast<void*>(kept), &motion, sizeof motion);
            kept->rotation += kept->spin;
            ++kept;
        }
        particles_.resize(static_cast<std::size_t>(kept - particles_.data()));
    }

    void draw(const Brush& brush, const detail::NodeRecord& /*node*/) override {
        const detail::FrameData* frame = style_.frame.data();
        if (frame == nullptr || frame->missing) {
            showEach<false>(
                particles_, brush.progress, [&](Float4 place, float scale, float, std::uint32_t shade) {
                    const Vec2 position{place[0], place[1]};
                    const auto color = std::bit_cast<Color>(shade);
                    const float radius = style_.radius * scale;
                    if (frame == nullptr) {
                        Painter(brush).circle({position, radius}, {.fill = color});
                    } else {
                        brush.addMissingPicture(detail::cornersOf(Rect::at(position, {}).grown(radius)));
                    }
                    return true;
                });
            return;
        }
        const Rect box = frame->stored.moved(-(frame->pivot * frame->size));
        const detail::QuadUvs uvs = frame->uvsOf(frame->stored);
        const platform::TextureId texture = frame->texture;
        for (std::span<const Particle> left = particles_; !left.empty();) {
            if (upright_ && UprightWriter::suits(brush)) left = drawUpright(brush, left, box, texture, uvs);
            SpriteWriter writer(brush, left.size());
            left = showEach<false>(
                left, brush.progress, [&](Float4 position, float scale, float rotation, std::uint32_t shade) {
                    return writer.add(position, writer.axes(Float4{scale, scale, rotation}), box, texture,
                                      uvs, shade, Blend::Normal);
                });
            if (!left.empty()) writer.admit(texture, Blend::Normal);
        }
    }

    float rate;

private:
    static constexpr int mostParticles = 1 << 20;
    static constexpr int lastShade = 127;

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

    /// Gives each particle of the steady stream its own moment of the tick, and the source's place at that
    /// moment.
    void stream() {
        const float share = rate > 0 ? std::min(rate * tickSeconds, float{mostParticles}) : 0;
        if (!std::exchange(streaming_, share > 0)) previousSource_ = source_;
        const float owedBefore = owed_;
        owed_ += share;
        const int due = static_cast<int>(owed_ + 1e-4F);
        owed_ -= static_cast<float>(due);
        const std::size_t first = particles_.size();
        spawn(due, {}, colors::white);

        // Those that there is room for stand for all that were due.
        const auto born = static_cast<float>(particles_.size() - first);
        float rank = 0;
        for (Particle& particle : std::span(particles_).subspan(first)) {
            rank += static_cast<float>(due) / born;
            const float moment = std::min((rank - owedBefore) / share, 1.0F);
            // It is put back to the start of the tick, so that the coming step brings it only its share of
            // the way.
            particle.position += lerp(previousSource_, source_, moment) - particle.step * moment;
            particle.rotation -= particle.spin * moment;
            // An age of 0 would mark it as part of a burst, which shows for the whole tick.
            particle.age = -particle.ageing * std::min(moment, 0.99F);
        }
        previousSource_ = source_;
    }

    static void reportTooMany() { detail::warn("An emitter holds at most 1,048,576 particles"); }

    float draw(Range<Angle> range) { return random_.real(range.min.radians(), range.max.radians()); }

    [[gnu::noinline]] std::span<const Particle> drawUpright(const Brush& brush,
                                                            std::span<const Particle> particles,
                                                            const Rect& box, platform::TextureId texture,
                                                            const detail::QuadUvs& uvs) const {
        UprightWriter writer(brush, particles.size());
        const auto area = std::bit_cast<Float4>(box);
        const auto corners = std::bit_cast<detail::Word4>(uvs);
        return showEach<true>(particles, brush.progress,
                              [&](Float4 position, float scale, float, std::uint32_t shade) {
                                  return writer.add(position, area * scale, texture, corners, shade);
                              });
    }

    /// Stops at the particle for which `show` returns false, and returns the rest from that one on. If they
    /// are `plain`, none has a tint, and their shades are given premultiplied.
    template <bool plain, class Show>
    [[gnu::always_inline]] std::span<const Particle> showEach(std::span<const Particle> particles,
                                                              float progress, Show show) const {
        const float back = 1 - progress;
        const float growth = style_.endScale - 1;
        for (const Particle& particle : particles) {
            float behind = back;
            float age = particle.age - particle.ageing * back;
            if (age < 0) [[unlikely]] {
                // This frame comes before its moment, unless it is of a burst that has not moved yet.
                if (particle.age > 0) continue;
                behind = age = 0;
            }
            // Adding 2^23 leaves the nearest whole number in the lowest bits.
            const auto place = std::bit_cast<std::uint32_t>(age * lastShade + 8388608.0F) & lastShade;
            auto shade = detail::loadLanes<std::uint32_t>(&(plain ? plainShades_ : shades_)[place]);
            if (!plain && detail::loadLanes<std::uint32_t>(&particle.tint) != ~0U)
                shade = std::bit_cast<std::uint32_t>(detail::modulate(shades_[place], particle.tint));
            if (!show(detail::twice(particle.position) - detail::twice(particle.step) * behind,
                      particle.scale * (1 + growth * age), particle.rotation - particle.spin * behind,
                      shade)) {
                return particles.subspan(static_cast<std::size_t>(&particle - particles.data()));
            }
        }
        return {};
    }

    ParticleStyle style_;
    Random& random_;
    float keptSpeed_;
    std::array<Color, lastShade + 1> shades_;
    std::array<Color, lastShade + 1> plainShades_;
    /// No particle has been turned, mirrored or tinted.
    bool upright_;
    std::vector<Particle> particles_;
    float owed_ = 0;
    Vec2 source_;
    Vec2 previousSource_;
    bool placed_ = false;
    bool streaming_ = false;
};

Particles* contentOf(const Emitter& emitter) {
    return static_cast<Particles*>(NodeStore::find(emitter).content());
}

} // namespace

Emitter Factory::emitter(Vec2 position, const ParticleStyle& style) const {
    const detail::NodeRef home = NodeStore::find(parent_);
    if (!home) return {};
    auto particles = std::make_unique<Particles>(style, detail::DrawableResources::of(home).effectsRandom);
    const auto emitter =
        NodeStore::create(parent_, Emitter::kind, position, std::move(particles)).as<Emitter>();
    detail::Animator::of(home).tasks.addTimer(emitter, 1, true, [emitter] { contentOf(emitter)->update(); });
    return emitter;
}

void Emitter::burst(int count, Vec2 source, Color tint) const {
    if (Particles* particles = contentOf(*this)) particles->spawn(count, source, tint);
}

void Emitter::setRate(float rate) const {
    if (Particles* particles = contentOf(*this)) particles->rate = rate;
}

void Emitter::setSource(Vec2 source) const {
    if (Particles* particles = contentOf(*this)) particles->moveSource(source, true);
}

void Emitter::teleportSource(Vec2 source) const {
    if (Particles* particles = contentOf(*this)) particles->moveSource(source, false);
}

int Emitter::count() const {
    const Particles* particles = contentOf(*this);
    return particles != nullptr ? particles->count() : 0;
}

} // namespace skiff
