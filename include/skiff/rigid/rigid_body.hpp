#pragma once

#include <skiff/core/math.hpp>
#include <skiff/physics/body.hpp>

#include <vector>

namespace skiff {

struct MapObject;

/// One part of a rigid body, in game units from its node's position, before the node's rotation.
struct RigidShape {
    enum class Kind : std::uint8_t { Circle, Polygon, Chain, Loop };

    static RigidShape circle(float radius, Vec2 center = {});
    static RigidShape box(const Rect& box);
    /// Up to 2,000 corners, in either order. It may be concave, but its edges must not cross.
    static RigidShape polygon(std::vector<Vec2> corners);
    /// A line with no thickness and no seams, which is solid from both sides, for static and moving bodies.
    static RigidShape chain(std::vector<Vec2> points);
    /// A chain whose ends are joined, as around a room.
    static RigidShape loop(std::vector<Vec2> points);
    static RigidShape loop(const Rect& box);
    /// An object of a Tiled or LDtk map, or a collision shape of a tile, from its `position` and turned as it
    /// is. A polyline is a chain.
    static RigidShape of(const MapObject& object);

    Kind kind = Kind::Polygon;
    /// A circle has one, its middle.
    std::vector<Vec2> points{};
    float radius = 0;
};

/// All that describes a rigid body, in game units and seconds.
struct RigidOptions {
    /// A static or moving body is not moved by others. A moving one goes at its `velocity` and `spin`.
    BodyType type = BodyType::Dynamic;
    /// Left empty, it is the node's own shape as it is scaled now: a circle, polygon or line, or else its
    /// box.
    std::vector<RigidShape> shapes{};
    /// With no `shapes`, it is the largest circle in the middle of the node's box, as for the sprite of a
    /// ball.
    bool round = false;
    /// The mass of a square of `RigidWorldOptions::unitsPerMeter`.
    float density = 1;
    /// From 0, like ice, to about 1. A pair has the geometric mean of theirs.
    float friction = 0.6F;
    /// The share of its speed that it keeps in a rebound, 0 to 1. The larger value of a pair counts.
    float bounce = 0;
    Vec2 velocity{};
    /// How far it turns in a second.
    Angle spin{};
    /// How quickly its velocity and its spin die away: at 1, to about a third in a second.
    float damping = 0;
    float spinDamping = 0;
    float gravityScale = 1;
    /// Nothing turns it.
    bool fixedRotation = false;
    /// However fast, it does not pass through dynamic bodies. No body passes through static or moving ones.
    bool bullet = false;
    /// It stops nothing, and only reports what it touches.
    bool sensor = false;
    /// As in BodyOptions.
    Layers layers = 1;
    Layers mask = allLayers;
};

/// The settings of a scene's rigid bodies.
struct RigidWorldOptions {
    /// Units a second gained each second.
    Vec2 gravity{0, 1000};
    /// The size of an everyday thing. Bodies from a tenth to ten times as large behave best, and none goes
    /// faster than 120 of these a second. It can change only while there are no bodies.
    float unitsPerMeter = 50;
    /// From 1 to 100. More make tall stacks and long chains stiffer, and take longer.
    int iterations = 8;
    /// Whether bodies that have come to rest are left alone until something touches them.
    bool sleep = true;
};

} // namespace skiff
