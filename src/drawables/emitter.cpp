#include "animation/animator.hpp"
#include "drawables/resources.hpp"
#include "drawables/swarm.hpp"
#include <skiff/nodes/factory.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Brush;
using detail::Float4;
using detail::NodeStore;
using detail::Swarm;
using Particle = Swarm::Particle;

class Particles final : public detail::Content {
public:
    Particles(const ParticleStyle& style, Random& random)
        : rate(style.rate), style_(style), random_(random), swarm_(style) {
        if (style.capacity > mostParticles) reportTooMany();
        style_.capacity = style.capacity > 0 ? std::min(style.capacity, mostParticles) : mostParticles;
        swarm_.particles.reserve(static_cast<std::size_t>(style.capacity > 0 ? style_.capacity : 256));
    }

    int count() const { return static_cast<int>(swarm_.particles.size()); }

    void spawn(int wanted, Vec2 from, Color tint) {
        if (wanted >= mostParticles && style_.capacity == mostParticles) reportTooMany();
        for (wanted = std::min(wanted, style_.capacity - count()); wanted > 0; --wanted) {
            Particle& born = swarm_.particles.emplace_back();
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
            swarm_.upright = swarm_.upright && born.rotation == 0 && born.spin == 0 && born.scale >= 0 &&
                             tint == colors::white;
        }
    }

    void moveSource(Vec2 to, bool leaveTrail) {
        source_ = to;
        // Until it is first placed, a source has nowhere to come from.
        if (!std::exchange(placed_, true) || !leaveTrail) previousSource_ = to;
    }

    void update() {
        stream();
        swarm_.move();
    }

    void draw(const Brush& brush, const detail::NodeRecord& /*node*/) override {
        const detail::FrameData* frame = style_.frame.data();
        if (frame != nullptr && !frame->missing) return swarm_.draw(brush, *frame);
        swarm_.showEach<false>(swarm_.particles, Float4{} + (1 - brush.progress),
                               [&](Float4 place, Float4 scale, float, std::uint32_t shade) {
                                   const Vec2 position{place[0], place[1]};
                                   const auto color = std::bit_cast<Color>(shade);
                                   const float radius = style_.radius * scale[0];
                                   if (frame == nullptr) {
                                       Painter(brush).circle({position, radius}, {.fill = color});
                                   } else {
                                       brush.addMissingPicture(
                                           detail::cornersOf(Rect::at(position, {}).grown(radius)));
                                   }
                                   return true;
                               });
    }

    float rate;

private:
    static constexpr int mostParticles = 1 << 20;

    /// Gives each particle of the steady stream its own moment of the tick, and the source's place at that
    /// moment.
    void stream() {
        const float share = rate > 0 ? std::min(rate * tickSeconds, float{mostParticles}) : 0;
        if (!std::exchange(streaming_, share > 0)) previousSource_ = source_;
        const float owedBefore = owed_;
        owed_ += share;
        const int due = static_cast<int>(owed_ + 1e-4F);
        owed_ -= static_cast<float>(due);
        const std::size_t first = swarm_.particles.size();
        spawn(due, {}, colors::white);

        // Those that there is room for stand for all that were due.
        const auto born = static_cast<float>(swarm_.particles.size() - first);
        float rank = 0;
        for (Particle& particle : std::span(swarm_.particles).subspan(first)) {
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

    ParticleStyle style_;
    Random& random_;
    Swarm swarm_;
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
