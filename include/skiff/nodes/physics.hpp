#pragma once

#include <skiff/nodes/pair_handler.hpp>
#include <skiff/nodes/stage.hpp>
#include <skiff/physics/world.hpp>

#include <memory>
#include <string_view>

namespace skiff {

class TileMapView;
struct TileKind;

namespace detail {
class NodeBodies;
} // namespace detail

/// A scene's World, with nodes that own its bodies: `use<Physics>().add(crate)`. It steps once a tick, after
/// the scene's `update` and tweens.
///
/// A node follows its body, and when either is destroyed so is the other. Moving the node, by hand or by a
/// tween, teleports a dynamic body; a static or moving body goes after it, pushing and carrying on the way,
/// unless the node was teleported. Bodies are in the world's coordinates, and lie where their nodes' groups
/// put them, moved, scaled and turned.
class Physics : public Extension {
public:
    explicit Physics(Stage& stage);
    ~Physics() override;

    /// For gravity, bounds, queries, and bodies that have no node.
    World& bodies() { return world_; }
    const World& bodies() const { return world_; }

    /// Gives a node a body, in place of any that it had. Here `options.box` is relative to the node's
    /// position; left empty, it is the node's bounds.
    BodyId add(Node node, BodyOptions options = {});
    /// The same for a layer of tiles, which lie in the node's own coordinates. If `solidTiles` made them and
    /// the node is a view or in one, they follow the view's `setTile`.
    BodyId addTiles(Node node, TileGrid tiles);
    /// Makes a layer of a view solid, as `solidTiles` does. The layer's group gets the body.
    BodyId addTiles(const TileMapView& view, std::string_view layer,
                    const Function<bool(const TileKind&)>& isSolid = {});
    /// A node's body, or a body's node; none if it has none.
    BodyId bodyOf(Node node) const;
    Node nodeOf(BodyId body) const;

    /// \name As in World, for a node's body
    /// @{
    Vec2 velocity(Node node) const { return world_.velocity(bodyOf(node)); }
    void setVelocity(Node node, Vec2 velocity);
    Touching touching(Node node) const { return world_.touching(bodyOf(node)); }
    /// @}

    /// After each step, calls `handler(a, b)` for each pair that pressed on each other, where `a` is `first`
    /// or a node anywhere inside that group, and `b` likewise for `second`. It ends with either. A tile map's
    /// view, or a node that has tiles, stands for its tiles alone.
    Subscription onCollide(Node first, Node second, PairHandler handler);
    /// The same for pairs that share area, or that passed through each other: a sensor and what it meets, or
    /// two bodies that layers keep from colliding. All handlers together are called in order of impact.
    Subscription onOverlap(Node first, Node second, PairHandler handler);
    void off(Subscription subscription);
    /// Ends a body's velocity. In a handler for that node, it also takes the body back to the place of
    /// impact, and no handler hears of what lay beyond.
    void stop(Node node);

    /// Draws every body's outline and velocity, and the last step's contacts, over the world.
    void setDebugOverlay(bool shown);

private:
    void afterUpdate() override;
    void hash(Hasher& hasher) const override { world_.hash(hasher); }

    Stage& stage_;
    World world_;
    std::unique_ptr<detail::NodeBodies> bodies_;
    Node overlay_;
};

} // namespace skiff
