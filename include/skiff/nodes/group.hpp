#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/random.hpp>
#include <skiff/nodes/node.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace skiff {

/// A node that holds other nodes, which move, fade and hide with it. Members are listed back to front.
class Group : public Node {
public:
    /// \cond
    static constinit inline detail::NodeKind kind{.origin = {0, 0}};
    /// \endcond

    /// Moves a node of the same scene here, in front of the members of its depth. It keeps its position,
    /// which is now relative to this group.
    void add(Node node) const;
    /// Destroys every member.
    void clear() const;

    int count() const;
    /// Calls `visit` for each member, without allocating. It may destroy members; ones it adds are not
    /// visited.
    void forEach(const Function<void(Node)>& visit) const;
    /// The members, or those that pass `test`.
    std::vector<Node> members(const Function<bool(Node)>& test = {}) const;
    /// The first node with this tag among the members and their members; a handle to no node if there is
    /// none.
    Node find(std::string_view tag) const;
    /// A member chosen at random; a handle to no node if there is none.
    Node pick(Random& random) const;
    /// Orders the members of each depth by `key`, least at the back. Ties keep their order.
    void sortBy(const Function<float(Node)>& key) const;
    /// Keeps the members of each depth in the order of their positions' y, the lowest on the screen in front,
    /// in place of any other order. Give sprites their origin at their feet.
    void setSortedByY(bool on) const;

    /// Shows and hits members only inside `area`, in the group's coordinates. If the group is rotated, the
    /// upright box around the area is used.
    void setClip(std::optional<Rect> area) const;
    /// For a group in the world: how much of the camera's movement it shows, from 0 (fixed) to 1 (all). It is
    /// at its own position when the camera looks at the world's zero.
    void setParallax(Vec2 factor) const;

    /// Fades the group as one picture, so that members do not show through each other.
    void setFadesAsOne(bool on) const;
    /// Draws the members once, into a picture that then moves, turns and fades as one.
    void setCached(bool on) const;
    /// Says that the members neither move nor change, so that those in view stay on the GPU and the rest cost
    /// nothing. For the scenery of a large world.
    void setStill(bool on) const;
    /// Has a cached or still group show changes to its members. It notices by itself those that come, go or
    /// change depth.
    void refresh() const;
};

} // namespace skiff
