#pragma once

#include <skiff/nodes/node.hpp>

#include <span>

namespace skiff {

/// A node that shows an anti-aliased circle, rectangle, polygon or line.
class Shape : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    ShapeStyle style() const;
    void setStyle(const ShapeStyle& style) const;
    /// Replaces the points of a polygon or line. They are relative to its position.
    void setPoints(std::span<const Vec2> points) const;
};

} // namespace skiff
