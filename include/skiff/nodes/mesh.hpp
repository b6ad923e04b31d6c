#pragma once

#include <skiff/nodes/node.hpp>

#include <span>

namespace skiff {

/// A node that shows triangles. They share draw calls with sprites. Changes to them are drawn at once,
/// without gliding.
class Mesh : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    /// To read or change. They stay where they are until `setTriangles`, or until the node is destroyed.
    std::span<MeshVertex> vertices() const;
    void setTriangles(std::span<const MeshVertex> vertices, std::span<const int> indices = {}) const;
    void setFrame(Frame frame) const;
};

/// A node that shows a band along points: a picture that bends, or a line that narrows.
class Rope : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind;
    /// \endcond

    /// To read or change. They stay where they are until `setPoints`, or until the node is destroyed.
    std::span<Vec2> points() const;
    void setPoints(std::span<const Vec2> points) const;
    RopeStyle style() const;
    void setStyle(const RopeStyle& style) const;
};

} // namespace skiff
