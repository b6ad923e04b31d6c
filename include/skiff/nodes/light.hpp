#pragma once

#include <skiff/nodes/node.hpp>

namespace skiff {

/// How a light shines. Lengths are in game units.
struct LightStyle {
    /// Where it has faded to nothing.
    float radius = 150;
    Color color = colors::white;
    /// At 1, white light shows what is at its middle in its own colours. At 2, the most, they are twice as
    /// bright.
    float intensity = 1;
    /// The width of its beam, which points to the node's right.
    Angle cone = 360_deg;
    /// Whether the casters that `Lighting` knows block it.
    bool shadows = true;
    /// The size of the flame or bulb. Shadows grow softer with it, and with their distance from the caster.
    float softness = 8;
    /// How far it is above the picture, for normal maps: the lower, the deeper their relief.
    float height = 60;
};

/// A node that gives light. Its alpha dims it, its tint colours it and its scale widens it, so tweens can
/// too.
class Light : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    LightStyle style() const;
    void setStyle(const LightStyle& style) const;
};

} // namespace skiff
