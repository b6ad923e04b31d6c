#pragma once

#include <skiff/core/geometry.hpp>

#include <cstdint>

namespace skiff {

/// Names a body of a World, and the same body in every copy of that world. The default names none.
struct BodyId {
    /// Small, and reused after the body is removed, so it can index a table of your own.
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// False for the default value. `World::contains` says whether the body still exists.
    explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(BodyId, BodyId) = default;
};

/// What moves a body.
enum class BodyType : std::uint8_t {
    /// Its velocity, gravity and other bodies. Solids stop it.
    Dynamic,
    /// Only `World::moveTo` and `World::teleport`.
    Static,
    /// Its velocity. It pushes and carries dynamic bodies, and passes through all else.
    Moving,
};

/// A set of up to 32 collision layers, one bit each.
using Layers = std::uint32_t;
inline constexpr Layers allLayers = ~Layers{0};

namespace detail::physics {
struct State;
void keepCrowdApart(State& state);
void findOverlaps(State& state);

/// A `bool`, but for this: only a game that sets it links that phase of a step.
template <void (*phase)(State&)>
struct PhaseFlag {
    constexpr PhaseFlag() = default;
    constexpr PhaseFlag(bool on) : run(on ? phase : nullptr) {}
    constexpr operator bool() const { return run != nullptr; }

    void (*run)(State&) = nullptr;
};
using CrowdFlag = PhaseFlag<keepCrowdApart>;
using SensorFlag = PhaseFlag<findOverlaps>;
} // namespace detail::physics

/// All that describes a body, in units and seconds.
struct BodyOptions {
    BodyType type = BodyType::Dynamic;
    /// Where it is and how large, kept to the nearest 1/256 unit.
    Rect box{};
    /// Units a second. A rider's velocity is relative to what it stands on.
    Vec2 velocity{};
    /// Units a second that a dynamic body loses each second, along each axis.
    Vec2 drag{};
    /// The fastest that a dynamic body goes along each axis.
    Vec2 maxSpeed{1e7F, 1e7F};
    /// How much of the world's gravity a dynamic body feels.
    float gravityScale = 1;
    /// The share of its speed that it keeps in a rebound, 0 to 1. The larger value of a pair counts.
    float bounce = 0;
    /// Shares out a rebound between dynamic bodies, and slows a lighter body that pushes this one.
    float mass = 1;
    /// Makes the top of a static or moving body a slope: how much higher its right end is than its left.
    /// Bodies walk up slopes of 45 degrees or less.
    float rise = 0;
    /// The layers that it is on. On none, it meets nothing and no query finds it.
    Layers layers = 1;
    /// The layers that it meets. Two bodies meet when each is on a layer in the other's mask.
    Layers mask = allLayers;
    /// Any number of yours.
    int value = 0;
    /// Whether other dynamic bodies can move it. Static and moving bodies always can.
    bool pushable = true;
    /// A static or moving body that stops only what comes down on it from wholly above.
    bool oneWay = false;
    /// It passes through everything, and reports the bodies that it meets in `World::overlaps`.
    detail::physics::SensorFlag sensor{};
    /// Overlaps and queries see the largest circle in the middle of its box. It still collides as a box.
    bool round = false;
    /// Set to true, it makes a dynamic body one of a crowd. Those are `round`, and keep apart from each other
    /// softly, as circles. All else stops them as usual.
    detail::physics::CrowdFlag crowd{};
};

/// The sides of a body on which something stopped it or was pushed by it.
struct Touching {
    bool left = false;
    bool right = false;
    bool above = false;
    bool below = false;

    friend constexpr bool operator==(Touching, Touching) = default;
};

/// Two bodies that pressed on each other during a step.
struct Contact {
    /// A dynamic body.
    BodyId body;
    /// What it met; none for the world's bounds.
    BodyId other;
    /// Of length 1, pointing from `other` to `body`.
    Vec2 normal;
    /// How fast they were closing, in units a second.
    float speed = 0;
    /// The tile that was met, if `other` is a tile grid.
    Vec2i cell;
    /// `other` is a static or moving body that pushed `body` against something solid, and had to stop.
    bool crushed = false;
};

/// A sensor and a body that shares area with it after a step, or passed through it during the step.
struct Overlap {
    BodyId sensor;
    BodyId other;
    /// False if the pair also overlapped in the step before.
    bool began = false;
    /// How far through the step they met, from 0 to 1; 0 if they shared area at its start.
    float fraction = 0;
    /// Where they met.
    Vec2 point{};
    /// Of length 1, pointing from `other` to `sensor`.
    Vec2 normal{};
    /// The first tile that was met, if `other` is a tile grid.
    Vec2i cell{};
};

/// How two nodes met, for a handler of `Physics` or `RigidPhysics`.
struct Impact {
    /// In the world.
    Vec2 point{};
    /// Of length 1, pointing from the handler's second node to its first.
    Vec2 normal{};
    /// How fast they were closing, in units a second.
    float speed = 0;
    /// If one of them is a layer of tiles, the cell that was met, as `TileMapView::setTile` takes it.
    Vec2i cell{};
    /// False if the pair also met in the tick before.
    bool began = true;
};

/// Where a ray first met something.
struct RayHit {
    BodyId body;
    Vec2 point;
    /// Of length 1, pointing out of the surface.
    Vec2 normal;
    /// How far along the ray, from 0 to 1.
    float fraction = 0;
    /// The tile that was met, if `body` is a tile grid.
    Vec2i cell;
};

} // namespace skiff
