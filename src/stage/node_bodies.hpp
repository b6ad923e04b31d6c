#pragma once

#include "physics/state.hpp"
#include "stage/group_places.hpp"
#include "stage/pair_handlers.hpp"

namespace skiff::detail {

/// Ties a World's bodies to nodes: the state behind `Physics`.
class NodeBodies {
public:
    enum Topic : PairHandlers::Topic { Colliding, Overlapping };

    explicit NodeBodies(World& world) : world_(world), state_(physics::State::of(world)) {}

    BodyId add(Node node, BodyOptions options);
    BodyId addTiles(Node node, TileGrid tiles);
    BodyId bodyOf(Node node) const {
        const NodeIndex slot = slotOf(node);
        return node.alive() && slot < bodyOfNode_.size() && nodeOf(bodyOfNode_[slot]) == node
                   ? bodyOfNode_[slot]
                   : BodyId{};
    }
    Node nodeOf(BodyId body) const {
        return state_.find(body) != physics::noBody && body.index < links_.size() &&
                       links_[body.index].body == body
                   ? links_[body.index].node
                   : Node{};
    }

    void step();
    Subscription listen(Topic topic, Node first, Node second, PairHandlers::Handler handler);
    void stop(Node node);

    PairHandlers handlers;

private:
    struct Link {
        Node node;
        BodyId body;
        /// From the node to its body's top-left corner.
        Vec2 offset;
        /// Where each was left after the last step.
        Vec2 nodeAt;
        Vec2 bodyAt;
        /// Whether its `Fit` is for a group that is neither scaled nor turned.
        bool plain = true;
    };

    /// What a link seldom needs.
    struct Fit {
        /// The body's box around its node, before `stretch`.
        Rect box;
        /// The scale and rotation that the body was sized for.
        Transform stretch;
        /// For tiles, whose stretch includes the node's own.
        std::shared_ptr<const TileGrid> tiles;
    };

    Vec2 cornerOf(BodyId body) const {
        const physics::Box& box = state_.boxes[static_cast<int>(body.index)];
        return {physics::toPixels(box.left), physics::toPixels(box.top)};
    }
    Fit& link(Node node, BodyId body);
    void refit(Link& link, const GroupPlace& place);
    void layTiles(Link& link);
    void takeMoves();
    void moveNode(Link& link, GroupPlaces& places);

    void tellHandlers();
    void offerContacts();
    void offerOverlaps(const std::vector<Overlap>& overlaps);
    void findPassing();
    PairHandlers::Roles rolesOf(BodyId body) const {
        return body && body.index < roles_.size() ? roles_[body.index] : 0;
    }
    void offer(Topic topic, BodyId a, BodyId b, Impact impact, float fraction);

    World& world_;
    physics::State& state_;
    /// By the index of the body, and of the node.
    std::vector<Link> links_;
    std::vector<Fit> fits_;
    std::vector<BodyId> bodyOfNode_;
    /// These are set by the calls that need them, so that other games do not link them.
    void (NodeBodies::*layTiles_)(Link&) = nullptr;
    void (NodeBodies::*tellHandlers_)() = nullptr;

    /// By the index of the body.
    std::vector<std::uint8_t> roles_;
    std::vector<const PairHandlers::Meeting*> stoppedBy_;
    /// Bodies that are no sensors and pass through each other, and those of the step before.
    std::vector<Overlap> passing_;
    std::vector<Overlap> oldPassing_;
    /// The pairs that pressed on each other and had a handler, in this step and the one before.
    std::vector<std::uint64_t> pressing_;
    std::vector<std::uint64_t> oldPressing_;
    /// The one whose handler is running.
    const PairHandlers::Meeting* meeting_ = nullptr;
};

} // namespace skiff::detail
