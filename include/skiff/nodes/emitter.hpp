#pragma once

#include <skiff/core/time.hpp>
#include <skiff/nodes/node.hpp>
#include <skiff/render/frame.hpp>

namespace skiff {

/// The bounds of a value that is drawn at random for each particle.
template <class T>
struct Range {
    T min{};
    T max = min;
};

/// How an emitter's particles are born, move and fade. Lengths are in game units and speeds are per second.
struct ParticleStyle {
    /// The picture. Without one, particles are discs of `radius`.
    Frame frame;
    float radius = 3;
    /// Particles a second; 0 for bursts only.
    float rate = 0;
    /// The most that are alive at once, for which room is set aside when the emitter is made. At 0 the room
    /// grows as it is needed, up to a million.
    int capacity = 0;
    Range<Duration> life{1s};

    /// The size of the box around the source in which particles appear.
    Vec2 area;
    Range<float> speed{100};
    Range<Angle> direction{0_deg, 360_deg};
    Vec2 gravity;
    /// The share of its speed that a particle loses in a second, from 0 to 1.
    float drag = 0;
    Range<Angle> rotation;
    Range<Angle> spin;

    Range<float> scale{1};
    /// The scale at the end of life, as a multiple of that at birth.
    float endScale = 1;
    Color color = colors::white;
    /// The colour at the end of life; by default `color`, faded out.
    std::optional<Color> endColor;
};

/// A node that throws particles. They are for show: they use the scene's `effectsRandom` and touch nothing.
class Emitter : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    /// Throws `count` particles at once from `source`, in the emitter's coordinates. `tint` multiplies their
    /// colour.
    void burst(int count, Vec2 source = {}, Color tint = colors::white) const;
    /// Sets the particles a second of the steady stream.
    void setRate(float rate) const;
    /// Moves where the steady stream comes from. Unlike moving the emitter, this leaves a trail, which is
    /// unbroken however far the source goes in a tick.
    void setSource(Vec2 source) const;
    /// Moves the source and leaves no trail on the way.
    void teleportSource(Vec2 source) const;
    /// The particles alive.
    int count() const;
};

} // namespace skiff
