#pragma once

#include <skiff/core/math.hpp>

#include <cstdint>
#include <optional>

// Forces are masses times units a second squared, so a body's weight is its mass times the gravity. A torque
// is a force times units.
namespace skiff {

/// Names a joint of a scene's rigid bodies. The default names none.
struct JointId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// False for the default value. `RigidPhysics::contains` says whether the joint still exists.
    explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(JointId, JointId) = default;
};

/// How a joint gives. It is the same whatever the bodies' masses.
struct Spring {
    /// Swings a second, up to 30; 0 is no spring.
    float frequency = 0;
    /// From 0, which swings for long, to 1, which does not overshoot.
    float damping = 0.7F;
};

struct HingeOptions {
    /// How far it can turn from where it is now. There is no limit unless `lower < upper`.
    Angle lower{};
    Angle upper{};
    /// How far a motor turns it in a second.
    std::optional<Angle> motorSpeed{};
    /// The motor's strength; 0 for enough to swing the bodies about with ease.
    float maxTorque = 0;
    /// Whether the two bodies collide with each other.
    bool collide = false;
    /// The joint is removed once it bears more than this; 0 for never.
    float breakForce = 0;
};

/// As `HingeOptions`, in units along the axis.
struct SliderOptions {
    float lower = 0;
    float upper = 0;
    std::optional<float> motorSpeed{};
    float maxForce = 0;
    bool collide = false;
    float breakForce = 0;
};

struct DistanceOptions {
    /// 0 for as far apart as its ends are now.
    float length = 0;
    /// It goes slack when its ends come nearer, and never stretches.
    bool rope = false;
    /// Makes it a spring, and not a rod.
    Spring spring{};
    bool collide = false;
    float breakForce = 0;
};

struct WheelOptions {
    /// The way along which its suspension gives.
    Vec2 axis{0, 1};
    /// With none, the wheel's axle is fixed.
    Spring spring{4, 0.7F};
    /// These are as in `HingeOptions`.
    std::optional<Angle> motorSpeed{};
    float maxTorque = 0;
    float breakForce = 0;
};

struct WeldOptions {
    /// Lets it bend.
    Spring spring{};
    float breakForce = 0;
};

struct MouseOptions {
    Spring spring{5, 0.7F};
    /// 0 for enough to throw the body about with ease.
    float maxForce = 0;
};

} // namespace skiff
