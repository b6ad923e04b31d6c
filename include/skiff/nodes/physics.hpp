#pragma once

#include <skiff/core/function.hpp>
#include <skiff/nodes/stage.hpp>
#include <skiff/physics/world.hpp>

#include <vector>

namespace skiff {

/// A scene's World, with nodes that own its bodies: `use<Physics>().add(crate)`. It steps once a tick, after
/// the scene's `update` and tweens.
///
/// A node follows its body, and when either is destroyed so is the other. Moving the node, by hand or by a
/// tween, teleports a dynamic body; a static or moving body goes after it, pushing and carrying on the way,
/// unless the node was teleported. The positions of a node's groups count; their scale and rotation do not.
class Physics : public Extension {
public:
    using PairHandler = Function<void(Node, Node)>;

    explicit Physics(Stage& stage);

    /// For gravity, bounds, queries, and bodies that have no node.
    World& bodies() { return world_; }
    const World& bodies() const { return world_; }

    /// Gives a node a body, in place of any that it had. Here `options.box` is relative to the node's
    /// position; left empty, it is the node's bounds.
    BodyId add(Node node, BodyOptions options = {});
    /// The same for a layer of tiles, whose `position` is relative to the node's.
    BodyId addTiles(Node node, TileGrid tiles);
    /// A node's body, or a body's node; none if it has none.
    BodyId bodyOf(Node node) const;
    Node nodeOf(BodyId body) const;

    /// \name As in World, for a node's body
    /// @{
    Vec2 velocity(Node node) const { return world_.velocity(bodyOf(node)); }
    void setVelocity(Node node, Vec2 velocity) { world_.setVelocity(bodyOf(node), velocity); }
    Touching touching(Node node) const { return world_.touching(bodyOf(node)); }
    /// @}

    /// After each step, calls `handler(a, b)` for each pair that pressed on each other, where `a` is `first`
    /// or a node anywhere inside that group, and `b` likewise for `second`. It ends with `first`.
    Subscription onCollide(Node first, Node second, PairHandler handler);
    /// The same for pairs that share area: a sensor and what it meets, or two bodies that are not sensors
    /// and pass through each other because of their layers.
    Subscription onOverlap(Node first, Node second, PairHandler handler);
    void off(Subscription subscription) { stepped_.off(subscription); }

    /// Draws every body's outline and velocity, and the last step's contacts, over the world.
    void setDebugOverlay(bool shown);

private:
    struct Link {
        Node node;
        BodyId body;
        /// From the node to its body's top-left corner.
        Vec2 offset;
        /// Where each was left after the last step.
        Vec2 nodeAt;
        Vec2 bodyAt;
    };

    void afterUpdate() override;
    void hash(Hasher& hasher) const override { world_.hash(hasher); }

    BodyId link(Node node, BodyId body);
    void takeMoves();
    void moveNodes();
    void offer(BodyId one, BodyId two, Node first, Node second, const PairHandler& handler) const;
    void offerPassing(Node first, Node second, const PairHandler& handler);

    Stage& stage_;
    World world_;
    /// By the index of the body, and of the node.
    std::vector<Link> links_;
    std::vector<BodyId> bodyOfNode_;
    std::vector<BodyId> found_;
    Signal<> stepped_;
    Node overlay_;
};

} // namespace skiff
